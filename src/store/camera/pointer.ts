import { create } from 'zustand';
import type { Point } from '../../hex';

/** A store of its own, so that a pointer move redraws only what follows the pointer. */
export const usePointer = create<{ at: Point | null }>(() => ({ at: null }));

export function setPointer(at: Point | null): void {
  usePointer.setState({ at });
}
