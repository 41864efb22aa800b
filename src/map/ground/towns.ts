import { centreOf, hexKey, inside } from '../../hex';
import type { Town, TownSize } from '../../rules';
import { seededRandom, stroke } from '../pen';
import type { PaintContext } from '../pen';

export const TOWN_RADIUS: Record<TownSize, number> = { A: 33, B: 24, C: 14 };

export type TownSite = Pick<Town, 'at' | 'size'>;

const BLOCK = 8.5;

const blocksCache = new WeakMap<TownSite, Path2D>();

/**
 * A town's blocks, centred on the origin. Their layout is random, but always the same for one hex.
 */
function blocksOf(town: TownSite): Path2D {
  const random = seededRandom(`town${hexKey(town.at)}`);
  const radius = TOWN_RADIUS[town.size];
  const blocks = new Path2D();
  for (let across = -4; across < 4; across++) {
    for (let down = -4; down < 4; down++) {
      const [x, y] = [(across + 0.5) * BLOCK, (down + 0.5) * BLOCK];
      if (Math.hypot(x, y) > radius + random() * 3 - 1) continue;
      const [width, height] = [5.6 + random() * 1.4, 5.6 + random() * 1.4];
      blocks.rect(x - width / 2, y - height / 2, width, height);
    }
  }
  const rotated = new Path2D();
  rotated.addPath(blocks, new DOMMatrix().rotate(random() * 35));
  return rotated;
}

export function paintTowns({ pen, palette, grid, view }: PaintContext, towns: TownSite[]): void {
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
