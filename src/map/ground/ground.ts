import { hexesIn, hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { groundOf } from '../../rules';
import type { PublicMap } from '../../rules';
import type { Bitmaps, Territory } from '../../store';
import { fadeIn, inSteps } from '../pen';
import type { Paint, PaintContext } from '../pen';
import { OVERVIEW_SCALE, paintOverview } from './overview';
import { LINE_ORDER, paintLines } from './lines';
import { paintPicture } from './picture';
import { paintGrid, paintNumbers, paintPatterns, paintShores, paintTerrain } from './terrain';
import { paintTerritories } from './territory';
import { paintTowns } from './towns';
import type { TownSite } from './towns';

export interface GroundOptions {
  bitmaps: Bitmaps;
  /** Hex numbers fade in with the zoom, unless this forces them on or off. */
  numbers?: boolean;
  territories?: Territory[];
}

/** A large map has thousands of hexes and towns in view, so each list takes this many steps. */
const STEPS = 6;

/** The steps that draw everything under the counters. */
export function groundSteps(
  { map, towns }: { map: PublicMap; towns: TownSite[] },
  { bitmaps, numbers, territories = [] }: GroundOptions,
): Paint[] {
  const ground = groundOf(map);
  const picture = bitmaps.length > 0 ? map.picture : null;
  const opacity = picture?.terrainOpacity ?? 1;
  const townHexes = new Set(towns.map(({ at }) => hexKey(at)));
  const hexesInView = ({ scale, view }: PaintContext): Hex[] =>
    scale < OVERVIEW_SCALE ? [] : hexesIn(ground.grid, view);
  // Over a picture, open hexes get no pattern: they are just the hexes that the GM has not painted.
  const hasPattern = (hex: Hex): boolean =>
    !townHexes.has(hexKey(hex)) && !(picture && ground.terrain(hex) === 'open');

  return [
    (context) => {
      if (picture) paintPicture(context, picture, bitmaps);
      if (context.scale < OVERVIEW_SCALE) paintOverview(context, ground, opacity);
    },
    ...inSteps(STEPS, hexesInView, (context, hexes) =>
      paintTerrain(context, ground, hexes, opacity),
    ),
    ...inSteps(STEPS, hexesInView, (context, hexes) =>
      paintPatterns(context, ground, hexes.filter(hasPattern), opacity),
    ),
    ...inSteps(STEPS, hexesInView, (context, hexes) => paintGrid(context, hexes, picture !== null)),
    (context) => paintShores(context, ground, hexesInView(context), opacity),
    ...inSteps(STEPS, () => territories, paintTerritories),
    ...LINE_ORDER.map(
      (line): Paint =>
        (context) =>
          paintLines(context, map, line),
    ),
    ...inSteps(STEPS, () => towns, paintTowns),
    (context) => {
      const shown = numbers === undefined ? fadeIn(context, 0.65, 0.95) : Number(numbers);
      paintNumbers(context, ground, hexesInView(context), shown);
    },
  ];
}

export function paintGround(
  context: PaintContext,
  site: { map: PublicMap; towns: TownSite[] },
  options: GroundOptions,
): void {
  for (const step of groundSteps(site, options)) step(context);
}
