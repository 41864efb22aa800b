import { readSymbolCode } from './codes';
import usual from './usual.json';

/** A part of a symbol, in milsymbol's units: a land unit's frame is 150 by 100, round (100, 100). */
export interface Mark {
  /** An SVG path, or else the text of a label. */
  path?: string;
  filled?: boolean;
  text?: { words: string; x: number; y: number; size: number };
  /** An SVG matrix. */
  matrix?: number[];
}

const USUAL: Record<'types' | 'echelons', Record<string, Mark[]>> = usual;

/** From a table that milsymbol has drawn beforehand, for it is large. Null for a symbol that needs milsymbol itself. */
export function usualMarks(code: string): Mark[] | null {
  const { type, echelon, sidc } = readSymbolCode(code);
  return type && !sidc
    ? [...(USUAL.types[type] ?? []), ...(USUAL.echelons[echelon ?? ''] ?? [])]
    : null;
}
