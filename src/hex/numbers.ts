import { contains } from './grid';
import type { Grid, Hex } from './grid';

/** Each style is named for how it prints the top left hex. */
export const NUMBER_STYLES = ['0101', '01.01', 'A1'] as const;
export type NumberStyle = (typeof NUMBER_STYLES)[number];

const A = 'A'.charCodeAt(0);

function letters(col: number): string {
  return (col < 26 ? '' : letters(Math.floor(col / 26) - 1)) + String.fromCharCode(A + (col % 26));
}

export function hexNumber(grid: Grid, style: NumberStyle, [col, row]: Hex): string {
  if (style === 'A1') return `${letters(col)}${row + 1}`;
  const digits = Math.max(2, String(Math.max(grid.cols, grid.rows)).length);
  return [col, row]
    .map((index) => String(index + 1).padStart(digits, '0'))
    .join(style === '0101' ? '' : '.');
}

function countedFromOne(text: string): [number, number] | null {
  const [, letterPart, rowPart] = /^([A-Z]{1,3})[\s-]*(\d+)$/.exec(text) ?? [];
  if (letterPart) {
    const col = [...letterPart].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - A + 1, 0);
    return [col, Number(rowPart)];
  }
  const halves = /^(\d+)[\s.,/-]+(\d+)$|^(\d{2})(\d{2})$|^(\d{3})(\d{3})$|^(\d{4})(\d{4})$/.exec(
    text,
  );
  const [col, row] = halves?.slice(1).filter(Boolean) ?? [];
  return col && row ? [Number(col), Number(row)] : null;
}

/** Reads a hex number in any of the styles. Null if it is none, or is off the grid. */
export function parseHexNumber(grid: Grid, text: string): Hex | null {
  const counted = countedFromOne(text.trim().toUpperCase());
  const hex: Hex | null = counted && [counted[0] - 1, counted[1] - 1];
  return hex && contains(grid, hex) ? hex : null;
}
