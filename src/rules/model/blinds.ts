import * as z from 'zod';
import { sum } from '../../util';
import { ELEMENT_KINDS, MAX_ELEMENTS } from './element';
import type { ElementKind } from './element';
import { id, name, looseObject, integer } from './fields';

/** The value of `Unit.blind` for a dummy: a blind with no troops behind it. */
export const DUMMY = 'dummy';

export const BLIND_COLUMNS = ['1', '2-4', '5', '6'] as const;
/** Until a blind is revealed, it counts as the column for this roll. */
const USUAL_ROLL = 3;

const elementFields = {
  name,
  kind: z.enum(ELEMENT_KINDS),
  men: integer(1, 10_000),
  afvs: integer(0, 10_000).default(0),
};

const rowSchema = looseObject({
  ...elementFields,
  /** The number of elements for each of `BLIND_COLUMNS`. */
  counts: z.array(integer(0, MAX_ELEMENTS)).length(BLIND_COLUMNS.length),
  /** A different kind of element that a roll of 6 gives instead. */
  onSix: looseObject(elementFields).nullable().default(null),
});

export const blindTableSchema = looseObject({
  id: id.refine((text) => text !== DUMMY, 'is kept for dummies'),
  name,
  rows: z
    .array(rowSchema)
    .min(1)
    .max(30)
    .refine(
      (rows) => sum(rows, ({ counts }) => Math.max(...counts)) <= MAX_ELEMENTS,
      `must give at most ${MAX_ELEMENTS} elements`,
    ),
});

export type BlindTable = z.output<typeof blindTableSchema>;
export type BlindRow = BlindTable['rows'][number];
/** A number of identical elements. `men` and `afvs` are per element. */
export type BlindElements = Pick<BlindRow, 'name' | 'kind' | 'men' | 'afvs'> & { count: number };

export function elementsForRoll(row: BlindRow, roll: number): BlindElements {
  const { name, kind, men, afvs } = (roll === 6 && row.onSix) || row;
  const column = roll === 1 ? 0 : Math.max(1, roll - 3);
  return { name, kind, men, afvs, count: row.counts[column] ?? 0 };
}

/** The elements that a blind counts as until it is revealed. A dummy has none. */
export function usualBlindElements(tables: BlindTable[], blind: string): BlindElements[] {
  return (
    tables
      .find((table) => table.id === blind)
      ?.rows.map((row) => elementsForRoll(row, USUAL_ROLL)) ?? []
  );
}

/** The table with every roll giving what the usual one does. */
export function withUsualColumn(table: BlindTable): BlindTable {
  const rows = table.rows.map((row) => {
    const { count } = elementsForRoll(row, USUAL_ROLL);
    return { ...row, counts: row.counts.map(() => count), onSix: null };
  });
  return { ...table, rows };
}

/** Total men and AFVs. Men are at least 1, since every unit needs one, even a dummy. */
export function menAndAfvsIn(groups: BlindElements[]): { men: number; afvs: number } {
  return {
    men: Math.max(
      1,
      sum(groups, ({ count, men }) => count * men),
    ),
    afvs: sum(groups, ({ count, afvs }) => count * afvs),
  };
}

const [BATTALION, COMPANY, GUNS, RECON] = [700, 150, 100, 200];
const TANKETTES = { name: 'Tankettes', kind: 'recon', men: 100, afvs: 13 } as const;

function row(
  name: string,
  kind: ElementKind,
  men: number,
  counts: number[],
  rest: Partial<BlindRow> = {},
): BlindRow {
  return { name, kind, men, afvs: 0, counts, onSix: null, ...rest };
}

// prettier-ignore
export const BLIND_TABLES: BlindTable[] = [
  { id: 'german-infantry-1939', name: 'German infantry division, 1939', rows: [
    row('Infantry battalion',       'infantry',      BATTALION, [6, 9, 9, 9]),
    row('Border guard battalion',   'infantry',      BATTALION, [0, 0, 3, 6]),
    row('Heavy weapons company',    'heavy-weapons', COMPANY,   [1, 2, 3, 3]),
    row('Field guns',               'artillery',     GUNS,      [1, 1, 2, 3]),
    row('Recon',                    'recon',         RECON,     [0, 1, 2, 2]),
  ] },
  { id: 'german-motorised-1939', name: 'German motorised division, 1939', rows: [
    row('Motorised battalion',      'infantry',      BATTALION, [4, 6, 6, 8]),
    row('Heavy weapons company',    'heavy-weapons', COMPANY,   [1, 2, 3, 3]),
    row('Field guns',               'artillery',     GUNS,      [1, 2, 2, 3]),
    row('Recon',                    'recon',         RECON,     [0, 1, 2, 2]),
    row('Anti-tank guns',           'anti-tank',     GUNS,      [0, 1, 1, 1]),
    row('Tanks',                    'light-tank',    300,       [0, 0, 0, 1], { afvs: 40 }),
  ] },
  { id: 'polish-infantry-1939', name: 'Polish infantry division, 1939', rows: [
    row('Infantry battalion',       'infantry',      BATTALION, [4, 6, 6, 7]),
    row('National Guard battalion', 'infantry',      BATTALION, [0, 0, 4, 6]),
    row('Heavy weapons company',    'heavy-weapons', COMPANY,   [0, 1, 1, 2]),
    row('Anti-tank guns',           'anti-tank',     GUNS,      [0, 0, 1, 2]),
    row('Field guns',               'artillery',     GUNS,      [0, 1, 2, 3]),
    row('Cavalry',                  'cavalry',       RECON,     [0, 1, 1, 1], { onSix: TANKETTES }),
  ] },
];
