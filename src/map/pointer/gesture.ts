import { create } from 'zustand';
import { contains, hexAt, inside } from '../../hex';
import type { Hex, Point } from '../../hex';
import { groundOf } from '../../rules';
import { toMap, useCamera, useTable } from '../../store';

/** One thing that a pointer does, from press to release. Points are in the map's window. */
export interface Gesture {
  /** May hand over to another gesture, as a press does when it turns out to be a drag. */
  move: (point: Point) => Gesture | null;
  release?: (point: Point, keys: Keys) => void;
  cancel?: () => void;
}

export type Keys = Pick<PointerEvent, 'shiftKey'>;

/** Apart from the table, so that a pointer's every pixel redraws only what follows it. */
export const usePointer = create<{ at: Point | null }>(() => ({ at: null }));

export function inWindow(point: Point): boolean {
  return inside({ ...useCamera.getState(), x: 0, y: 0 }, point);
}

/** Null outside the map's window, or off the map. */
export function hexUnder(point: Point): Hex | null {
  const { grid } = groundOf(useTable.getState().campaign.map);
  const hex = hexAt(grid, toMap(useCamera.getState(), point));
  return inWindow(point) && contains(grid, hex) ? hex : null;
}
