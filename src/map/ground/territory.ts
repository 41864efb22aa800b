import { contains, hexKey } from '../../hex';
import type { Grid, Point } from '../../hex';
import { wholeMapScale } from '../../store';
import type { Territory } from '../../store';
import { fadeIn, legibleSize, stroke, traceBorder } from '../pen';
import type { PaintContext } from '../pen';

/** How far inside its hexes a border is drawn, so that two neighbours' borders both show. */
const INSET = 0.09;

/** More map pixels than the largest map is high. */
const MAP_SPAN = 2 ** 17;

const outlines = new WeakMap<Territory, Path2D>();

function cornerKey(x: number, y: number): number {
  // Two hexes give a corner that they share with different rounding errors.
  return Math.round(x + 0.01) * MAP_SPAN + Math.round(y + 0.01);
}

/** The territory's borders as closed loops, which are far quicker to fill than its hexes. */
function outlineOf(grid: Grid, { hexes }: Territory): Path2D {
  const keys = new Set(hexes.map(hexKey));
  const following = new Map<number, Point>();
  let from = 0;
  const pen = {
    moveTo: (x: number, y: number) => void (from = cornerKey(x, y)),
    lineTo: (x: number, y: number) => void following.set(from, { x, y }),
  };
  traceBorder({ pen, grid }, hexes, (hex) => !contains(grid, hex) || !keys.has(hexKey(hex)));

  const path = new Path2D();
  for (let key of following.keys()) {
    const loop: Point[] = [];
    for (let corner = following.get(key); corner; corner = following.get(key)) {
      following.delete(key);
      loop.push(corner);
      key = cornerKey(corner.x, corner.y);
    }
    loop.forEach((corner, index) => {
      const [before = corner, after = corner] = [
        loop.at(index - 1),
        loop[(index + 1) % loop.length],
      ];
      path[index === 0 ? 'moveTo' : 'lineTo'](
        corner.x - (after.y - before.y) * INSET,
        corner.y + (after.x - before.x) * INSET,
      );
    });
    path.closePath();
  }
  return path;
}

/** Territory shows with the whole map in view, and fades out as the GM zooms in to move counters. */
export function territoryOpacity(context: PaintContext): number {
  const from = Math.max(0.52, 1.1 * wholeMapScale());
  return 1 - fadeIn(context, from, 1.4 * from);
}

/** Tints and outlines each territory. */
export function paintTerritories(context: PaintContext, territories: Territory[]): void {
  const { pen, grid } = context;
  const opacity = territoryOpacity(context);
  if (opacity === 0) return;
  for (const territory of territories) {
    const outline = outlines.get(territory) ?? outlineOf(grid, territory);
    outlines.set(territory, outline);
    pen.globalAlpha = 0.15 * opacity;
    pen.fillStyle = territory.colour;
    pen.fill(outline);
    pen.globalAlpha = 0.7 * opacity;
    stroke(
      pen,
      outline,
      territory.colour,
      Math.max(legibleSize(context, 2.6), 1.6 / context.scale),
    );
  }
  pen.globalAlpha = 1;
}
