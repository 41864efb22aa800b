import { contains } from './grid';
import type { Grid, Hex } from './grid';

/** Each style is named for how it prints the first hex. */
export const NUMBER_STYLES = ['0101', '01.01', 'A1'] as const;

/** Enough to match a printed map. */
export interface Numbering {
  style: (typeof NUMBER_STYLES)[number];
  /** The numbers of the top left hex. A is 1. */
  firstColumn: number;
  firstRow: number;
  /** The row is printed before the column, and takes the letters. */
  rowFirst: boolean;
  leftward: boolean;
  upward: boolean;
  /** After Z come AA, BB and CC, not AA, AB and AC. */
  doubleLetters: boolean;
}

type Pair = [number, number];

const A = 'A'.charCodeAt(0);

/** A for 1, on to Z, AA and AB. */
export function lettersFor(number: number, doubled: boolean = false): string {
  // A map that has grown past its first hex keeps its numbers, so they can fall below 1.
  if (number < 1) return `-${lettersFor(1 - number, doubled)}`;
  const [last, rounds] = [String.fromCharCode(A + ((number - 1) % 26)), Math.ceil(number / 26)];
  if (doubled) return last.repeat(rounds);
  return (rounds > 1 ? lettersFor(rounds - 1) : '') + last;
}

function readLetters(letters: string, doubled: boolean): number {
  if (letters.startsWith('-')) return 1 - readLetters(letters.slice(1), doubled);
  const values = [...letters].map((letter) => letter.charCodeAt(0) - A + 1);
  if (!doubled) return values.reduce((sum, value) => sum * 26 + value, 0);
  return new Set(values).size === 1 ? 26 * (values.length - 1) + (values[0] ?? 0) : NaN;
}

/** The column and row that are printed on a hex. */
export function printedOn(numbering: Numbering, [col, row]: Hex): Pair {
  const { firstColumn, firstRow, leftward, upward } = numbering;
  return [firstColumn + (leftward ? -col : col), firstRow + (upward ? -row : row)];
}

function hexPrinted(
  { firstColumn, firstRow, leftward, upward }: Numbering,
  [column, row]: Pair,
): Hex {
  return [
    leftward ? firstColumn - column : column - firstColumn,
    upward ? firstRow - row : row - firstRow,
  ];
}

function inOrder({ rowFirst }: Numbering, [a, b]: Pair): Pair {
  return rowFirst ? [b, a] : [a, b];
}

export function hexNumber(grid: Grid, numbering: Numbering, hex: Hex): string {
  const [first, second] = inOrder(numbering, printedOn(numbering, hex));
  if (numbering.style === 'A1') return `${lettersFor(first, numbering.doubleLetters)}${second}`;
  const ends = [
    ...printedOn(numbering, [0, 0]),
    ...printedOn(numbering, [grid.cols - 1, grid.rows - 1]),
  ];
  const digits = Math.max(2, String(Math.max(...ends.map(Math.abs))).length);
  return [first, second]
    .map((number) => (number < 0 ? '-' : '') + String(Math.abs(number)).padStart(digits, '0'))
    .join(numbering.style === '0101' ? '' : '.');
}

// A hyphen may be a minus sign or may part the halves, so more than one of these can fit.
const SPELLINGS = [
  /^(-?[A-Z]+)[\s-]*(\d+)$/,
  /^(-?\d+)[\s.,/-]+(\d+)$/,
  /^(-?[A-Z]+|-?\d+)[\s.,/]*(-\d+)$/,
  ...[2, 3, 4].map((digits) => new RegExp(`^(-?\\d{${digits}})(\\d{${digits}})$`)),
];

/** Reads a hex number in any of the styles. Null if it is none, or is off the grid. */
export function parseHexNumber(grid: Grid, numbering: Numbering, typed: string): Hex | null {
  const text = typed.trim().toUpperCase();
  const readings = SPELLINGS.flatMap((spelling) => {
    const [, first, second] = spelling.exec(text) ?? [];
    if (!first) return [];
    const number = /\d/.test(first) ? Number(first) : readLetters(first, numbering.doubleLetters);
    return [hexPrinted(numbering, inOrder(numbering, [number + 0, Number(second) + 0]))];
  }).filter((hex) => contains(grid, hex));
  return readings.find((hex) => hexNumber(grid, numbering, hex) === text) ?? readings[0] ?? null;
}

/** What changes with one switch. Counting the other way keeps the same numbers, and starts them from the other end. */
export function switched(
  numbering: Numbering,
  { cols, rows }: Grid,
  name: keyof Numbering,
  on: boolean,
): Partial<Numbering> {
  const [firstColumn, firstRow] = printedOn(numbering, [cols - 1, rows - 1]);
  return {
    [name]: on,
    ...(name === 'upward' && { firstRow }),
    ...(name === 'leftward' && { firstColumn }),
  };
}
