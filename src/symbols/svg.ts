import { escapeHtml } from '../util';
import type { Look } from './look';
import type { SymbolMark } from './marks';

/** A square `viewBox` that fits any symbol with its echelon. */
export const SYMBOL_VIEW_BOX = '5 -8 190 190';

/** The contents of an `<svg>` element, drawn in `currentColor`. */
function symbolSvg(marks: SymbolMark[]): string {
  const parts = marks.map(({ path, filled, text, matrix }) => {
    const transform = matrix ? ` transform="matrix(${matrix.join(' ')})"` : '';
    if (text)
      return `<text x="${text.x}" y="${text.y}" font-size="${text.size}" fill="currentColor" stroke="none"${transform}>${escapeHtml(text.words)}</text>`;
    return `<path d="${escapeHtml(path ?? '')}"${filled ? ' fill="currentColor" stroke-width="2"' : ''}${transform}/>`;
  });
  return `<g fill="none" stroke="currentColor" stroke-width="9" stroke-linejoin="round" font-weight="700" text-anchor="middle" dominant-baseline="middle">${parts.join('')}</g>`;
}

/** The contents of an `<svg>` element that shows a counter's picture, or else its symbol. */
export function lookSvg(
  { symbol, picture }: Look,
  marksOf: (symbol: string) => SymbolMark[],
): string {
  return picture
    ? `<image href="${escapeHtml(picture)}" x="12" y="-1" width="176" height="176"/>`
    : symbolSvg(marksOf(symbol));
}
