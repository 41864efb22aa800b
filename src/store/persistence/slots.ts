import { newId } from '../../storage';
import { useAppStore } from '../state';
import type { AppState, AppStore } from '../state';

// Undo steps name their campaign by a slot. A slot is normally the campaign's library id. After a
// clash with another tab it is pointed at a new id, so all its steps move without being rewritten.

export function libraryIdOf({ movedSlots }: Pick<AppState, 'movedSlots'>, slot: string): string {
  return movedSlots[slot] ?? slot;
}

/** The library id of the open campaign. */
export function openCampaignId(state: AppState = useAppStore.getState()): string {
  return libraryIdOf(state, state.slot);
}

export function moveSlot(store: AppStore, slot: string, id: string): void {
  store.setState(({ movedSlots }) => ({ movedSlots: { ...movedSlots, [slot]: id } }));
}

function slotsSavedTo(id: string): string[] {
  const state = useAppStore.getState();
  return [id, ...Object.keys(state.movedSlots)].filter((slot) => libraryIdOf(state, slot) === id);
}

/** Points a campaign's old undo steps at a new id, so that they cannot overwrite another tab's work. */
export function detachSlots(id: string): void {
  const detachedId = newId();
  for (const slot of slotsSavedTo(id)) moveSlot(useAppStore, slot, detachedId);
}

/** The slot for a campaign that has just been read from the library. */
export function slotFor(id: string): string {
  const [known] = slotsSavedTo(id);
  if (known) return known;
  const slot = newId();
  moveSlot(useAppStore, slot, id);
  return slot;
}
