import { contains, lastHex } from './grid';
import type { Grid, Hex } from './grid';

/** Each style is named after the number that it gives the first hex. */
export const NUMBER_STYLES = ['0101', '01.01', 'A1'] as const;

/** How hexes are numbered, with enough options to match a printed map. */
export interface Numbering {
  style: (typeof NUMBER_STYLES)[number];
  /** The numbers of the top left hex. A is 1. */
  firstColumn: number;
  firstRow: number;
  /** The row is printed before the column. In the `A1` style, the row then gets the letters. */
  rowFirst: boolean;
  leftward: boolean;
  upward: boolean;
  /** After Z come AA, BB and CC, not AA, AB and AC. */
  doubleLetters: boolean;
}

type Pair = [number, number];

const A = 'A'.charCodeAt(0);

/** 1 is A, 26 is Z, 27 is AA, and 28 is AB (or BB if `doubled`). */
export function lettersFor(number: number, doubled: boolean = false): string {
  // A map extended at its top or left keeps its existing numbers, so new ones can be below 1.
  if (number < 1) return `-${lettersFor(1 - number, doubled)}`;
  const [last, rounds] = [String.fromCharCode(A + ((number - 1) % 26)), Math.ceil(number / 26)];
  if (doubled) return last.repeat(rounds);
  return (rounds > 1 ? lettersFor(rounds - 1) : '') + last;
}

function parseLetters(letters: string, doubled: boolean): number {
  if (letters.startsWith('-')) return 1 - parseLetters(letters.slice(1), doubled);
  const values = [...letters].map((letter) => letter.charCodeAt(0) - A + 1);
  if (!doubled) return values.reduce((sum, value) => sum * 26 + value, 0);
  return new Set(values).size === 1 ? 26 * (values.length - 1) + (values[0] ?? 0) : NaN;
}

/** The column and row that are printed on a hex. */
export function printedColumnAndRow(numbering: Numbering, [col, row]: Hex): Pair {
  const { firstColumn, firstRow, leftward, upward } = numbering;
  return [firstColumn + (leftward ? -col : col), firstRow + (upward ? -row : row)];
}

function hexFromPrinted(
  { firstColumn, firstRow, leftward, upward }: Numbering,
  [column, row]: Pair,
): Hex {
  return [
    leftward ? firstColumn - column : column - firstColumn,
    upward ? firstRow - row : row - firstRow,
  ];
}

function inPrintedOrder({ rowFirst }: Numbering, [a, b]: Pair): Pair {
  return rowFirst ? [b, a] : [a, b];
}

export function hexNumber(grid: Grid, numbering: Numbering, hex: Hex): string {
  const [first, second] = inPrintedOrder(numbering, printedColumnAndRow(numbering, hex));
  if (numbering.style === 'A1') return `${lettersFor(first, numbering.doubleLetters)}${second}`;
  const ends = [
    ...printedColumnAndRow(numbering, [0, 0]),
    ...printedColumnAndRow(numbering, lastHex(grid)),
  ];
  const digits = Math.max(2, String(Math.max(...ends.map(Math.abs))).length);
  return [first, second]
    .map((number) => (number < 0 ? '-' : '') + String(Math.abs(number)).padStart(digits, '0'))
    .join(numbering.style === '0101' ? '' : '.');
}

// A hyphen may be a minus sign or a separator, so a text can match more than one pattern.
const NUMBER_PATTERNS = [
  /^(-?[A-Z]+)[\s-]*(\d+)$/,
  /^(-?\d+)[\s.,/-]+(\d+)$/,
  /^(-?[A-Z]+|-?\d+)[\s.,/]*(-\d+)$/,
  ...[2, 3, 4].map((digits) => new RegExp(`^(-?\\d{${digits}})(\\d{${digits}})$`)),
];

/** Parses a hex number in any style. Null if the text is not one, or the hex is off the grid. */
export function parseHexNumber(grid: Grid, numbering: Numbering, typed: string): Hex | null {
  const text = typed.trim().toUpperCase();
  const readings = NUMBER_PATTERNS.flatMap((pattern) => {
    const [, first, second] = pattern.exec(text) ?? [];
    if (!first) return [];
    const number = /\d/.test(first) ? Number(first) : parseLetters(first, numbering.doubleLetters);
    return [hexFromPrinted(numbering, inPrintedOrder(numbering, [number + 0, Number(second) + 0]))];
  }).filter((hex) => contains(grid, hex));
  return readings.find((hex) => hexNumber(grid, numbering, hex) === text) ?? readings[0] ?? null;
}

/**
 * The change to a numbering when one option is toggled. Reversing an axis keeps its range of
 * numbers, and starts them from the other end.
 */
export function toggleNumbering(
  numbering: Numbering,
  grid: Grid,
  name: keyof Numbering,
  on: boolean,
): Partial<Numbering> {
  const [firstColumn, firstRow] = printedColumnAndRow(numbering, lastHex(grid));
  return {
    [name]: on,
    ...(name === 'upward' && { firstRow }),
    ...(name === 'leftward' && { firstColumn }),
  };
}
