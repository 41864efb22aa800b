import { contains, hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { legibleSize, stroke, traceArea, traceBorder } from '../pen';
import type { PaintContext } from '../pen';

export function outlineRegion(context: PaintContext, hexes: Hex[], colour: string): void {
  const keys = new Set(hexes.map(hexKey));
  context.pen.beginPath();
  traceBorder(context, hexes, (hex) => !contains(context.grid, hex) || !keys.has(hexKey(hex)));
  stroke(context.pen, null, colour, legibleSize(context, 2));
}

export function fillRegion(
  context: PaintContext,
  hexes: Hex[],
  colour: string,
  opacity: number = 1,
): void {
  const { pen } = context;
  pen.beginPath();
  traceArea(context, hexes);
  pen.globalAlpha = opacity;
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = 1;
}

/** Fills a region of hexes and outlines it. */
export function paintRegion(context: PaintContext, hexes: Hex[]): void {
  fillRegion(context, hexes, context.palette.reach);
  outlineRegion(context, hexes, context.palette.select);
}
