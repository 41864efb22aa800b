import { groupBy, normalizeText, pluralize } from '../../util';
import { footMode, STAFF, USUAL_MEN, USUAL_RATINGS } from '../../rules';
import type { Campaign, Enrolment, Unit } from '../../rules';
import { readSymbolCode } from '../../symbols';
import type { CardReader } from './cards';
import { isBlank, readText, Unreadable } from './cells';
import type { Field } from './fields';
import type { Finding, UnitRow } from './rows';
import { DATE_CELL } from './sheet';
import { cellsOf } from './table-out';

/** A row on its way to becoming a card. */
export interface Draft extends UnitRow {
  card: Enrolment;
  known: Unit | undefined;
}

export type Report = (level: Finding['level'], row: number, field: Field, text: string) => void;

/** What a new unit has if the table does not say. */
const USUAL = { ...USUAL_RATINGS, faction: 'Unassigned' };

export const NEEDS_MEN = 'A new unit needs its number of men, or an echelon to go by.';

/** Without these, a unit can still be played. */
const DISPENSABLE = new Map<Field, string>([
  ['at', 'A new unit waits in the tray, and a known one stays where it is.'],
  ['type', 'Its card will decide.'],
  ['echelon', 'Its men will decide.'],
  ['sidc', 'It is left out.'],
  ['strength', 'It is not checked.'],
]);

/** Runs a reading of one cell, and reports what is wrong with it. */
export function attempt(
  report: Report,
  { row, cells }: UnitRow,
  field: Field,
  read: (text: string) => void,
): void {
  const text =
    (field === 'notes' || field === 'commander' ? cells[field] : cells[field]?.trim()) ?? '';
  try {
    const [, date] = DATE_CELL.exec(text) ?? [];
    if (date === undefined) return read(field === 'notes' ? text : readText(text));
    report(
      'error',
      row,
      field,
      `The spreadsheet has made this cell a date (${date}). Format the column as text, and type it again.`,
    );
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const remedy = DISPENSABLE.get(field);
    report(
      remedy ? 'note' : 'error',
      row,
      field,
      `“${text.slice(0, 40)}” ${error.message}.${remedy ? ` ${remedy}` : ''}`,
    );
  }
}

export function readCard(reader: CardReader, unitRow: UnitRow, report: Report): Enrolment {
  let card: Enrolment = { id: '' };
  for (const field of Object.keys(unitRow.cells) as Field[]) {
    const cell = unitRow.cells[field] ?? '';
    if (
      field === 'parent' ||
      field === 'strength' ||
      !cell ||
      (field === 'faction' && isBlank(cell))
    )
      continue;
    attempt(report, unitRow, field, (text) => {
      const set =
        field === 'id'
          ? { id: /^[-–—?]+$/.test(text) ? '' : readText(text, 100) }
          : reader.read(field, text, (remark) => report('note', unitRow.row, field, remark));
      card = {
        ...card,
        ...set,
        commander: { ...card.commander, ...('commander' in set && set.commander) },
      };
    });
  }
  return card;
}

/** Of a known unit, a cell that still says what our export wrote changes nothing, and a dash empties its words. */
export function keepKnown(campaign: Campaign, { card, cells, known }: Draft): void {
  if (!known) return;
  const written = cellsOf(campaign, known);
  for (const field of ['notes', 'commander', 'parent', 'sidc', 'type', 'echelon'] as const) {
    const dash = /^[-–—]$/.test(cells[field] ?? '');
    if (cells[field] === String(written[field]).replace(/\r\n?/g, '\n')) {
      cells[field] = undefined;
      if (field === 'commander') delete card.commander?.name;
      else card[field] = undefined;
    } else if (dash && field === 'notes') card.notes = '';
    else if (dash && field === 'commander') card.commander = { ...card.commander, name: '' };
  }
}

/** A symbol code gives the type and the echelon that the row does not. */
export function readSymbol({ card }: Draft): void {
  if (!card.sidc) return;
  const { type, echelon, sidc } = readSymbolCode(card.sidc);
  Object.assign(card, { type: card.type ?? type, echelon: card.echelon ?? echelon, sidc });
}

/** A merged cell has its text in its first row only. */
export function fillFactionsDown(drafts: Draft[], report: Report): void {
  let above: string | undefined;
  for (const { card, row, known } of drafts) {
    if (!known && !card.faction && above) {
      card.faction = above;
      report('note', row, 'faction', 'It is empty, so the faction of the row above is taken.');
    }
    above = card.faction ?? above;
  }
}

/** Finds each row's unit: by its code or, with none, by its name. A new unit without a code is given one. */
export function identify({ units }: Campaign, drafts: Draft[], report: Report): void {
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  const [byCode, byName] = [
    groupBy(units, ({ id }) => id.toLowerCase()),
    groupBy(units, ({ name }) => normalizeText(name)),
  ];
  const taken = new Set([...byId.keys(), ...drafts.map(({ card }) => card.id)]);
  const stated = new Set(drafts.map(({ card }) => card.id.toLowerCase()));
  const rows = new Map<string, number>();
  let number = 0;
  for (const draft of drafts) {
    const { card, row, cells } = draft;
    const free = (all: Unit[] = []): Unit[] =>
      all.filter(({ id }) => !rows.has(id) && !stated.has(id.toLowerCase()));
    const alike = byCode.get(card.id.toLowerCase()) ?? [];
    draft.known = card.id
      ? (byId.get(card.id) ?? (alike.length === 1 ? alike[0] : undefined))
      : free(byName.get(normalizeText(card.name ?? ''))).find(
          ({ faction }) => (card.faction ?? faction) === faction,
        );
    if (!card.id && !card.name && isBlank(cells.id ?? '') && isBlank(cells.name ?? ''))
      report('error', row, 'name', 'The unit has neither a code nor a name.');
    card.id = draft.known?.id ?? card.id;
    while (!card.id) if (!taken.has(`UNIT-${++number}`)) card.id = `UNIT-${number}`;
    const first = rows.get(card.id);
    if (first === undefined) rows.set(card.id, row);
    else report('error', row, 'id', `“${card.id}” is the code of row ${first + 1} already.`);
  }
}

/** Fills in what new units lack, and gives notes that say so. */
export function complete(reader: CardReader, drafts: Draft[], report: Report): string[] {
  const heads = new Set(drafts.map(({ card }) => card.parent));
  const guessed = { faction: 0, men: 0, morale: 0, ccr: 0 };
  for (const { card, row, cells } of drafts.filter(({ known }) => !known)) {
    if (!card.faction) guessed.faction++;
    card.faction ??= reader.faction(USUAL.faction);
    if (card.men === undefined && isBlank(cells.men ?? '')) {
      const size = card.echelon ?? (card.sidc || card.type ? 'company' : null);
      card.men = heads.has(card.id) ? STAFF : size ? USUAL_MEN[size] : undefined;
      if (card.men) guessed.men++;
      else report('error', row, 'men', NEEDS_MEN);
    }
    if (isBlank(cells.morale ?? '')) guessed.morale++;
    if (isBlank(cells.ccr ?? '')) guessed.ccr++;
    card.morale ??= USUAL.morale;
    card.commander = { ...card.commander, ccr: card.commander?.ccr ?? USUAL.ccr };
    card.travel ??= footMode(reader.campaign.settings).id;
  }
  const given = (number: number, what: string): string[] =>
    number > 0 ? [`${pluralize(number, 'unit')} without ${what}.`] : [];
  return [
    ...given(guessed.faction, `a faction: put under “${USUAL.faction}”`),
    ...given(
      guessed.men,
      `a number of men: given what is usual for the echelon, or a staff of ${STAFF} at the head of a formation`,
    ),
    ...given(guessed.morale, `morale: given ${USUAL.morale}, until you set or roll it`),
    ...given(guessed.ccr, `a CCR: given ${USUAL.ccr}, until you set or roll it`),
  ];
}
