import type { Hex } from '../hex';
import { formationOf, hostile, inContact, isPlaced } from '../rules';
import { freeId, idsOf } from '../util';
import type { Campaign, PlacedUnit, Unit } from '../rules';
import { openBattle } from './battle';
import { showHex } from './camera';
import { dispatch } from './dispatch';
import { SELECT, useAppStore } from './table';
import type { Selection, AppState } from './table';
import { backToToday } from './timeline';

/** Those of the units that still exist: an undo or a battle may have removed some. */
export function findUnits({ units }: Campaign, ids: string[]): Unit[] {
  const wanted = new Set(ids);
  return units.filter(({ id }) => wanted.has(id));
}

export function findPlaced(campaign: Campaign, ids: string[]): PlacedUnit[] {
  return findUnits(campaign, ids).filter(isPlaced);
}

export function selectedUnits(campaign: Campaign, selection: Selection): Unit[] {
  return selection.kind === 'units' ? findUnits(campaign, selection.ids) : [];
}

const idSets = new WeakMap<Selection, Set<string>>();

export function isSelected(selection: Selection, id: string): boolean {
  if (selection.kind !== 'units') return false;
  const ids = idSets.get(selection) ?? new Set(selection.ids);
  idSets.set(selection, ids);
  return ids.has(id);
}

/** The selected hex, or that of the selected units. */
export function selectedHex({ campaign, selection }: AppState): Hex | null {
  if (selection.kind === 'party') return campaign.party?.at ?? null;
  return 'at' in selection ? selection.at : (selectedUnits(campaign, selection)[0]?.at ?? null);
}

export function select(selection: Selection): void {
  backToToday();
  useAppStore.setState({ selection, tool: SELECT, viewer: null });
}

/** The arrow keys then set out from there. */
function showPlace(at: Hex): void {
  useAppStore.setState({ cursor: null });
  showHex(at);
}

/** Selects from a list, and shows where on the map that is. */
export function goToUnit(unit: Unit): void {
  select({ kind: 'units', ids: [unit.id] });
  if (unit.at) showPlace(unit.at);
}

/** Selects a unit with all that are under it. */
export function selectFormation(head: Unit): void {
  select({ kind: 'units', ids: idsOf(formationOf(useAppStore.getState().campaign.units, head)) });
}

export function goToHex(at: Hex): void {
  select({ kind: 'hex', at });
  showPlace(at);
}

/** A click on a stack selects it; if it is an enemy beside the selected one, it opens a battle. */
export function clickStack(stack: PlacedUnit[]): void {
  const { campaign, selection, settingUp } = useAppStore.getState();
  const chosen = selectedUnits(campaign, selection).filter(isPlaced);
  const [ours, theirs] = [chosen[0], stack[0]];
  if (!ours || !theirs || settingUp || !hostile(campaign, ours.faction, theirs.faction)) {
    select({ kind: 'units', ids: idsOf(stack) });
  } else if (inContact(campaign, ours.at, theirs.at)) {
    openBattle(chosen, stack);
  } else {
    select({ kind: 'units', ids: idsOf(stack), rivals: idsOf(chosen) });
  }
}

/** Adds a unit to the selected part of its stack, or takes it out. */
export function toggleUnit({ id }: Unit): void {
  const { selection } = useAppStore.getState();
  const before = selection.kind === 'units' ? selection.ids : [];
  const ids = before.includes(id) ? before.filter((each) => each !== id) : [...before, id];
  if (ids.length > 0) select({ kind: 'units', ids });
}

/** Changes a unit's code, and keeps it selected. */
export function recodeUnit(unit: Unit, code: string): boolean {
  const id = code.normalize().trim();
  const outcome = dispatch({ do: 'edit-unit', unit: unit.id, set: { id } });
  // The old code stays in the selection, so that an undo does not lose the card.
  if (outcome.status === 'done') select({ kind: 'units', ids: [unit.id, id] });
  return outcome.status === 'done';
}

/** Puts units under a new headquarters, and opens its card to be named. */
export function formUnder(unit: string[]): void {
  const outcome = dispatch({ do: 'form', unit });
  if (outcome.status === 'done')
    select({ kind: 'units', ids: idsOf(outcome.campaign.units.slice(-1)) });
}

/** Gives its id, unless there is no room for another. */
export function addFaction(): string | null {
  const id = freeId(useAppStore.getState().campaign.factions, 'faction');
  return dispatch({ do: 'add-faction', faction: { id, name: 'New faction' } }).status === 'done'
    ? id
    : null;
}
