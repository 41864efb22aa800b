import { CardReader, Unreadable } from '../../formats/roster';
import type { CardChange } from '../../formats/roster';
import { unitCalled } from '../../rules';
import type { Unit } from '../../rules';
import { dispatch, recodeUnit, useTable } from '../../store';
import { refuseInput } from '../controls/refusal';
import type { Column } from './columns';

function parentFor(units: Unit[], text: string): CardChange {
  if (!text) return { parent: null };
  const others = useTable
    .getState()
    .campaign.units.filter(({ faction }) => units.every((unit) => unit.faction === faction));
  const parent = unitCalled(others, text);
  if (typeof parent === 'string') throw new Unreadable(parent);
  return { parent: parent.id };
}

/** Sets one column of these units from typed text, which is read as a spreadsheet's cell would be. */
export function changeUnits(units: Unit[], { field, heading }: Column, typed: string): void {
  const [first, second] = units;
  if (!field || !first) return;
  if (field === 'id') return recodeUnit(first, typed);
  const [reader, text] = [new CardReader(useTable.getState().campaign), typed.normalize().trim()];
  try {
    const { at, ...set } = field === 'parent' ? parentFor(units, text) : reader.read(field, text);
    const { factions, travel } = reader;
    // The head of a formation that is selected with it stays its head.
    const cards = units
      .filter(({ id }) => !second || id !== set.parent)
      .map(({ id }) => ({ id, ...set }));
    if (at !== undefined) dispatch({ do: 'place', unit: cards.map(({ id }) => id), to: at });
    else if (second || factions.length + travel.length > 0)
      dispatch({ do: 'muster', units: cards, factions, travel });
    else dispatch({ do: 'edit-unit', unit: first.id, set });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    refuseInput(heading, `“${text.slice(0, 60)}” ${error.message}.`);
  }
}
