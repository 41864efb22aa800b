import { contains, hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { legible, stroke, traceBorder, traceHex } from '../pen';
import type { Easel } from '../pen';

export function outlineRegion(easel: Easel, hexes: Hex[], colour: string): void {
  const keys = new Set(hexes.map(hexKey));
  easel.pen.beginPath();
  traceBorder(easel, hexes, (hex) => !contains(easel.grid, hex) || !keys.has(hexKey(hex)));
  stroke(easel.pen, null, colour, legible(easel, 2));
}

export function washRegion(easel: Easel, hexes: Hex[], colour: string, opacity: number = 1): void {
  const { pen } = easel;
  pen.beginPath();
  for (const hex of hexes) traceHex(easel, hex);
  pen.globalAlpha = opacity;
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = 1;
}

/** A region as one wash with one outline. */
export function paintRegion(easel: Easel, hexes: Hex[]): void {
  washRegion(easel, hexes, easel.palette.reach);
  outlineRegion(easel, hexes, easel.palette.select);
}
