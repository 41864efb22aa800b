import { newId } from '../storage';
import { useAppStore } from './table';

// A slot is its campaign's library id, unless a clash with another tab has moved it.

const moved = new Map<string, string>();

export function libraryIdOf(slot: string): string {
  return moved.get(slot) ?? slot;
}

export function openId(): string {
  return libraryIdOf(useAppStore.getState().slot);
}

export function moveSlot(slot: string, id: string): void {
  moved.set(slot, id);
}

/** Undo steps that hold an older state of this campaign must not be saved over the newer one. */
export function partWith(id: string): void {
  const [apart, slots] = [newId(), [id, ...moved.keys()]];
  for (const slot of slots.filter((each) => libraryIdOf(each) === id)) moveSlot(slot, apart);
}

/** For a campaign that has just been read from the library. */
export function slotFor(id: string): string {
  const known = [id, ...moved.keys()].find((slot) => libraryIdOf(slot) === id);
  if (known) return known;
  const slot = newId();
  moveSlot(slot, id);
  return slot;
}
