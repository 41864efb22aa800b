import type { Unit } from '../../rules';
import { freeId } from '../../util';
import { dispatch } from '../campaign/dispatch';
import { useAppStore } from '../state';
import { select, selectNewestUnit } from './select';

// Commands whose result the screen needs, to select it or to open its card.

/** Changes a unit's code and keeps it selected. Returns whether it was changed. */
export function changeUnitCode(unit: Unit, code: string): boolean {
  const id = code.normalize().trim();
  const outcome = dispatch({ do: 'edit-unit', unit: unit.id, set: { id } });
  // The old code stays in the selection, so that the card is still open after an undo.
  if (outcome.status === 'done') select({ kind: 'units', ids: [unit.id, id] });
  return outcome.status === 'done';
}

/** Puts units under a new headquarters, and opens its card so that it can be named. */
export function formHeadquarters(unit: string[]): void {
  if (dispatch({ do: 'form', unit }).status === 'done') selectNewestUnit();
}

export const NEW_FACTION_NAME = 'New faction';

/** Returns the new faction's id, or null if the campaign has no room for another. */
export function addFaction(): string | null {
  const id = freeId(useAppStore.getState().campaign.factions, 'faction');
  const outcome = dispatch({ do: 'add-faction', faction: { id, name: NEW_FACTION_NAME } });
  return outcome.status === 'done' ? id : null;
}
