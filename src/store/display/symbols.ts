import { create } from 'zustand';
import { predrawnMarks, symbolCodeFor } from '../../symbols';
import type { SymbolMark } from '../../symbols';

/** `draw` is null until milsymbol has loaded. Subscribe to it to redraw when that happens. */
export const useSymbols = create<{ draw: ((code: string) => SymbolMark[]) | null }>(() => ({
  draw: null,
}));

const cache = new Map<string, SymbolMark[]>();
const BARE_FRAME = predrawnMarks(symbolCodeFor('infantry', null))?.slice(0, 1) ?? [];

/** A symbol that is not drawn in advance loads milsymbol, and is an empty frame until then. */
export function marksOf(code: string): SymbolMark[] {
  const marks = cache.get(code) ?? predrawnMarks(code) ?? useSymbols.getState().draw?.(code);
  if (marks) {
    cache.set(code, marks);
  } else {
    import('../../symbols/draw').then(
      ({ drawMarks }) => useSymbols.setState({ draw: drawMarks }),
      () => undefined,
    );
  }
  return marks ?? BARE_FRAME;
}
