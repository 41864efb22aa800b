import { daysInYear } from '../dates/dates';
import { sameHex } from '../../hex';
import { sum } from '../../util';
import { addDays } from '../calendar';
import type { Context } from '../context';
import { hashFraction } from '../dice';
import { townAt } from '../ground';
import { placeName } from '../places';
import type { Campaign } from '../model/campaign';
import type { PlacedUnit } from '../model/unit';
import type { Purpose } from '../model/memory';
import type { Reason } from '../model/reason';

import { supportOf } from '../supply/support';
import { strengthOf } from '../units';
import { choosePlan } from './choose-plan';
import { isPaused, isShaken, isWaiting, ordersOf, shun, SHUN_DAYS, shuns, wait } from './commander';
import type { Commander } from './commander';
import { logDecision, logGivingUp } from './decisions';
import { awaitsDetachments } from './detachments';
import { garrisonOwed } from './duties';
import { roomFinderFor } from './food';
import { becauseOf, enemiesBeside, Force, isSafe, strengthIn } from './force';
import { keepGoing, objectionTo } from './marching';
import { foragingOptions, isUnderStrength, recruitingOptions, refuges } from './needs';
import type { Option } from './options';
import { findQuarters } from './quarters';
import { reattach, rejoin, release } from './rejoining';
import { OPTIONS_BY_TASK, postOf, postOption } from './tasks';

// A commander's night. Each concern returns true if it has settled what the unit does next.

type Concern = (context: Context, commander: Commander) => boolean;

/** About how many days a unit stays where a plan has brought it. */
const STAY_DAYS: Record<Purpose, number> = {
  ...{ attack: 6, take: 18, raid: 20, patrol: 16, post: 3 },
  ...{ hide: 20, rest: 12, quarters: 10, forage: 0, rejoin: 0 },
};
/** In winter, even a unit that keeps the field stays this many times as long. */
const WINTER_SLOWNESS = 3;
/** A unit stands against an enemy who seems this many times as strong. In a town it has more to lose. */
const NERVE = { inTheOpen: 2, inTown: 3.5 };
const IDLE_DAYS = 4;
/** A garrison at its post has less to think about. */
const IDLE_DAYS_AT_POST = 12;
const SEARCH_PAUSE_DAYS = 75;
/** Raiders do not come back to a town while it has nothing left to take. */
const PLUNDERED_DAYS = 150;

function chooses(context: Context, commander: Commander, options: Option[]): boolean {
  return choosePlan(context, commander, options) === 'chosen';
}

/** Whether the unit has orders to stand where it is, whatever comes. */
function standsFast(commander: Commander): boolean {
  const { unit, orders } = commander;
  const isStatic = orders.task === 'garrison' || (orders.task === 'hold' && !orders.forage);
  return isStatic && sameHex(postOf(commander) ?? unit.at, unit.at);
}

/** Whether the unit must keep its hex, even if some of its men have to be fed elsewhere. */
function isTied({ campaign }: Context, commander: Commander): boolean {
  const { unit, orders } = commander;
  const isAtPost = !OPTIONS_BY_TASK[orders.task] && sameHex(postOf(commander), unit.at);
  return isAtPost || garrisonOwed(campaign, unit) > 0;
}

function isInFriendlyTown({ picture, unit }: Commander): boolean {
  return picture.isFriend(townAt(picture.known, unit.at)?.holder ?? null);
}

/** Goes on with its march, or gives it up and says why. */
const marchOn: Concern = (context, commander) => {
  const { picture, unit } = commander;
  const { march, memory } = unit;
  if (!march?.own) return !!march;
  const force = new Force(picture.known, [unit]);
  // A march in a file from before commanders had a memory has no plan.
  const plan = memory.plan ?? {
    name: 'March on',
    purpose: 'post',
    target: march.via.at(-1) ?? unit.at,
  };
  const isPassing = plan.purpose === 'patrol';
  const why =
    (isPassing ? null : objectionTo(picture, force, plan)) ??
    keepGoing(context, picture, force, plan);
  if (!why) return true;
  unit.march = memory.plan = memory.waitsUntil = null;
  if (why.cause === 'done') return false;
  logGivingUp(context, commander, plan.name, why);
  // A unit that has been kept from its post does not try again for a year, unless it is freed.
  const days = plan.purpose === 'post' ? daysInYear(picture.known) : SHUN_DAYS;
  shun(picture.known, unit, plan.target, days);
  return false;
};

/** Notes the end of a march, and how long to stay. */
function arrive({ picture, unit }: Commander): void {
  const { known } = picture;
  const { memory } = unit;
  if (!memory.plan) return;
  const { purpose, target } = memory.plan;
  const luck = hashFraction(`${known.seed} ${known.date} ${unit.id}`);
  const isThere = sameHex(target, unit.at) || purpose === 'patrol';
  const days =
    STAY_DAYS[purpose] * (0.6 + 0.8 * luck) * (picture.season.isWinter ? WINTER_SLOWNESS : 1);
  wait(picture, unit, isThere ? Math.round(days) : 0);
  if (purpose === 'raid' || purpose === 'attack')
    shun(known, unit, target, purpose === 'raid' ? PLUNDERED_DAYS : known.settings.fadeDays);
  if (purpose === 'patrol') memory.searchesAgain = addDays(known.date, SEARCH_PAUSE_DAYS);
  memory.plan = null;
}

/** A guard that has been driven from its town is a guard no longer, and will go back to its unit. */
function giveUpLostTown(context: Context, commander: Commander): void {
  const { picture, unit, orders } = commander;
  if (orders.task !== 'garrison' || !unit.memory.detachedFrom || !orders.post) return;
  const { post } = orders;
  if (sameHex(unit.at, post) || isPaused(picture.known, unit)) return;
  const isReplaced = picture.army.at(post).some((other) => ordersOf(other)?.task === 'garrison');
  if (!isReplaced && picture.isFriend(townAt(picture.known, post)?.holder ?? null)) return;
  const plan = `Hold ${placeName(picture.known, post)}`;
  logGivingUp(context, commander, plan, { cause: 'post-lost' });
  release(context, commander);
  commander.orders = ordersOf(unit) ?? orders;
}

/** Falls back from a much stronger enemy, or after it has been driven back. */
const keepSafe: Concern = (context, commander) => {
  const { picture, unit } = commander;
  const { known } = picture;
  const threats = enemiesBeside(picture, unit.at);
  const isDrivenBack = isShaken(known, unit) && unit.memory.waitsUntil === null;
  if (!isDrivenBack && threats.length === 0) return false;
  const strength = sum(picture.army.at(unit.at), (each) => strengthOf(known.settings, each));
  const nerve = isInFriendlyTown(commander) ? NERVE.inTown : NERVE.inTheOpen;
  const isOutmatched = strengthIn(threats) > nerve * strength;
  if (standsFast(commander) || !(isDrivenBack || isOutmatched)) return false;
  // A unit on its way home has no better refuge than that.
  if (commander.orders.task === 'home' && !unit.memory.settled) return false;
  if (isDrivenBack) wait(picture, unit, STAY_DAYS.rest);
  if (!isOutmatched && isInFriendlyTown(commander)) return false;
  const why: Reason = isDrivenBack ? { cause: 'driven-back' } : becauseOf('stronger', threats);
  if (!chooses(context, commander, refuges(commander, why))) return false;
  if (isOutmatched && !unit.orders) shun(known, unit, unit.at, SHUN_DAYS);
  return true;
};

/** Looks for food if its hex cannot feed it and no line does. */
const keepFed: Concern = (context, commander) => {
  const { picture, unit, orders } = commander;
  const { known } = picture;
  const hasMarched = unit.trail.length > 0;
  if (!unit.cutOff && !hasMarched) return false;
  const isFixed = orders.task === 'hold' && !orders.winter;
  if (standsFast(commander) && (!unit.cutOff || isFixed)) return false;
  if (isPaused(known, unit) && (!unit.cutOff || unit.supplies >= 1)) return false;
  if (roomFinderFor(commander, picture.season.isWinter)(unit.at) >= unit.men) return false;
  // A hex that nearly feeds it will do while its supplies last.
  const isNearlyFed = supportOf(known, unit.at) >= 0.8 * unit.men && unit.supplies >= 1.5;
  if (isNearlyFed && !hasMarched && unit.encamped) return false;

  const isBound = orders.task === 'home' && !unit.memory.settled;
  const movesOn = (orders.task === 'raid' && !unit.memory.wintering) || isBound;
  if (movesOn && !isPaused(known, unit) && doTask(context, commander)) return true;
  if (findQuarters(context, commander, isTied(context, commander))) return true;
  return (
    orders.forage && unit.supplies < 1 && chooses(context, commander, foragingOptions(commander))
  );
};

/** Goes into quarters before winter, and stays in them until it is over. */
const seeWinterThrough: Concern = (context, commander) => {
  const { picture, unit, orders } = commander;
  const { memory } = unit;
  const wasWintering = memory.wintering;
  memory.wintering = (orders.winter || isDetached(commander)) && picture.season.isWinterNear;
  if (!memory.wintering) return false;
  if (orders.task === 'home' && !memory.settled && goToPost(context, commander)) return true;
  wait(picture, unit, 30);
  const room = roomFinderFor(commander)(unit.at);
  if (room < unit.men) findQuarters(context, commander, isTied(context, commander));
  else if (!wasWintering && !standsFast(commander))
    logDecision(context, commander, 'Go into winter quarters', { cause: 'winter' });
  return true;
};

function isDetached({ unit, orders }: Commander): boolean {
  return unit.memory.detachedFrom !== null && orders.task !== 'garrison';
}

/** A detachment goes back to its unit, and the unit waits for it. */
const gather: Concern = (context, commander) => {
  const { picture, unit } = commander;
  if (!unit.memory.detachedFrom && !unit.orders && OPTIONS_BY_TASK[commander.orders.task])
    reattach(commander);
  if (isDetached(commander)) return rejoin(context, commander, { cause: 'rejoining' });
  return awaitsDetachments(picture, unit);
};

/** A unit that is too small to leave a garrison is the garrison. */
const holdTown: Concern = ({ campaign }, { unit }) => garrisonOwed(campaign, unit) > 0;

const refill: Concern = (context, commander) =>
  isUnderStrength(commander) &&
  !['garrison', 'home', 'hold'].includes(commander.orders.task) &&
  chooses(context, commander, recruitingOptions(commander));

/** Marches to its post. If that is lost or out of reach, it says so and finds a friendly town. */
const goToPost: Concern = (context, commander) => {
  const { picture, unit, orders } = commander;
  const { known, isEnemy, isFriend } = picture;
  const { memory } = unit;
  const option = postOption(commander);
  if (!option) return false;
  const force = new Force(known, [unit]);
  const holder = townAt(known, option.target)?.holder ?? null;
  const isFree = isFriend(holder) && isSafe(picture, force, option.target);
  if (isFree)
    memory.shunned = memory.shunned.filter(
      ({ at, until }) => !sameHex(at, option.target) || until <= addDays(known.date, SHUN_DAYS),
    );

  if (!shuns(known, unit, option.target)) {
    const isLost =
      isEnemy(holder) && (memory.settled || !['garrison', 'hold'].includes(orders.task));
    const objection = isLost ? ({ cause: 'fallen' } as const) : objectionTo(picture, force, option);
    const outcome = objection ? null : choosePlan(context, commander, [option]);
    if (outcome === 'chosen') return true;
    if (objection) shun(known, unit, option.target, daysInYear(known));
    const why = objection ?? { cause: outcome ?? 'no-way' };
    if (memory.stuck !== why.cause) logGivingUp(context, commander, option.name(), why);
    memory.stuck = why.cause;
  }
  if (isInFriendlyTown(commander) || !isEnemy(holder)) return false;
  return chooses(context, commander, refuges(commander, { cause: 'post-lost' }));
};

const doTask: Concern = (context, commander) => {
  const options = OPTIONS_BY_TASK[commander.orders.task]?.(commander) ?? [];
  return chooses(context, commander, options) || goToPost(context, commander);
};

/** What a commander leaves until his wait is over. */
const ROUTINE = [seeWinterThrough, gather, holdTown, refill, doTask];

/** Whether only an enemy could give this unit's commander anything to decide tonight. */
export function isAtRest(campaign: Campaign, unit: PlacedUnit): boolean {
  const { march, memory, cutOff, trail } = unit;
  return !march && !memory.plan && !cutOff && trail.length === 0 && isWaiting(campaign, unit);
}

export function decide(context: Context, commander: Commander): void {
  const { picture, unit } = commander;
  const { known } = picture;
  if (marchOn(context, commander)) return;
  arrive(commander);
  giveUpLostTown(context, commander);
  if (!unit.memory.settled && sameHex(postOf(commander), unit.at))
    Object.assign(unit.memory, { settled: true, stuck: null });
  if (isPaused(known, unit)) {
    keepFed(context, commander);
    return;
  }
  if (keepSafe(context, commander) || keepFed(context, commander) || isWaiting(known, unit)) return;
  for (const concern of ROUTINE) if (concern(context, commander)) break;
  if (!unit.march && !isWaiting(known, unit))
    wait(picture, unit, standsFast(commander) ? IDLE_DAYS_AT_POST : IDLE_DAYS);
}
