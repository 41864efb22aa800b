import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { SHIFTS_A_DAY } from '../calendar';
import { townAt } from '../ground';
import type { Unit } from '../model/unit';
import { sharedMedium } from '../movement/medium';
import { stepCost } from '../movement/pace';
import type { StepCost } from '../movement/pace';
import { hexClassOf, spentUntil, supportIn } from '../supply/support';
import { isDummy } from '../units';
import { ordersOf } from './commander';
import type { Commander } from './commander';
import type { Force } from './force';
import type { Picture } from './picture';

// A commander's estimates of where his men will eat.

/**
 * Returns a function that tells how many men a hex has room to feed, once those who are staying in
 * it or marching to it have eaten. The units in `except` are not counted. If winter is near, it
 * goes by what the hex will feed then.
 */
export function roomFinder(
  { known, season, army, alliesAt }: Picture,
  except: Unit[],
  inWinter: boolean = season.isWinterNear,
): (hex: Hex) => number {
  return (hex) => {
    if (spentUntil(known, hex)) return 0;
    let room = supportIn(known.settings, hexClassOf(known, hex), inWinter);
    for (const { men } of alliesAt(hex)) room -= men;
    for (const unit of army.boundFor(hex))
      if (!except.includes(unit) && !isDummy(unit)) room -= unit.men;
    return room;
  };
}

/** The room for one unit. A garrison at its post does not count field units, which must make way. */
export function roomFinderFor(
  { picture, unit, orders }: Commander,
  inWinter?: boolean,
): (hex: Hex) => number {
  const isAtPost = orders.task === 'garrison' && sameHex(orders.post, unit.at);
  const makingWay = isAtPost
    ? picture.army.boundFor(unit.at).filter((other) => ordersOf(other)?.task === 'attack')
    : [];
  return roomFinder(picture, [unit, ...makingWay], inWinter);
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

function yieldOf({ known, season }: Picture, hex: Hex): number {
  if (spentUntil(known, hex)) return 0;
  return supportIn(known.settings, hexClassOf(known, hex), season.isWinter);
}

/** The nights that the force's supplies, and what it forages, will not cover. */
function countHungry(
  picture: Picture,
  force: Force,
  nights: Hex[],
  isFed: (hex: Hex) => boolean,
): number {
  const { supplyDays, house } = picture.known.settings;
  const full = house.hungerAtOnce ? 0 : supplyDays;
  let supplies = house.hungerAtOnce ? 0 : force.supplies;
  let hungry = 0;
  for (const hex of nights) {
    if (isFed(hex)) {
      supplies = Math.max(supplies, full);
      continue;
    }
    if (supplies < 1 && force.forages)
      supplies = Math.min(supplyDays, supplies + yieldOf(picture, hex) / force.men);
    if (supplies < 1) hungry++;
    else supplies--;
  }
  return hungry;
}

/**
 * How many nights the force would go hungry on a march. If the end of the march cannot feed it,
 * that includes the way back as far as the first hex that can.
 */
export function hungryNights(picture: Picture, force: Force, route: Hex[]): number {
  const { known, lines, isFriend } = picture;
  const end = route.at(-1) ?? force.at;
  const cost = stepCost(known, sharedMedium(known.settings, force.units));
  const hexes = [force.at, ...route];
  const nights = nightsAlong(hexes, cost, force);
  // On most marches it carries enough, and the supply lines need not be traced.
  const carried = known.settings.house.hungerAtOnce ? 0 : force.supplies;
  const isFedAtEnd = yieldOf(picture, end) >= force.men;
  if (isFedAtEnd && carried >= nights.length - 1) return 0;

  function isFed(hex: Hex): boolean {
    const isQuarters = sameHex(hex, end) || isFriend(townAt(known, hex)?.holder ?? null);
    return (isQuarters && yieldOf(picture, hex) >= force.men) || lines().lineFrom(hex) !== null;
  }
  const back = isFed(end) ? [] : nightsAlong(hexes.reverse(), cost, force);
  const firstFed = back.findIndex(isFed);
  return countHungry(
    picture,
    force,
    nights.concat(firstFed < 0 ? back : back.slice(0, firstFed)),
    isFed,
  );
}
