import { hexesInRange, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { minOf } from '../../util';
import { SHIFTS_A_DAY } from '../calendar';
import { groundOf, townAt } from '../ground';
import { placeName, placeText } from '../places';
import type { Purpose } from '../model/memory';
import type { Reason } from '../model/reason';
import { spentUntil, supportOf } from '../supply/support';
import { recruitsLeft } from '../towns/recruiting';
import type { Commander } from './commander';
import { roomFinder } from './food';
import { enemiesBeside, Force, isSafe } from './force';
import { shortlist } from './options';
import type { Option, Place } from './options';
import { hexesInDays } from './scale';

// The options for the needs that come before a unit's task: safety, food and recruits.

/** Below this fraction of `recruitTo`, a unit leaves its task to find recruits. */
const UNDER_STRENGTH = 0.7;
/** No draft is worth a longer march than this. */
const RECRUITING_DAYS = 2;
/** A unit falls back on open country only if every town is more than so many days away. */
const REFUGE_DAYS = 3;

export function isUnderStrength({ unit, orders }: Omit<Commander, 'picture'>): boolean {
  return unit.men < (orders.recruitTo ?? 0) * UNDER_STRENGTH;
}

/** Friendly towns that can feed the unit or, failing those, open country away from the enemy. */
export function refuges(commander: Commander, why: Reason): Option[] {
  const { picture, unit } = commander;
  const { known, between } = picture;
  const force = new Force(known, [unit]);
  const room = roomFinder(picture, [unit]);
  function cheapest(
    places: readonly Place[],
    purpose: Purpose,
    cost: (place: Place) => number,
  ): Option[] {
    const willDo = ({ at }: Place): boolean =>
      !sameHex(at, unit.at) && isSafe(picture, force, at) && room(at) >= unit.men;
    return shortlist(commander, places, cost, (place) =>
      willDo(place) ? cost(place) : Infinity,
    ).map((place) => ({
      name: () => `Fall back on ${placeName(known, place.at)}`,
      purpose,
      target: place.at,
      why: () => why,
      cost: cost(place),
      hunger: 1,
    }));
  }

  const threats = enemiesBeside(picture, unit.at);
  const clearance = (hex: Hex): number => minOf(threats, ({ at }) => between(at, hex));
  const country = hexesInRange(groundOf(known.map).grid, unit.at, threats[0] ? 3 : 0)
    .filter((hex) => clearance(hex) > 2 && !townAt(known, hex))
    .map((at) => ({ at }));
  const farthestTown = hexesInDays(known, REFUGE_DAYS);
  return [
    ...cheapest(picture.friendlyTowns(), 'rest', ({ at }) => between(unit.at, at)),
    ...cheapest(country, 'hide', ({ at }) => farthestTown - Math.min(4, clearance(at))),
  ];
}

/** Nearby hexes that have not been foraged, the richest first. */
export function foragingOptions({ picture, unit }: Commander): Option[] {
  const { known } = picture;
  const force = new Force(known, [unit]);
  return hexesInRange(groundOf(known.map).grid, unit.at, 2)
    .filter((hex) => !sameHex(hex, unit.at) && !spentUntil(known, hex) && !townAt(known, hex))
    .filter((hex) => supportOf(known, hex) > 0 && isSafe(picture, force, hex))
    .map((hex) => ({
      name: () => `Forage ${placeText(known, hex)}`,
      purpose: 'forage',
      target: hex,
      why: () => ({ cause: 'hungry', men: unit.men }),
      cost: -supportOf(known, hex),
      hunger: Infinity,
    }));
}

export function recruitingOptions({ picture, unit, orders }: Commander): Option[] {
  const { known, between } = picture;
  const force = new Force(known, [unit]);
  const room = roomFinder(picture, [unit]);
  const wanted = (orders.recruitTo ?? 0) - unit.men;
  const farthest = RECRUITING_DAYS * SHIFTS_A_DAY * force.speed;
  const fewest = Math.min(wanted, known.settings.fewestMen.distantDraft);
  const why = (): Reason => ({ cause: 'losses', men: unit.men });
  const options: Option[] = [];
  for (const town of picture.friendlyTowns()) {
    const away = between(unit.at, town.at);
    if (away === 0 || away > farthest) continue;
    const draft = Math.min(wanted, room(town.at) - unit.men, recruitsLeft(known, town));
    if (draft < fewest || !isSafe(picture, force, town.at)) continue;
    const name = (): string => `Rest and recruit at ${town.name}`;
    options.push({
      name,
      purpose: 'rest',
      target: town.at,
      why,
      cost: away - (8 * draft) / wanted,
    });
  }
  return options;
}
