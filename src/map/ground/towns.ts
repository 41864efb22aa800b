import { centreOf, hexKey, inside } from '../../hex';
import type { Town, TownSize } from '../../rules';
import { scatter, stroke } from '../pen';
import type { Easel } from '../pen';

export const TOWN_RADIUS: Record<TownSize, number> = { A: 33, B: 24, C: 14 };

export type Built = Pick<Town, 'at' | 'size'>;

const BLOCK = 8.5;

const drawn = new WeakMap<Built, Path2D>();

/** City blocks on a street grid of the town's own, round the origin. */
function blocksOf(town: Built): Path2D {
  const chance = scatter(`town${hexKey(town.at)}`);
  const radius = TOWN_RADIUS[town.size];
  const blocks = new Path2D();
  for (let across = -4; across < 4; across++) {
    for (let down = -4; down < 4; down++) {
      const [x, y] = [(across + 0.5) * BLOCK, (down + 0.5) * BLOCK];
      if (Math.hypot(x, y) > radius + chance() * 3 - 1) continue;
      const [width, height] = [5.6 + chance() * 1.4, 5.6 + chance() * 1.4];
      blocks.rect(x - width / 2, y - height / 2, width, height);
    }
  }
  const turned = new Path2D();
  turned.addPath(blocks, new DOMMatrix().rotate(chance() * 35));
  return turned;
}

export function paintTowns({ pen, palette, grid, view }: Easel, towns: Built[]): void {
  for (const town of towns) {
    const centre = centreOf(grid, town.at);
    if (!inside(view, centre)) continue;
    const blocks = drawn.get(town) ?? blocksOf(town);
    drawn.set(town, blocks);
    pen.translate(centre.x, centre.y);
    stroke(pen, blocks, palette.halo, 2.4);
    pen.fillStyle = palette.building;
    pen.fill(blocks);
    pen.translate(-centre.x, -centre.y);
  }
}
