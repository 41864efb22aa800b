import { create } from 'zustand';
import { codeFor, usualMarks } from '../../symbols';
import type { Mark } from '../../symbols';

/** `draw` is null until milsymbol has loaded. Subscribe to it to redraw when that happens. */
export const useSymbols = create<{ draw: ((code: string) => Mark[]) | null }>(() => ({
  draw: null,
}));

const cache = new Map<string, Mark[]>();
const BARE_FRAME = usualMarks(codeFor('infantry', null))?.slice(0, 1) ?? [];

/** A symbol that is not drawn in advance loads milsymbol, and is an empty frame until then. */
export function marksOf(code: string): Mark[] {
  const marks = cache.get(code) ?? usualMarks(code) ?? useSymbols.getState().draw?.(code);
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
