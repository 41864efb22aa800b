import { groupBy, normalizeText, pluralize } from '../../util';
import { footMode, HEADQUARTERS_MEN, usedCodes, USUAL_MEN, USUAL_RATINGS } from '../../rules';
import type { Campaign, Unit, UnitImport } from '../../rules';
import { readSymbolCode } from '../../symbols';
import type { CardReader } from './card-reader';
import { isBlank, readText, CellError } from './cells';
import type { RosterField } from './fields';
import type { Finding, UnitRow } from './rows';
import { DATE_CELL } from './sheet';
import { unitCells } from './write-roster';

/** A row that is being turned into a unit card. `existing` is the unit that it updates, if any. */
export interface UnitDraft extends UnitRow {
  card: UnitImport;
  existing: Unit | undefined;
}

export type ReportFinding = (
  level: Finding['level'],
  row: number,
  field: RosterField,
  text: string,
) => void;

/** Defaults for a new unit. */
const DEFAULTS = { ...USUAL_RATINGS, faction: 'Unassigned' };

export const NEEDS_MEN = 'A new unit needs its number of men, or an echelon to go by.';

/** Fields in which a bad value is a note and not an error, each with what happens instead. */
const FALLBACKS = new Map<RosterField, string>([
  ['at', 'A new unit waits in the tray, and a known one stays where it is.'],
  ['type', 'Its card will decide.'],
  ['echelon', 'Its men will decide.'],
  ['sidc', 'It is left out.'],
  ['strength', 'It is not checked.'],
]);

/** Calls `read` with one cell's text, and reports any `CellError` that it throws. */
export function tryReadCell(
  report: ReportFinding,
  { row, cells }: UnitRow,
  field: RosterField,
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
    if (!(error instanceof CellError)) throw error;
    const fallback = FALLBACKS.get(field);
    report(
      fallback ? 'note' : 'error',
      row,
      field,
      `“${text.slice(0, 40)}” ${error.message}.${fallback ? ` ${fallback}` : ''}`,
    );
  }
}

export function readCard(reader: CardReader, unitRow: UnitRow, report: ReportFinding): UnitImport {
  let card: UnitImport = { id: '' };
  for (const field of Object.keys(unitRow.cells) as RosterField[]) {
    const cell = unitRow.cells[field] ?? '';
    if (
      field === 'parent' ||
      field === 'strength' ||
      !cell ||
      (field === 'faction' && isBlank(cell))
    )
      continue;
    tryReadCell(report, unitRow, field, (text) => {
      const set =
        field === 'id'
          ? { id: /^[-–—?]+$/.test(text) ? '' : readText(text, 100) }
          : reader.read(field, text, (note) => report('note', unitRow.row, field, note));
      card = {
        ...card,
        ...set,
        commander: { ...card.commander, ...('commander' in set && set.commander) },
      };
    });
  }
  return card;
}

/**
 * For an existing unit, ignores cells that still hold what our export wrote. A dash clears the
 * notes or the commander's name.
 */
export function dropUnchangedCells(campaign: Campaign, { card, cells, existing }: UnitDraft): void {
  if (!existing) return;
  const exported = unitCells(campaign, existing);
  for (const field of ['notes', 'commander', 'parent', 'sidc', 'type', 'echelon'] as const) {
    const dash = /^[-–—]$/.test(cells[field] ?? '');
    if (cells[field] === String(exported[field]).replace(/\r\n?/g, '\n')) {
      cells[field] = undefined;
      if (field === 'commander') delete card.commander?.name;
      else card[field] = undefined;
    } else if (dash && field === 'notes') card.notes = '';
    else if (dash && field === 'commander') card.commander = { ...card.commander, name: '' };
  }
}

/** Takes the type and the echelon from the symbol code, unless the row states them. */
export function applySymbolCode({ card }: UnitDraft): void {
  if (!card.sidc) return;
  const { type, echelon, sidc } = readSymbolCode(card.sidc);
  Object.assign(card, { type: card.type ?? type, echelon: card.echelon ?? echelon, sidc });
}

/**
 * Gives a new unit with no faction that of the row above, since a merged cell has its text in its
 * first row only.
 */
export function fillFactionsDown(drafts: UnitDraft[], report: ReportFinding): void {
  let above: string | undefined;
  for (const { card, row, existing } of drafts) {
    if (!existing && !card.faction && above) {
      card.faction = above;
      report('note', row, 'faction', 'It is empty, so the faction of the row above is taken.');
    }
    above = card.faction ?? above;
  }
}

/**
 * Matches each row to an existing unit: by code, or by name if the row has no code. A new unit
 * without a code is given one.
 */
export function matchExistingUnits(
  campaign: Campaign,
  drafts: UnitDraft[],
  report: ReportFinding,
): void {
  const { units } = campaign;
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  const [byCode, byName] = [
    groupBy(units, ({ id }) => id.toLowerCase()),
    groupBy(units, ({ name }) => normalizeText(name)),
  ];
  const taken = new Set([...usedCodes(campaign), ...drafts.map(({ card }) => card.id)]);
  const codesInTable = new Set(drafts.map(({ card }) => card.id.toLowerCase()));
  const rows = new Map<string, number>();
  let number = 0;
  for (const draft of drafts) {
    const { card, row, cells } = draft;
    const unmatched = (all: Unit[] = []): Unit[] =>
      all.filter(({ id }) => !rows.has(id) && !codesInTable.has(id.toLowerCase()));
    const sameCode = byCode.get(card.id.toLowerCase()) ?? [];
    draft.existing = card.id
      ? (byId.get(card.id) ?? (sameCode.length === 1 ? sameCode[0] : undefined))
      : unmatched(byName.get(normalizeText(card.name ?? ''))).find(
          ({ faction }) => (card.faction ?? faction) === faction,
        );
    if (!card.id && !card.name && isBlank(cells.id ?? '') && isBlank(cells.name ?? ''))
      report('error', row, 'name', 'The unit has neither a code nor a name.');
    card.id = draft.existing?.id ?? card.id;
    while (!card.id) if (!taken.has(`UNIT-${++number}`)) card.id = `UNIT-${number}`;
    const first = rows.get(card.id);
    if (first === undefined) rows.set(card.id, row);
    else report('error', row, 'id', `“${card.id}” is the code of row ${first + 1} already.`);
  }
}

/** Gives new units defaults for what they lack, and returns notes that say so. */
export function fillDefaults(
  reader: CardReader,
  drafts: UnitDraft[],
  report: ReportFinding,
): string[] {
  const parentIds = new Set(drafts.map(({ card }) => card.parent));
  const defaulted = { faction: 0, men: 0, morale: 0, ccr: 0 };
  for (const { card, row, cells } of drafts.filter(({ existing }) => !existing)) {
    if (!card.faction) defaulted.faction++;
    card.faction ??= reader.faction(DEFAULTS.faction);
    if (card.men === undefined && isBlank(cells.men ?? '')) {
      const size = card.echelon ?? (card.sidc || card.type ? 'company' : null);
      card.men = parentIds.has(card.id) ? HEADQUARTERS_MEN : size ? USUAL_MEN[size] : undefined;
      if (card.men) defaulted.men++;
      else report('error', row, 'men', NEEDS_MEN);
    }
    if (isBlank(cells.morale ?? '')) defaulted.morale++;
    if (isBlank(cells.ccr ?? '')) defaulted.ccr++;
    card.morale ??= DEFAULTS.morale;
    card.commander = { ...card.commander, ccr: card.commander?.ccr ?? DEFAULTS.ccr };
    card.travel ??= footMode(reader.campaign.settings).id;
  }
  const noteFor = (number: number, what: string): string[] =>
    number > 0 ? [`${pluralize(number, 'unit')} without ${what}.`] : [];
  return [
    ...noteFor(defaulted.faction, `a faction: put under “${DEFAULTS.faction}”`),
    ...noteFor(
      defaulted.men,
      `a number of men: given what is usual for the echelon, or a staff of ${HEADQUARTERS_MEN} at the head of a formation`,
    ),
    ...noteFor(defaulted.morale, `morale: given ${DEFAULTS.morale}, until you set or roll it`),
    ...noteFor(defaulted.ccr, `a CCR: given ${DEFAULTS.ccr}, until you set or roll it`),
  ];
}
