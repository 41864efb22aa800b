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

/** What a force must have for its objective. */
interface Demand {
  objective: Objective;
  /** The strength that the staff would like. */
  wanted: number;
}

/** The nearest units that would come to a rendezvous and be fed there, until they are enough. */
function unitsToGather(
  picture: Picture,
  free: PlacedUnit[],
  rally: Hex,
  { objective, wanted }: Demand,
): PlacedUnit[] {
  let room = Math.max(0, roomFinder(picture, [])(rally));
  const roomNeeded = (unit: PlacedUnit): number =>
    sameHex(destinationOf(unit), rally) ? 0 : unit.men;
  const near = free.filter(
    (unit) => roomNeeded(unit) <= room && wouldCome(picture, unit, rally, objective),
  );
  const units: PlacedUnit[] = [];
  let strength = 0;
  for (const unit of sortBy(near, (each) => daysFor(picture, each, rally))) {
    if ((strength >= wanted && menIn(units) >= objective.men) || units.length === MOST_UNITS) break;
    if (roomNeeded(unit) > room) continue;
    units.push(unit);
    strength += strengthOf(picture.known.settings, unit);
    room -= roomNeeded(unit);
  }
  return units;
}

/** The force that would gather at a rendezvous, if it is strong enough and the place is safe. */
function forceAt(picture: Picture, free: PlacedUnit[], rally: Hex, demand: Demand): Force | null {
  const { objective } = demand;
  const units = unitsToGather(picture, free, rally, demand);
  const first = units[0];
  if (!first || menIn(units) < objective.men) return null;
  // Units that are together already go straight for the target.
  const isTogether = !isHeld(objective) && units.every(({ at }) => sameHex(at, first.at));
  const force = new Force(picture.known, units as Stack, isTogether ? first.at : rally);
  if (force.strength < ODDS.least * objective.opposition) return null;
  return isTogether || isHeld(objective) || isSafe(picture, force, rally) ? force : null;
}

function ralliesFor(picture: Picture, free: PlacedUnit[], objective: Objective): Hex[] {
  const { target } = objective;
  if (isHeld(objective)) return [target];
  const nearest = (places: readonly Place[], count: number): Hex[] =>
    takeLowest(places, count, ({ at }) => picture.between(at, target)).map(({ at }) => at);
  return uniqueHexes([
    ...nearest(picture.friendlyTowns(), MOST_TOWNS_TRIED),
    ...nearest(free, MOST_UNITS),
  ]);
}

/** The force that is ready soonest and strong enough, before its marches are checked. */
function bestForce(picture: Picture, free: PlacedUnit[], objective: Objective): TaskForce | null {
  const { known, between } = picture;
  const { target, opposition } = objective;
  const available = sum(free, (unit) => strengthOf(known.settings, unit));
  if (available < ODDS.least * opposition) return null;
  const isCity = !isHeld(objective) && (townAt(known, target)?.size ?? 'C') !== 'C';
  const share = MAIN_EFFORT[isCity ? 'city' : 'usual'];
  const wanted = Math.max(ODDS.wanted * opposition, share * available);

  const forces = ralliesFor(picture, free, objective).flatMap(
    (rally) => forceAt(picture, free, rally, { objective, wanted }) ?? [],
  );
  const days = ({ units, at, speed, strength }: Force): number =>
    daysToReach(picture, units, at) +
    between(at, target) / (SHIFTS_A_DAY * speed) +
    DAYS_FOR_STRENGTH * Math.max(0, 1 - strength / wanted);
  const [best] = takeLowest(forces, 1, days);
  return best ? { units: best.units, rally: best.at } : null;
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
