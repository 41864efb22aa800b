import { hexesIn, hexKey } from '../../hex';
import { groundOf } from '../../rules';
import type { PublicMap } from '../../rules';
import type { Bitmaps } from '../../store';
import { fadeIn } from '../pen';
import type { Easel } from '../pen';
import { AFAR, paintFromAfar } from './afar';
import { paintLines } from './lines';
import { paintPicture } from './picture';
import { paintGrid, paintNumbers, paintPatterns, paintShores, paintTerrain } from './terrain';
import { paintTowns } from './towns';
import type { Built } from './towns';

/** All that lies under the counters. Unless `numbers` says otherwise, they fade in with the scale. */
export function paintGround(
  easel: Easel,
  { map, towns }: { map: PublicMap; towns: Built[] },
  bitmaps: Bitmaps,
  numbers?: boolean,
): void {
  const ground = groundOf(map);
  const picture = bitmaps.length > 0 ? map.picture : null;
  const opacity = picture?.terrainOpacity ?? 1;
  const hexes = easel.scale < AFAR ? [] : hexesIn(ground.grid, easel.view);
  const built = new Set(towns.map(({ at }) => hexKey(at)));

  if (picture) paintPicture(easel, picture, bitmaps);
  if (easel.scale < AFAR) paintFromAfar(easel, ground, opacity);
  paintTerrain(easel, ground, hexes, opacity);
  // Over a picture, open ground is whatever the GM has not painted.
  const patterned = hexes.filter(
    (hex) => !built.has(hexKey(hex)) && !(picture && ground.terrain(hex) === 'open'),
  );
  paintPatterns(easel, ground, patterned, opacity);
  paintGrid(easel, hexes, picture !== null);
  paintShores(easel, ground, hexes, opacity);
  paintLines(easel, map);
  paintTowns(easel, towns);
  paintNumbers(
    easel,
    ground,
    hexes,
    numbers === undefined ? fadeIn(easel, 0.65, 0.95) : Number(numbers),
  );
}
