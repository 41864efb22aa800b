import { contains, hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { legible, stroke, traceBorder, traceHex } from '../pen';
import type { Easel } from '../pen';

export function outlineRegion(context: Easel, hexes: Hex[], colour: string): void {
  const keys = new Set(hexes.map(hexKey));
  context.pen.beginPath();
  traceBorder(context, hexes, (hex) => !contains(context.grid, hex) || !keys.has(hexKey(hex)));
  stroke(context.pen, null, colour, legible(context, 2));
}

export function washRegion(
  context: Easel,
  hexes: Hex[],
  colour: string,
  opacity: number = 1,
): void {
  const { pen } = context;
  pen.beginPath();
  for (const hex of hexes) traceHex(context, hex);
  pen.globalAlpha = opacity;
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = 1;
}

/** Fills a region of hexes and outlines it. */
export function paintRegion(context: Easel, hexes: Hex[]): void {
  washRegion(context, hexes, context.palette.reach);
  outlineRegion(context, hexes, context.palette.select);
}
