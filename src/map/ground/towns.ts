import { centreOf, inside } from '../../hex';
import type { Town } from '../../rules';
import { traceTown } from '../../symbols';
import { stroke } from '../pen';
import type { PaintContext } from '../pen';

export { TOWN_RADIUS } from '../../symbols';

export type TownSite = Pick<Town, 'at' | 'size'>;

/** Below this scale a town is only a pixel or two across. */
const LEAST_SCALE = 0.05;

const blocksCache = new WeakMap<TownSite, Path2D>();

function blocksOf(town: TownSite): Path2D {
  const blocks = new Path2D();
  traceTown(blocks, town);
  return blocks;
}

export function paintTowns(
  { pen, palette, grid, view, scale }: PaintContext,
  towns: TownSite[],
): void {
  if (scale < LEAST_SCALE) return;
  for (const town of towns) {
    const centre = centreOf(grid, town.at);
    if (!inside(view, centre)) continue;
    const blocks = blocksCache.get(town) ?? blocksOf(town);
    blocksCache.set(town, blocks);
    pen.translate(centre.x, centre.y);
    stroke(pen, blocks, palette.halo, 2.4);
    pen.fillStyle = palette.building;
    pen.fill(blocks);
    pen.translate(-centre.x, -centre.y);
  }
}
