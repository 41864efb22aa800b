import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { minOf, sortBy, sum, takeLowest } from '../../util';
import { addDays } from '../calendar';
import { log } from '../context';
import type { Context } from '../context';
import type { Faction } from '../model/faction';
import { journalRefOf } from '../model/journal-parts';
import type { Reason } from '../model/reason';
import type { Aim } from '../model/staff';
import type { PlacedUnit } from '../model/unit';
import { pickOfThree } from '../orders/choose-plan';
import { isPaused, isShaken } from '../orders/commander';
import { detachmentsOf, garrisonOwed } from '../orders/duties';
import { roomFinder } from '../orders/food';
import { forceFrom, isSafe } from '../orders/force';
import { isUnderStrength } from '../orders/needs';
import { friendlyTowns } from '../orders/picture';
import type { Picture } from '../orders/picture';
import { wayThrough } from '../orders/ways';
import { menIn, strengthOf } from '../units';
import type { Stack } from '../units';
import { objectivesOf } from './objectives';
import type { Objective } from './objectives';
import { fieldUnits, hasEscaped } from './postings';

// Drawing up three operations, each with the force to win it, and rolling for one.

type Draft = Objective & { units: Stack; rally: Hex };

/** A staff gathers this many times the strength that it expects to meet, or goes with the least. */
const ODDS = { wanted: 3, least: 1.5 };
/** Its main effort has at least this share of the strength that is free. */
const MAIN_EFFORT = 0.3;
const MOST_UNITS = 10;
const MOST_TRIED = 8;
/** An operation that costs this much more than the best is not a real choice. */
const MARGIN = 8;
const RETRY_DAYS = 20;
/** The days that each stage of an operation may take. */
export const STAGE_DAYS = 20;

function freeUnits({ campaign }: Context, picture: Picture): PlacedUnit[] {
  const [{ known }, own] = [picture, picture.own()];
  return fieldUnits(picture).filter((unit) => {
    const { staffOrders: orders, memory, hungry } = unit;
    const isBusy = (memory.plan && memory.plan.purpose !== 'post') || isPaused(known, unit);
    const isUnfit = hungry || isShaken(known, unit) || !orders || isUnderStrength({ unit, orders });
    return !isBusy && !isUnfit && !garrisonOwed(campaign, unit) && !detachmentsOf(own, unit)[0];
  });
}

/** The units that can be there soonest, until they are enough. Null if all together are too few. */
function forceFor(picture: Picture, free: PlacedUnit[], objective: Objective): Stack | null {
  const { known, between } = picture;
  const { kind, target, opposition, men } = objective;
  const strength = (units: PlacedUnit[]): number =>
    sum(units, (unit) => strengthOf(known.settings, unit));
  const wanted = Math.max(ODDS.wanted * opposition, MAIN_EFFORT * strength(free));
  const daysAway = (unit: PlacedUnit): number =>
    between(unit.at, target) / Math.sqrt(forceFrom(known, [unit]).speed);
  // Those who are to stay in a place must be few enough for it to feed.
  const stays = kind === 'relieve' || kind === 'guard';
  const room = stays ? roomFinder(picture, free)(target) : Infinity;
  const units: PlacedUnit[] = [];
  for (const unit of sortBy(free, daysAway)) {
    const isEnough = strength(units) >= wanted && menIn(units) >= men;
    if (isEnough || units.length === MOST_UNITS) break;
    if (menIn([...units, unit]) <= room) units.push(unit);
  }
  const [first, ...rest] = units;
  const willDo = strength(units) >= ODDS.least * opposition && menIn(units) >= men;
  return first && willDo ? [first, ...rest] : null;
}

/** Where the units can meet, be fed, and be near the target. */
function rallyFor(picture: Picture, units: Stack, { kind, target }: Objective): Hex | undefined {
  const { known, between } = picture;
  if (kind === 'relieve' || kind === 'guard') return target;
  if (units.every(({ at }) => sameHex(at, units[0].at))) return units[0].at;
  const [force, room] = [forceFrom(known, units), roomFinder(picture, units)];
  const places = [...friendlyTowns(picture), ...units]
    .map(({ at }) => at)
    .filter((at) => room(at) >= force.men && isSafe(picture, force, at));
  const marching = (hex: Hex): number =>
    1.5 * between(hex, target) + sum(units, ({ at }) => between(at, hex)) / units.length;
  return takeLowest(places, 1, marching)[0];
}

/** Finds the force for an objective and checks its marches. `far` means that they cannot be made. */
function draftOf(
  picture: Picture,
  free: PlacedUnit[],
  objective: Objective,
): Draft | 'weak' | 'far' {
  const { known } = picture;
  const canMarch = (units: Stack, from: Hex, to: Hex): boolean =>
    sameHex(from, to) || wayThrough(picture, forceFrom(known, units, from), [to])?.hungry === 0;
  const units = forceFor(picture, free, objective);
  if (!units) return 'weak';
  const rally = rallyFor(picture, units, objective);
  const late = rally && units.filter((unit) => !canMarch([unit], unit.at, rally));
  if (rally && late?.length === 0 && canMarch(units, rally, objective.target))
    return { ...objective, units, rally };
  // A smaller force may be fed where this one is not.
  const dropped = late?.[0] ? late : units.slice(-1);
  const fewer = units.filter((unit) => !dropped.includes(unit));
  const smaller = draftOf(picture, fewer, objective);
  return smaller === 'weak' ? 'far' : smaller;
}

/** Everyone goes, each by his own way. */
function escapeDraft(picture: Picture, objective: Objective): Draft | 'weak' | 'far' {
  const { known } = picture;
  const [first, ...rest] = fieldUnits(picture).filter((unit) => !hasEscaped(unit));
  if (!first) return 'weak';
  const { target } = objective;
  const way = wayThrough(picture, forceFrom(known, [first]), [target], true);
  return way || sameHex(first.at, target)
    ? { ...objective, units: [first, ...rest], rally: target }
    : 'far';
}

/** Starts an operation, or returns the reason why there is none to start. */
export function drawUp(
  context: Context,
  picture: Picture,
  faction: Faction,
  aim: Aim,
): Reason | null {
  const { known, between } = picture;
  const { staff } = faction;
  staff.shelved = staff.shelved.filter(({ until }) => until > known.date);
  const free = aim.goal === 'escape' ? fieldUnits(picture) : freeUnits(context, picture);
  // A staff that is standing guard leaves off only for something more urgent.
  const all = objectivesOf(picture, faction, aim).filter(
    ({ kind }) => kind !== faction.operation?.kind,
  );
  if (all.length === 0) return { cause: aim.goal === 'defend' ? 'no-threat' : 'no-target' };
  if (free.length === 0) return { cause: 'no-units' };

  const objectives = all.flatMap((objective): Objective[] => {
    const shelved = staff.shelved.filter(({ at }) => sameHex(at, objective.target));
    if (shelved.some(({ opposition }) => opposition === null)) return [];
    const opposition = Math.max(
      objective.opposition,
      ...shelved.map((each) => each.opposition ?? 0),
    );
    const away = minOf(free, ({ at }) => between(at, objective.target));
    return [{ ...objective, opposition, cost: objective.cost + away / 2 }];
  });
  const drafts: Draft[] = [];
  let tried = 0;
  for (const objective of sortBy(objectives, ({ cost }) => cost)) {
    const isWorse = drafts[0] && objective.cost > drafts[0].cost + MARGIN;
    if (drafts.length === 3 || tried === MOST_TRIED || isWorse) break;
    const draft =
      objective.kind === 'escape'
        ? escapeDraft(picture, objective)
        : draftOf(picture, free, objective);
    if (draft === 'weak') continue;
    tried++;
    if (draft !== 'far') drafts.push(draft);
    else if (objective.kind !== 'relieve')
      staff.shelved.push({
        at: objective.target,
        until: addDays(known.date, RETRY_DAYS),
        opposition: null,
      });
  }
  const [best, ...others] = drafts;
  if (!best) return { cause: 'too-weak' };

  const { picked, roll } = pickOfThree(context, faction.id, [best, ...others]);
  const { kind, target, rally, units, why } = picked;
  const isGathered = sameHex(rally, target) || units.every(({ at }) => sameHex(at, rally));
  faction.operation = {
    ...{ kind, target, rally, why },
    units: units.map(({ id }) => id),
    stage: isGathered ? 'marching' : 'gathering',
    until: addDays(known.date, STAGE_DAYS),
  };
  for (const unit of units) unit.march = unit.memory.plan = null;
  log(context, {
    kind: 'operation',
    at: target,
    faction: journalRefOf(faction),
    operation: kind,
    target,
    units: units.map(journalRefOf),
    men: menIn(units),
    rally: isGathered ? null : rally,
    why,
    plans: roll ? drafts.map((each) => ({ operation: each.kind, at: each.target })) : [],
    roll,
  });
  return null;
}
