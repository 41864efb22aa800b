import { sameHex, uniqueHexes } from '../../hex';
import type { Hex } from '../../hex';
import { maxOf, minOf, sortBy, sum, takeLowest } from '../../util';
import { SHIFTS_A_DAY } from '../calendar';
import { townAt } from '../ground';
import type { PlacedUnit } from '../model/unit';
import { speedOf } from '../movement/pace';
import { destinationOf } from '../orders/army';
import { roomFinder } from '../orders/food';
import { Force, isSafe } from '../orders/force';
import type { Place } from '../orders/options';
import type { Picture } from '../orders/picture';
import { wayThrough } from '../orders/ways';
import { menIn, strengthOf } from '../units';
import type { Stack } from '../units';
import type { Objective } from './objectives';

// Choosing the units for an operation, and the place where they gather.

export interface TaskForce {
  units: Stack;
  rally: Hex;
}

/** A staff gathers this many times the strength that it expects to meet, or goes with the least. */
const ODDS = { wanted: 3, least: 2 };
/** Its main effort has at least this share of the strength that is free. A city may hide an army. */
const MAIN_EFFORT = { usual: 0.3, city: 0.65 };
const MOST_UNITS = 10;
const MOST_TOWNS_TRIED = 4;
/** The days that it would spend to have all the strength that it wants, rather than none of it. */
const DAYS_FOR_STRENGTH = 10;
/** A force that goes straight from its quarters goes no farther than so many days' march. */
const SORTIE_DAYS = 1.5;

function daysFor({ known, between }: Picture, unit: PlacedUnit, hex: Hex): number {
  return between(unit.at, hex) / (SHIFTS_A_DAY * speedOf(known, unit));
}

/** The days that these units need to reach a hex, as the crow flies. */
export function daysToReach(picture: Picture, units: PlacedUnit[], hex: Hex): number {
  return maxOf(units, (unit) => daysFor(picture, unit, hex));
}

/** Whether the force is to hold the place, and not to attack it. */
export function isHeld({ kind }: Objective): boolean {
  return kind === 'relieve' || kind === 'guard';
}

/** Whether a unit would come to this rendezvous. None marches past the target to get there. */
function wouldCome(picture: Picture, unit: PlacedUnit, rally: Hex, objective: Objective): boolean {
  const { season, between } = picture;
  const { kind, target } = objective;
  // An enemy in the field will not wait for a force to gather, and in winter none can gather.
  if (kind === 'attack' || season.isWinterNear)
    return sameHex(unit.at, rally) && daysFor(picture, unit, target) <= SORTIE_DAYS;
  const away = between(unit.at, rally);
  if (away > between(unit.at, target) && away > between(rally, target)) return false;
  return away === 0 || !season.isWinterNearIn(Math.ceil(daysFor(picture, unit, rally)) + 1);
}

/** The force that is ready soonest and strong enough, before its marches are checked. */
function bestForce(picture: Picture, free: PlacedUnit[], objective: Objective): TaskForce | null {
  const { known, between } = picture;
  const { target, opposition, men } = objective;
  const strength = (units: PlacedUnit[]): number =>
    sum(units, (unit) => strengthOf(known.settings, unit));
  const isCity = !isHeld(objective) && (townAt(known, target)?.size ?? 'C') !== 'C';
  const share = MAIN_EFFORT[isCity ? 'city' : 'usual'];
  const available = strength(free);
  if (available < ODDS.least * opposition) return null;
  const wanted = Math.max(ODDS.wanted * opposition, share * available);
  const roomAt = roomFinder(picture, []);

  function gatheredAt(rally: Hex): (TaskForce & { days: number })[] {
    let room = roomAt(rally);
    const roomNeeded = (unit: PlacedUnit): number =>
      sameHex(destinationOf(unit), rally) ? 0 : unit.men;
    const fits = (unit: PlacedUnit): boolean => roomNeeded(unit) <= Math.max(0, room);
    const near = free.filter((unit) => fits(unit) && wouldCome(picture, unit, rally, objective));
    const units: PlacedUnit[] = [];
    for (const unit of sortBy(near, (each) => daysFor(picture, each, rally))) {
      if (!fits(unit)) continue;
      if ((strength(units) >= wanted && menIn(units) >= men) || units.length === MOST_UNITS) break;
      units.push(unit);
      room -= roomNeeded(unit);
    }
    const [first, ...rest] = units;
    if (!first || strength(units) < ODDS.least * opposition || menIn(units) < men) return [];
    // Units that are together already go straight for the target.
    const isTogether = !isHeld(objective) && rest.every(({ at }) => sameHex(at, first.at));
    const force = new Force(known, [first, ...rest], isTogether ? first.at : rally);
    if (!isTogether && !isHeld(objective) && !isSafe(picture, force, rally)) return [];
    const days =
      daysToReach(picture, units, force.at) +
      between(force.at, target) / (SHIFTS_A_DAY * force.speed) +
      DAYS_FOR_STRENGTH * Math.max(0, 1 - force.strength / wanted);
    return [{ units: [first, ...rest], rally: force.at, days }];
  }

  const nearest = (places: readonly Place[], count: number): Hex[] =>
    takeLowest(places, count, ({ at }) => between(at, target)).map(({ at }) => at);
  const rallies = isHeld(objective)
    ? [target]
    : uniqueHexes([
        ...nearest(picture.friendlyTowns(), MOST_TOWNS_TRIED),
        ...nearest(free, MOST_UNITS),
      ]);
  return takeLowest(rallies.flatMap(gatheredAt), 1, ({ days }) => days)[0] ?? null;
}

/** The force for an objective. `far` means that there are men enough, who cannot make the marches. */
export function taskForceFor(
  picture: Picture,
  free: PlacedUnit[],
  objective: Objective,
): TaskForce | 'weak' | 'far' {
  const { known } = picture;
  const canMarch = (units: Stack, from: Hex, to: Hex): boolean =>
    sameHex(from, to) || wayThrough(picture, new Force(known, units, from), [to])?.hungry === 0;
  const best = bestForce(picture, free, objective);
  if (!best) return 'weak';
  const { units, rally } = best;
  const late = units.filter((unit) => !canMarch([unit], unit.at, rally));
  if (late.length === 0 && canMarch(units, rally, objective.target)) return { units, rally };
  // Without its slowest unit, a force may get there before its food runs out.
  const slowest = minOf(units, (unit) => speedOf(known, unit));
  const dropped = late[0] ? late : units.filter((unit) => speedOf(known, unit) === slowest);
  const others = free.filter((unit) => !dropped.includes(unit));
  const smaller = taskForceFor(picture, others, objective);
  return smaller === 'weak' ? 'far' : smaller;
}
