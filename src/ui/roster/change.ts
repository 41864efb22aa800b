import { CardReader, Unreadable } from '../../files/roster';
import type { CardChange } from '../../files/roster';
import { idsOf } from '../../util';
import { unitCalled } from '../../rules';
import type { Command, Unit } from '../../rules';
import { dispatch, notify, recodeUnit, useAppStore } from '../../store';
import { refuseInput } from '../controls/refusal';
import type { Column } from './columns';

/** Text for one cell of the roster. It is read as a spreadsheet's cell would be. */
export interface Entry {
  unit: Unit;
  column: Column;
  text: string;
}

function changeFor(reader: CardReader, { unit, column: { field }, text }: Entry): CardChange {
  if (!field || field === 'id') return {};
  if (field !== 'parent') return reader.read(field, text);
  if (!text) return { parent: null };
  const parent = unitCalled(
    reader.campaign.units.filter(({ faction }) => faction === unit.faction),
    text,
  );
  if (typeof parent === 'string') throw new Unreadable(parent);
  return { parent: parent.id };
}

/** Null if any text cannot be read, which the GM is then told. The same text is read once for each faction. */
function changesFor(reader: CardReader, entries: Entry[]): CardChange[] | null {
  const read = new Map<string, CardChange>();
  const changes: CardChange[] = [];
  for (const entry of entries) {
    const text = entry.text.normalize().trim();
    const key = [entry.column.heading, entry.unit.faction, text].join('\n');
    try {
      const change = read.get(key) ?? changeFor(reader, { ...entry, text });
      read.set(key, change);
      changes.push(change);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      refuseInput(entry.column.heading, `“${text.slice(0, 60)}” ${error.message}.`);
      return null;
    }
  }
  return changes;
}

function commandFor(
  { factions, travel }: CardReader,
  entries: Entry[],
  changes: CardChange[],
): Command {
  const units = entries.map(({ unit }) => unit);
  const [first, { at, ...set } = {}] = [units[0], changes[0]];
  if (at !== undefined && changes.every((change) => String(change.at) === String(at)))
    return { do: 'place', unit: idsOf(units), to: at };
  if (first && units.length === 1 && factions.length + travel.length === 0)
    return { do: 'edit-unit', unit: first.id, set };
  // The head of a formation that is selected with it stays its head.
  const cards = units
    .map(({ id }, index) => ({ ...changes[index], id }))
    .filter(({ id, parent }) => parent !== id);
  return { do: 'muster', units: cards, factions, travel };
}

/** Makes the changes as one undo step, and says whether they were taken. */
export function enter(entries: Entry[]): boolean {
  const [first, second] = entries;
  if (first && !second && first.column.field === 'id') return recodeUnit(first.unit, first.text);
  const reader = new CardReader(useAppStore.getState().campaign);
  const changes = changesFor(reader, entries);
  if (!changes) return false;
  const command = commandFor(reader, entries, changes);
  const [unknown] = reader.factions;
  if (!unknown) return dispatch(command).status === 'done';
  notify({
    tone: 'refusal',
    title: `There is no faction called “${unknown.name}”`,
    lines: [],
    action: { label: 'Create it', run: () => void dispatch(command) },
  });
  return false;
}
