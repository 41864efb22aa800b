import { hexNumber, parseHexNumber } from '../../hex';
import { gridOf } from '../../rules';
import type { Campaign } from '../../rules';
import { maxOf, normalizeText } from '../../util';
import { readTypedNumber } from '../parsing/typed-numbers';
import type { ReportFinding, UnitDraft } from './drafts';
import { UNIT_FIELDS } from './fields';
import type { UnitField } from './fields';
import { hexNumberIn, placeCell, townNameIn, WRITTEN_NUMBERS } from './places';
import { frameOf, plainCell, readStamp, wasExported } from './stamp';
import type { Stamp } from './stamp';
import { unitCells } from './unit-cells';

// Decides which cells of a known unit's row are taken. A row with a stamp gives only what was
// edited since its export, unless the GM asks for everything. Any other row gives all that differs.

const COMPARED = UNIT_FIELDS.filter((field) => field !== 'id');
const FRACTIONS = ['morale', 'supplies'] as const;
type Fraction = (typeof FRACTIONS)[number];

/** What to write in a cell to clear its field. The other fields always have a value. */
const CLEARED_BY: Partial<Record<UnitField, string>> = {
  ...{ commander: '-', notes: '-', parent: '-', type: '-', echelon: '-', sidc: '-', orders: '-' },
  at: 'Tray',
};

function isFraction(field: UnitField): field is Fraction {
  return FRACTIONS.some((each) => each === field);
}

/** How far the spreadsheet may have rounded the numbers of a column, going by their decimals. */
function roundingOf(drafts: UnitDraft[], field: Fraction): number {
  const decimals = maxOf(
    drafts,
    ({ cells }) => /[.,](\d+)$/.exec(cells[field]?.normalize('NFKC') ?? '')?.[1]?.length ?? 0,
  );
  const fractions = drafts.filter(({ stamp }) => stamp && !Number.isInteger(stamp[field]));
  // One fraction that comes back as a whole number was typed over. Several were rounded.
  const kept = decimals > 0 || fractions.length > 1 ? Math.min(decimals, 2) : 2;
  return 0.5 / 10 ** kept + 1e-5;
}

class CellComparer {
  readonly #rounding: Record<Fraction, number>;

  constructor(drafts: UnitDraft[]) {
    this.#rounding = {
      morale: roundingOf(drafts, 'morale'),
      supplies: roundingOf(drafts, 'supplies'),
    };
  }

  holds(field: UnitField, text: string, value: string | number): boolean {
    if (!isFraction(field)) return plainCell(field, text) === plainCell(field, value);
    const difference = (readTypedNumber(text, false) ?? NaN) - Number(value);
    return Math.abs(difference) <= this.#rounding[field];
  }

  isEdited(stamp: Stamp, field: UnitField, text: string): boolean {
    return !(isFraction(field)
      ? this.holds(field, text, stamp[field])
      : wasExported(stamp, field, text));
  }

  editedFields({ stamp, cells }: UnitDraft): UnitField[] {
    return COMPARED.filter((field) => {
      const text = cells[field];
      return text !== undefined && (!stamp || this.isEdited(stamp, field, text));
    });
  }
}

/** An exported text with its hex numbers as the map has them now. */
function renumbered({ map }: Campaign, stamp: Stamp, text: string): string {
  return text.replace(WRITTEN_NUMBERS, (number) => {
    const hex = parseHexNumber(gridOf(map), stamp.numbering, number);
    return hex ? hexNumber(gridOf(map), map.numbering, hex) : number;
  });
}

/** If only the number of `Olesno (2610)` was edited, the name no longer counts. */
function withoutOldTown({ map, towns }: Campaign, stamp: Stamp, text: string): string {
  const name = normalizeText(townNameIn(text) ?? '');
  const asExported = { towns, map: { ...map, numbering: stamp.numbering } };
  const isOld = towns.some(
    (town) =>
      normalizeText(town.name) === name && wasExported(stamp, 'at', placeCell(asExported, town.at)),
  );
  return isOld ? `hex ${hexNumberIn(text)}` : text;
}

/** Makes the places in a stamped row mean on today's map what they meant to whoever wrote them. */
function updatePlaces(
  campaign: Campaign,
  frame: string,
  { stamp, cells }: UnitDraft,
  edited: UnitField[],
): void {
  if (!stamp) return;
  if (cells.at && edited.includes('at')) cells.at = withoutOldTown(campaign, stamp, cells.at);
  for (const field of ['at', 'orders'] as const)
    if (cells[field] && !edited.includes(field) && stamp.frame === frame)
      cells[field] = renumbered(campaign, stamp, cells[field]);
}

/** An empty cell clears its field only if the stamp shows that it is meant: emptied, or exported so. */
function readEmptyCell(
  { row, stamp, cells }: UnitDraft,
  field: UnitField,
  report: ReportFinding,
): void {
  const clearing = CLEARED_BY[field];
  if (stamp && clearing) cells[field] = clearing;
  else if (stamp) report('note', row, field, 'A unit cannot be without this, so it keeps its own.');
  else if (clearing)
    report('note', row, field, `An empty cell changes nothing. To clear it, write “${clearing}”.`);
}

export interface TakenCells {
  /** The rows to go on with, each without the cells that are not taken. */
  drafts: UnitDraft[];
  /** The rows that are left out because their units have left the campaign since the export. */
  goneRows: number[];
  /** How many units play has changed or removed since the export. */
  outdated: number;
}

export function takeCells(
  campaign: Campaign,
  drafts: UnitDraft[],
  everything: boolean,
  report: ReportFinding,
): TakenCells {
  const [comparer, frame] = [new CellComparer(drafts), frameOf(campaign)];
  const taken: TakenCells = { drafts: [], goneRows: [], outdated: 0 };
  for (const draft of drafts) {
    const { row, cells, stamp, existing } = draft;
    const edited = comparer.editedFields(draft);
    if (stamp && !existing) taken.outdated++;
    if (stamp && !existing && !everything) {
      if (edited.length > 0 || draft.card.newId)
        report(
          'note',
          row,
          'id',
          'The unit has left the campaign since the export, so its edits are left out.',
        );
      taken.goneRows.push(row);
      continue;
    }
    taken.drafts.push(draft);
    updatePlaces(campaign, frame, draft, edited);
    if (stamp && !edited.includes('strength')) delete cells.strength;
    if (!existing) continue;
    if (!stamp && !everything && cells.exported && !readStamp(cells.exported))
      report(
        'error',
        row,
        'exported',
        'This cell has been changed, so the row’s edits cannot be found. Empty it to take the whole row.',
      );

    const now = unitCells(campaign, existing);
    const differing = COMPARED.filter(
      (field) => cells[field] !== undefined && !comparer.holds(field, cells[field], now[field]),
    );
    if (differing.some((field) => !edited.includes(field))) taken.outdated++;
    // A stated strength is never taken, only checked against the row's other cells.
    for (const field of COMPARED.filter((each) => each !== 'strength')) {
      if (!differing.includes(field) || !(everything || edited.includes(field)))
        Reflect.deleteProperty(cells, field);
      else if (cells[field] === '') readEmptyCell(draft, field, report);
    }
  }
  return taken;
}
