import { create } from 'zustand';
import type { Point } from '../../hex';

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
