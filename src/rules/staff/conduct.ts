import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { addDays } from '../calendar';
import type { Day } from '../calendar';
import type { Context } from '../context';
import { townAt } from '../ground';
import { placeName } from '../places';
import type { Reason } from '../model/reason';
import type { Operation } from '../model/staff';
import type { PlacedUnit } from '../model/unit';
import type { CommanderPlan } from '../orders/army';
import { isPaused, isShaken } from '../orders/commander';
import { Force } from '../orders/force';
import { keepGoing, objectionTo, setOut } from '../orders/marching';
import type { Picture } from '../orders/picture';
import { wayThrough } from '../orders/ways';
import { groupIntoStacks } from '../units';
import type { Stack } from '../units';
import { daysToReach } from './task-force';

// Carrying an operation out. Each function returns the reason to end it, or null to go on.

const HOLDING_DAYS = { relieve: 10, guard: 60 };
const PURPOSES = {
  take: 'take',
  retake: 'take',
  raid: 'raid',
  attack: 'attack',
  relieve: 'rest',
  guard: 'post',
} as const;

/** A stage may take twice as long as its march should, and so many days more. */
const SPARE_DAYS = 10;
const SHARE_TO_GO_ON = 0.75;

/** The last day of a stage in which these units march to a hex. */
export function stageEnds(picture: Picture, units: PlacedUnit[], to: Hex): Day {
  return addDays(picture.known.date, SPARE_DAYS + Math.ceil(2 * daysToReach(picture, units, to)));
}

/** Starts a stack towards a hex, or keeps it going there. */
function steer(
  context: Context,
  picture: Picture,
  stack: Stack,
  plan: CommanderPlan,
): Reason | null {
  const force = new Force(picture.known, stack);
  if (sameHex(force.at, plan.target)) return null;
  if (stack.every(({ march }) => sameHex(march?.via.at(-1), plan.target)))
    return keepGoing(context, picture, force, plan);
  const way = wayThrough(picture, force, [plan.target]);
  if (!way || way.hungry > 0) return { cause: way ? 'no-food' : 'no-way' };
  setOut(context, picture, force, plan, way);
  return null;
}

function planFor(
  { known }: Picture,
  purpose: CommanderPlan['purpose'],
  target: Hex,
): CommanderPlan {
  return { name: `March on ${placeName(known, target)}`, purpose, target };
}

/** Sends each unit to a hex by its own way. One that cannot get there drops out of the operation. */
function converge(
  context: Context,
  picture: Picture,
  operation: Operation,
  units: Stack,
  plan: CommanderPlan,
): PlacedUnit[] {
  const going = units.filter((unit) => !steer(context, picture, [unit], plan));
  operation.units = going.map(({ id }) => id);
  return going;
}

function hold(
  context: Context,
  picture: Picture,
  operation: Operation,
  units: Stack,
): Reason | null {
  const { known } = picture;
  const { kind, target, stage, until } = operation;
  if (stage === 'holding')
    return until <= known.date || units.some(({ cutOff }) => cutOff) ? { cause: 'done' } : null;
  const going = converge(context, picture, operation, units, planFor(picture, 'post', target));
  if (going.length === 0) return { cause: 'no-way' };
  if (going.every(({ at }) => sameHex(at, target))) {
    operation.stage = 'holding';
    operation.until = addDays(known.date, HOLDING_DAYS[kind === 'guard' ? kind : 'relieve']);
  }
  return null;
}

function strike(
  context: Context,
  picture: Picture,
  operation: Operation,
  units: Stack,
  plan: CommanderPlan,
): Reason | null {
  let marching: PlacedUnit[] = units;
  if (operation.stage === 'gathering') {
    const { rally } = operation;
    marching = converge(context, picture, operation, units, planFor(picture, 'rest', rally));
    if (marching.length === 0) return { cause: 'no-way' };
    if (marching.some(({ at }) => !sameHex(at, rally))) return null;
    operation.stage = 'marching';
    operation.until = stageEnds(picture, marching, operation.target);
  }
  const reasons = groupIntoStacks(marching).map((stack) => steer(context, picture, stack, plan));
  return reasons.find((reason) => reason) ?? null;
}

/** The commanders find their own ways home. The staff only waits for the last of them. */
function escape({ target }: Operation, units: PlacedUnit[]): Reason | null {
  for (const { staffOrders: orders, memory } of units) {
    if (!orders || sameHex(orders.post, target)) continue;
    Object.assign(orders, { task: 'home', post: target });
    Object.assign(memory, { settled: false, waitsUntil: null });
  }
  if (units.every(({ memory }) => memory.settled)) return { cause: 'done' };
  const isStuck = units.every(({ memory, march }) => memory.settled || (memory.stuck && !march));
  return isStuck
    ? { cause: units.find(({ memory }) => memory.stuck)?.memory.stuck ?? 'no-way' }
    : null;
}

/** An operation goes on without the units that have been driven back, if they are a small part of it. */
function stillFit({ known }: Picture, { kind }: Operation, units: Stack): Stack {
  const [first, ...rest] = units.filter((unit) => !isShaken(known, unit));
  if (!first || kind === 'escape') return units;
  const fit: Stack = [first, ...rest];
  const strength = (force: Stack): number => new Force(known, force).strength;
  return strength(fit) >= SHARE_TO_GO_ON * strength(units) ? fit : units;
}

/** One night of an operation. */
export function conduct(
  context: Context,
  picture: Picture,
  operation: Operation,
  taking: PlacedUnit[],
): Reason | null {
  const { known, isFriend } = picture;
  const { kind, target, stage, until } = operation;
  const [first, ...rest] = taking.filter((unit) => !isPaused(known, unit));
  if (!first) {
    const survives = picture.army.units.some(({ id }) => operation.units.includes(id));
    return { cause: survives ? 'reassigned' : 'destroyed' };
  }
  const units = stillFit(picture, operation, [first, ...rest]);
  operation.units = units.map(({ id }) => id);
  if (kind === 'escape') return escape(operation, units);

  const isHeld = kind === 'relieve' || kind === 'guard';
  const isTaken = kind === 'attack' || isFriend(townAt(known, target)?.holder ?? null);
  // A force that a town cannot feed ends its march outside it.
  const reach = Number(kind !== 'attack');
  const isThere = units.some(({ at }) => picture.between(at, target) <= reach);
  if (!isHeld && isTaken && isThere) return { cause: 'done' };
  // A fight from which both sides withdraw may still have won the town.
  if (units.some((unit) => isShaken(known, unit)))
    return { cause: !isHeld && isTaken && kind !== 'attack' ? 'done' : 'driven-back' };
  if (picture.season.isWinterNear && (isHeld || stage === 'gathering')) return { cause: 'winter' };
  if (stage !== 'holding' && until <= known.date) return { cause: 'too-slow' };
  if (stage === 'gathering' && units.some(({ hungry }) => hungry)) return { cause: 'no-food' };
  const plan = planFor(picture, PURPOSES[kind], target);
  return (
    objectionTo(picture, new Force(known, units), plan) ??
    (isHeld
      ? hold(context, picture, operation, units)
      : strike(context, picture, operation, units, plan))
  );
}
