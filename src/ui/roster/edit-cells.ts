import { CardReader, CellError } from '../../files/roster';
import type { CardChange } from '../../files/roster';
import { idsOf } from '../../util';
import { findUnit } from '../../rules';
import type { Command, Unit } from '../../rules';
import { changeUnitCode, dispatch, notify, refuse, useAppStore } from '../../store';
import type { RosterColumn } from './columns';

/**
 * New text for one cell of the roster. It is read in the same way as a cell of an imported file.
 */
export interface CellEdit {
  unit: Unit;
  column: RosterColumn;
  text: string;
}

function changeFor(reader: CardReader, { unit, column: { field }, text }: CellEdit): CardChange {
  if (!field || field === 'id') return {};
  if (field !== 'parent') return reader.read(field, text);
  if (!text) return { parent: null };
  const parent = findUnit(
    reader.campaign.units.filter(({ faction }) => faction === unit.faction),
    text,
  );
  if (typeof parent === 'string') throw new CellError(parent);
  return { parent: parent.id };
}

/**
 * Reads each edit. If any text is invalid, tells the GM why and returns null. Results are cached by
 * faction too, since a parent's name is looked up within the unit's faction.
 */
function changesFor(reader: CardReader, edits: CellEdit[]): CardChange[] | null {
  const cache = new Map<string, CardChange>();
  const changes: CardChange[] = [];
  for (const edit of edits) {
    const text = edit.text.normalize().trim();
    const key = [edit.column.heading, edit.unit.faction, text].join('\n');
    try {
      const change = cache.get(key) ?? changeFor(reader, { ...edit, text });
      cache.set(key, change);
      changes.push(change);
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      refuse(`${edit.column.heading}: “${text.slice(0, 60)}” ${error.message}.`);
      return null;
    }
  }
  return changes;
}

function commandFor(
  { factions, travel }: CardReader,
  edits: CellEdit[],
  changes: CardChange[],
): Command {
  const units = edits.map(({ unit }) => unit);
  const [first, { at, ...set } = {}] = [units[0], changes[0]];
  if (at !== undefined && changes.every((change) => String(change.at) === String(at)))
    return { do: 'place', unit: idsOf(units), to: at };
  if (first && units.length === 1 && factions.length + travel.length === 0)
    return { do: 'edit-unit', unit: first.id, set };
  // When the new parent is itself among the edited units, do not put it under itself.
  const cards = units
    .map(({ id }, index) => ({ ...changes[index], id }))
    .filter(({ id, parent }) => parent !== id);
  return { do: 'muster', units: cards, factions, travel };
}

/** Applies the edits as one undo step. Returns false if they were refused. */
export function applyCellEdits(edits: CellEdit[]): boolean {
  const [first, second] = edits;
  if (first && !second && first.column.field === 'id')
    return changeUnitCode(first.unit, first.text);
  const reader = new CardReader(useAppStore.getState().campaign);
  const changes = changesFor(reader, edits);
  if (!changes) return false;
  const command = commandFor(reader, edits, changes);
  const [newFaction] = reader.factions;
  if (!newFaction) return dispatch(command).status === 'done';
  notify({
    tone: 'refusal',
    title: `There is no faction called “${newFaction.name}”`,
    lines: [],
    action: { label: 'Create it', run: () => void dispatch(command) },
  });
  return false;
}
