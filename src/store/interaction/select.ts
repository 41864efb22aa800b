import type { Hex } from '../../hex';
import { formationOf } from '../../rules';
import type { Unit } from '../../rules';
import { idsOf } from '../../util';
import { showHex } from '../camera/framing';
import { useAppStore } from '../state';
import { changeMode } from './change-mode';
import type { Selection } from './selection';

export function select(selection: Selection): void {
  changeMode({ type: 'select' }, { selection });
}

/** Clears the cursor too, so that the arrow keys start from this hex. */
function showPlace(at: Hex): void {
  useAppStore.setState({ cursor: null });
  showHex(at);
}

/** Selects a unit from a list, and shows where it is on the map. */
export function goToUnit(unit: Unit): void {
  select({ kind: 'units', ids: [unit.id] });
  if (unit.at) showPlace(unit.at);
}

export function goToHex(at: Hex): void {
  select({ kind: 'hex', at });
  showPlace(at);
}

/** Selects a unit and all the units under its command. */
export function selectFormation(head: Unit): void {
  select({ kind: 'units', ids: idsOf(formationOf(useAppStore.getState().campaign.units, head)) });
}

/** Adds a unit to the selection, or takes it out. The last one stays selected. */
export function toggleUnit({ id }: Unit): void {
  const { selection } = useAppStore.getState();
  const before = selection.kind === 'units' ? selection.ids : [];
  const ids = before.includes(id) ? before.filter((each) => each !== id) : [...before, id];
  if (ids.length > 0) select({ kind: 'units', ids });
}
