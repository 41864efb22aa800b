import {
  centreOf,
  contains,
  distance,
  distanceFrom,
  forEachKeyInRange,
  hexKey,
  sameHex,
} from '../hex';
import type { Grid, Hex } from '../hex';
import { groupBy, memo, takeLowest } from '../util';
import { groundOf } from './ground';
import { indexByHex, itemsNear } from './hex-index';
import type { NamedHex, PublicMap, Terrain } from './model/hex-map';

// How a hex is named in a sentence. The rules need this for refusals and for the names of plans.

/** A campaign or a view. Give the view for text that players read, so that it tells no secret. */
export interface NamedGround {
  map: PublicMap;
  towns: NamedHex[];
}

// prettier-ignore
const DIRECTIONS = [
  'east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east',
];

/** Open ground has no preposition, because “north of Olesno” says enough. */
const GROUND_WORDS: Record<Terrain, [noun: string, preposition: string | null]> = {
  open: ['country', null],
  woods: ['woods', 'in'],
  river: ['river', 'on'],
  swamp: ['marshes', 'in'],
  hills: ['hills', 'in'],
  mountains: ['mountains', 'in'],
  rubble: ['ruins', 'in'],
  water: ['waters', 'in'],
};

/** From this many hexes, a place is “far north of Olesno”. */
const FAR = 4;

const villagesByHex = memo((villages: NamedHex[]) => groupBy(villages, ({ at }) => hexKey(at)));

export function villageAt({ villages }: PublicMap, hex: Hex): NamedHex | undefined {
  return villagesByHex(villages).get(hexKey(hex))?.[0];
}

export function compassDirection({ map }: Pick<NamedGround, 'map'>, from: Hex, to: Hex): string {
  const { grid } = groundOf(map);
  const [a, b] = [centreOf(grid, from), centreOf(grid, to)];
  return DIRECTIONS.at(Math.round(Math.atan2(b.y - a.y, b.x - a.x) / (Math.PI / 4))) ?? '';
}

/** Searches ever wider round the hex, for as long as that is quicker than trying every place. */
function nearest(grid: Grid, places: Map<number, NamedHex[]>, hex: Hex): NamedHex | undefined {
  let [best, bestAway]: [NamedHex | undefined, number] = [undefined, Infinity];
  const away = distanceFrom(grid, hex);
  function consider(key: number): void {
    const place = away(key) < bestAway && places.get(key)?.[0];
    if (place) [best, bestAway] = [place, away(key)];
  }
  for (let range = 1; !best && 12 * range ** 2 < places.size; range *= 2)
    forEachKeyInRange(grid, hex, range, consider);
  if (!best) for (const key of places.keys()) consider(key);
  return best;
}

/** A hex that a crop has taken off the map has no terrain to speak of. */
function terrainOf(map: PublicMap, hex: Hex): Terrain {
  const { grid, terrain } = groundOf(map);
  return contains(grid, hex) ? terrain(hex) : 'open';
}

function describe(
  ground: NamedGround,
  hex: Hex,
): { name: string; text: string; landmark?: string } {
  const { map, towns } = ground;
  const { grid, number } = groundOf(map);
  const [here] = indexByHex(towns).get(hexKey(hex)) ?? [];
  if (here && contains(grid, hex)) return { name: here.name, text: `at ${here.name}` };
  const town = nearest(grid, indexByHex(towns), hex);
  const village = nearest(grid, villagesByHex(map.villages), hex);
  const [landmark] = takeLowest(
    [town, village].filter((place) => place !== undefined),
    1,
    ({ at }) => distance(grid, at, hex),
  );
  if (!landmark) return { name: `hex ${number(hex)}`, text: `at hex ${number(hex)}` };
  const away = distance(grid, landmark.at, hex);
  if (away === 0) return { name: landmark.name, text: `near ${landmark.name}` };

  const bearing = `${away >= FAR ? 'far ' : ''}${compassDirection(ground, landmark.at, hex)} of ${landmark.name}`;
  const [noun, preposition] = GROUND_WORDS[terrainOf(map, hex)];
  const name = `the ${noun} ${bearing}`;
  return { name, text: preposition ? `${preposition} ${name}` : bearing, landmark: landmark.name };
}

/** The town or village by which a hex is named, for where `placeName` is too long. */
export function landmarkName(ground: NamedGround, hex: Hex): string {
  const { name, landmark = name } = describe(ground, hex);
  return landmark;
}

/**
 * A hex as a noun, to follow “to”, “from” or “take”: `Olesno`, `Złoczew`, `the hills north of
 * Olesno`. On a map with no towns or villages, `hex 2716`.
 */
export function placeName(ground: NamedGround, hex: Hex): string {
  return describe(ground, hex).name;
}

/**
 * Where something happens, preposition included: `at Olesno`, `near Złoczew`, `in the hills north
 * of Olesno`, `far south of Olesno`.
 */
export function placeText(ground: NamedGround, hex: Hex): string {
  return describe(ground, hex).text;
}

/** The first in the list wins a tie. */
function nearestTown({ map, towns }: NamedGround, hex: Hex): NamedHex | undefined {
  const { grid } = groundOf(map);
  let near: NamedHex[] = [];
  for (let range = 2; near.length === 0 && range < 2 * (grid.cols + grid.rows); range *= 2)
    near = itemsNear(towns, grid, hex, range);
  return takeLowest(near, 1, ({ at }) => distance(grid, at, hex))[0];
}

/**
 * Whether two hexes are the same kind of ground on the same side of the same town, so that plans
 * to go to them are no real choice. Villages play no part, because they change no rule.
 */
export function areAlike(ground: NamedGround, a: Hex, b: Hex): boolean {
  const { terrain } = groundOf(ground.map);
  if (sameHex(a, b) || terrain(a) !== terrain(b)) return sameHex(a, b);
  const town = nearestTown(ground, a)?.at;
  const other = nearestTown(ground, b)?.at;
  if (!town || !sameHex(town, other) || sameHex(town, a) || sameHex(town, b)) return false;
  return compassDirection(ground, town, a) === compassDirection(ground, town, b);
}
