import type { Unit } from '../../rules';
import { freeId, idsOf } from '../../util';
import { dispatch } from '../campaign/dispatch';
import { useAppStore } from '../state';
import { select } from './select';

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
  const outcome = dispatch({ do: 'form', unit });
  if (outcome.status === 'done')
    select({ kind: 'units', ids: idsOf(outcome.campaign.units.slice(-1)) });
}

/** Returns the new faction's id, or null if the campaign has no room for another. */
export function addFaction(): string | null {
  const id = freeId(useAppStore.getState().campaign.factions, 'faction');
  const outcome = dispatch({ do: 'add-faction', faction: { id, name: 'New faction' } });
  return outcome.status === 'done' ? id : null;
}

/** Marks whether a field holds text that is not yet part of the campaign. */
export function setTyping(typing: boolean): void {
  useAppStore.setState({ typing });
}
