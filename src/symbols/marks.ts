import { readSymbolCode } from './codes';
import usual from './usual.json';

/**
 * A part of a symbol, in milsymbol's units: a land unit's frame is 150 by 100, centred on (100,
 * 100).
 */
export interface SymbolMark {
  /** SVG path data. A mark has either this or `text`. */
  path?: string;
  filled?: boolean;
  text?: { words: string; x: number; y: number; size: number };
  /** An SVG matrix. */
  matrix?: number[];
}

const PREDRAWN: Record<'types' | 'echelons', Record<string, SymbolMark[]>> = usual;

/**
 * Looks a symbol up in a pre-drawn table, which avoids loading milsymbol. Null if the table lacks
 * it.
 */
export function predrawnMarks(code: string): SymbolMark[] | null {
  const { type, echelon, sidc } = readSymbolCode(code);
  return type && !sidc
    ? [...(PREDRAWN.types[type] ?? []), ...(PREDRAWN.echelons[echelon ?? ''] ?? [])]
    : null;
}
