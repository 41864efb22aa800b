import { create } from 'zustand';
import { codeFor, usualMarks } from '../symbols';
import type { Mark } from '../symbols';

/** Holds milsymbol once a symbol has needed it. */
export const useSymbols = create<{ draw: ((code: string) => Mark[]) | null }>(() => ({
  draw: null,
}));

const known = new Map<string, Mark[]>();
const BARE_FRAME = usualMarks(codeFor('infantry', null))?.slice(0, 1) ?? [];
let asked = false;

/** An unusual symbol is a bare frame until milsymbol has come, which `useSymbols` tells. */
export function marksOf(code: string): Mark[] {
  const marks = known.get(code) ?? usualMarks(code) ?? useSymbols.getState().draw?.(code);
  if (marks) {
    known.set(code, marks);
  } else if (!asked) {
    asked = true;
    import('../symbols/draw').then(
      ({ drawMarks }) => useSymbols.setState({ draw: drawMarks }),
      () => undefined,
    );
  }
  return marks ?? BARE_FRAME;
}
