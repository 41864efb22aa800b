import { centreOf, hexKey, inside, neighbours } from '../../hex';
import type { Hex, Point } from '../../hex';
import type { Campaign } from '../../rules';
import { cornersOf, disc, legible, stroke, traceHex } from '../pen';
import type { Easel } from '../pen';

const SWORDS = 'M-5-5L4.5 4.5M5-5L-4.5 4.5M1.2 4.2L4.2 1.2M-1.2 4.2L-4.2 1.2';
const STRAGGLER = 'M.6-5.6v.6M.2-2.8L-.4 1L-2.8 5.2M-.4 1L2.2 5.2M-3-.2L.2-2.4L3 .2';

function paintToken(easel: Easel, at: Point, glyph: string, colour: string, size: number): void {
  const { pen, palette } = easel;
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(size, size);
  disc(pen, { x: 0, y: 0 }, 9, palette.halo, colour, 1.5);
  stroke(pen, new Path2D(glyph), colour, 1.7);
  pen.restore();
}

/** Crossed swords on the edge between two hexes. */
export function paintClash(easel: Easel, from: Hex, to: Hex): void {
  const [a, b] = [centreOf(easel.grid, from), centreOf(easel.grid, to)];
  const at = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  paintToken(easel, at, SWORDS, easel.palette.danger, legible(easel, 1.15));
}

/** Hatches the hexes that are foraged bare, and marks those with stragglers. */
export function paintAftermath(easel: Easel, { spent, stragglers }: Campaign): void {
  const { pen, palette, grid, view } = easel;
  for (const { at } of spent) {
    const { x, y } = centreOf(grid, at);
    if (!inside(view, { x, y })) continue;
    pen.save();
    pen.beginPath();
    traceHex(easel, at);
    pen.clip();
    pen.beginPath();
    for (let shift = -90; shift <= 90; shift += 9) {
      pen.moveTo(x + shift - 45, y + 45);
      pen.lineTo(x + shift + 45, y - 45);
    }
    pen.globalAlpha = 0.45;
    stroke(pen, null, palette.warning, 1.4);
    pen.restore();
  }
  for (const { at } of stragglers) {
    const { x, y } = centreOf(grid, at);
    if (inside(view, { x, y })) paintToken(easel, { x: x - 33, y }, STRAGGLER, palette.text, 0.95);
  }
}

/** A region as one wash with one outline. */
export function paintRegion(easel: Easel, hexes: Hex[]): void {
  const { pen, palette, grid } = easel;
  pen.beginPath();
  for (const hex of hexes) traceHex(easel, hex);
  pen.fillStyle = palette.reach;
  pen.fill();

  const keys = new Set(hexes.map(hexKey));
  const corners = cornersOf(grid);
  pen.beginPath();
  for (const hex of hexes) {
    const centre = centreOf(grid, hex);
    const within = neighbours(grid, hex)
      .filter((each) => keys.has(hexKey(each)))
      .map((each) => centreOf(grid, each));
    corners.forEach((a, index) => {
      const b = corners[(index + 1) % corners.length] ?? a;
      // The sum of an edge's two corners is the centre of the hex across it.
      const shared = within.some(
        ({ x, y }) => Math.hypot(centre.x + a.x + b.x - x, centre.y + a.y + b.y - y) < 1,
      );
      if (shared) return;
      pen.moveTo(centre.x + a.x, centre.y + a.y);
      pen.lineTo(centre.x + b.x, centre.y + b.y);
    });
  }
  stroke(pen, null, palette.select, legible(easel, 2));
}
