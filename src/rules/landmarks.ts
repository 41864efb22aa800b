import { centreOf, distance } from '../hex';
import type { Hex } from '../hex';
import { takeLowest } from '../util';
import { groundOf, placeName, townAt } from './ground';
import type { Campaign } from './model/campaign';
import type { Terrain } from './model/hex-map';

// The names that a commander would give to places, for the names of his plans.

// prettier-ignore
const DIRECTIONS = [
  'east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east',
];

const COUNTRY: Record<Terrain, string> = {
  open: 'villages',
  woods: 'woods',
  river: 'river bank',
  swamp: 'marshes',
  hills: 'hills',
  mountains: 'mountains',
  rubble: 'ruins',
  water: 'crossing',
};

export function compassDirection(campaign: Campaign, from: Hex, to: Hex): string {
  const { grid } = groundOf(campaign.map);
  const [a, b] = [centreOf(grid, from), centreOf(grid, to)];
  return DIRECTIONS.at(Math.round(Math.atan2(b.y - a.y, b.x - a.x) / (Math.PI / 4))) ?? '';
}

/** `Olesno`, or `the woods north of Olesno`. On a map with no towns, the hex's number. */
export function landmarkName(campaign: Campaign, hex: Hex): string {
  const { grid, terrain } = groundOf(campaign.map);
  const [town] = takeLowest(campaign.towns, 1, ({ at }) => distance(grid, at, hex));
  if (!town || townAt(campaign, hex)) return placeName(campaign, hex);
  return `the ${COUNTRY[terrain(hex)]} ${compassDirection(campaign, town.at, hex)} of ${town.name}`;
}

/** `at Olesno`, or `in the woods north of Olesno`. */
export function atLandmark(campaign: Campaign, hex: Hex): string {
  const name = landmarkName(campaign, hex);
  return `${/^the (?!river|crossing)/.test(name) ? 'in' : 'at'} ${name}`;
}
