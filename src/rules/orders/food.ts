import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { SHIFTS_A_DAY } from '../calendar';
import { townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Unit } from '../model/unit';
import { sharedMedium } from '../movement/medium';
import { stepCost } from '../movement/pace';
import type { StepCost } from '../movement/pace';
import { spentUntil, supportOf } from '../supply/support';
import { isDummy } from '../units';
import { ordersOf } from './commander';
import type { Commander } from './commander';
import type { Force } from './force';
import type { Picture } from './picture';

// A commander's estimates of where his men will eat.

/**
 * Returns a function that tells how many men a hex has room to feed, once those who are staying in
 * it or marching to it have eaten. The units in `except` are not counted.
 */
export function roomFinder(
  { known, inSeason, army, alliesAt }: Picture,
  except: Unit[],
  season: Campaign = inSeason,
): (hex: Hex) => number {
  return (hex) => {
    if (spentUntil(known, hex)) return 0;
    let room = supportOf(season, hex);
    for (const { men } of alliesAt(hex)) room -= men;
    for (const unit of army.boundFor(hex))
      if (!except.includes(unit) && !isDummy(unit)) room -= unit.men;
    return room;
  };
}

/** The room for one unit. A garrison at its post does not count field units, which must make way. */
export function roomFinderFor(
  { picture, unit, orders }: Commander,
  season?: Campaign,
): (hex: Hex) => number {
  const isAtPost = orders.task === 'garrison' && sameHex(orders.post, unit.at);
  const makingWay = isAtPost
    ? picture.army.boundFor(unit.at).filter((other) => ordersOf(other)?.task === 'attack')
    : [];
  return roomFinder(picture, [unit, ...makingWay], season);
}

/** Where the force will be on each night of a march through these hexes, from the first. */
function nightsAlong(hexes: Hex[], cost: StepCost, { speed }: Force): Hex[] {
  const nights: Hex[] = [];
  let spent = 0;
  for (let step = 1; step < hexes.length; step++) {
    const from = hexes[step - 1] as Hex;
    spent += cost(from, hexes[step] as Hex);
    while (spent > (nights.length + 1) * speed * SHIFTS_A_DAY) nights.push(from);
  }
  if (hexes.length > 1) nights.push(hexes.at(-1) as Hex);
  return nights;
}

/**
 * How many nights the force would go hungry on a march. If the end of the march cannot feed it,
 * that includes the way back as far as the first hex that can.
 */
export function hungryNights(picture: Picture, force: Force, route: Hex[]): number {
  const { known, lines, isFriend } = picture;
  const { supplyDays, house } = known.settings;
  const end = route.at(-1) ?? force.at;
  const isQuarters = (hex: Hex): boolean =>
    sameHex(hex, end) || isFriend(townAt(known, hex)?.holder ?? null);
  const yieldOf = (hex: Hex): number => (spentUntil(known, hex) ? 0 : supportOf(known, hex));
  const isFedByLand = (hex: Hex): boolean => isQuarters(hex) && yieldOf(hex) >= force.men;
  const isFed = (hex: Hex): boolean => isFedByLand(hex) || lines().lineFrom(hex) !== null;

  const cost = stepCost(known, sharedMedium(known.settings, force.units));
  const hexes = [force.at, ...route];
  const nights = nightsAlong(hexes, cost, force);
  let supplies = house.hungerAtOnce ? 0 : force.supplies;
  // On most marches it carries enough, and the supply lines need not be traced.
  if (supplies >= nights.length - 1 && isFedByLand(end)) return 0;
  if (!isFed(end))
    for (const hex of nightsAlong(hexes.reverse(), cost, force)) {
      if (isFed(hex)) break;
      nights.push(hex);
    }

  const full = house.hungerAtOnce ? 0 : supplyDays;
  let hungry = 0;
  for (const hex of nights) {
    if (isFed(hex)) {
      supplies = Math.max(supplies, full);
      continue;
    }
    if (supplies < 1 && force.forages)
      supplies = Math.min(supplyDays, supplies + yieldOf(hex) / force.men);
    if (supplies < 1) hungry++;
    else supplies--;
  }
  return hungry;
}
