import { sameHex } from '../../hex';
import { sortBy } from '../../util';
import { addDays } from '../calendar';
import { log } from '../context';
import type { Context } from '../context';
import type { Faction } from '../model/faction';
import { journalRefOf } from '../model/journal-parts';
import type { Reason } from '../model/reason';
import type { Aim, OperationKind } from '../model/staff';
import type { PlacedUnit } from '../model/unit';
import { pickOfThree } from '../orders/choose-plan';
import { isPaused, isShaken } from '../orders/commander';
import { awaitsDetachments } from '../orders/detachments';
import { garrisonOwed } from '../orders/duties';
import { Force } from '../orders/force';
import { isUnderStrength, recruitingOptions } from '../orders/needs';
import type { Picture } from '../orders/picture';
import { wayThrough } from '../orders/ways';
import { menIn } from '../units';
import { stageEnds } from './conduct';
import { repulseAt } from './experience';
import { distanceToNearest } from './frontier';
import { objectivesOf } from './objectives';
import type { Objective } from './objectives';
import { fieldUnits, hasEscaped, unitsHoldingCities } from './postings';
import { isHeld, taskForceFor } from './task-force';
import type { TaskForce } from './task-force';

// Drawing up three operations, each with the force to win it, and rolling for one.

type Draft = Objective & TaskForce;

const MOST_TRIED = 8;
/** An operation that costs this much more than the best is not a real choice. */
const MARGIN = 8;
const RETRY_DAYS = 20;

function freeUnits({ campaign }: Context, picture: Picture): PlacedUnit[] {
  const { known } = picture;
  const holding = unitsHoldingCities(picture);
  return fieldUnits(picture).filter((unit) => {
    const { staffOrders: orders, memory, hungry } = unit;
    const isBusy = (memory.plan && memory.plan.purpose !== 'post') || isPaused(known, unit);
    if (!orders || isBusy || hungry || isShaken(known, unit) || holding.includes(unit))
      return false;
    if (garrisonOwed(campaign, unit) > 0 || awaitsDetachments(picture, unit)) return false;
    const commander = { picture, unit, orders };
    return !isUnderStrength(commander) || recruitingOptions(commander).length === 0;
  });
}

/** Everyone goes, each by his own way. */
function escapingForce(picture: Picture, objective: Objective): TaskForce | 'weak' | 'far' {
  const { known } = picture;
  const [first, ...rest] = fieldUnits(picture).filter((unit) => !hasEscaped(unit));
  if (!first) return 'weak';
  const { target } = objective;
  const way = wayThrough(picture, new Force(known, [first]), [target], true);
  return way || sameHex(first.at, target) ? { units: [first, ...rest], rally: target } : 'far';
}

/** A staff that is holding a place leaves off only for something else, and holds none in winter. */
function isOpenTo({ season }: Picture, { operation }: Faction, kind: OperationKind): boolean {
  const isPassive = kind === 'guard' || kind === 'relieve';
  if (isPassive && season.isWinterNear) return false;
  return !operation || (kind !== 'guard' && kind !== operation.kind);
}

/** Starts an operation, or returns the reason why there is none to start. */
export function drawUp(
  context: Context,
  picture: Picture,
  faction: Faction,
  aim: Aim,
): Reason | null {
  const { known } = picture;
  const { staff } = faction;
  staff.shelved = staff.shelved.filter(({ until }) => until > known.date);
  const free = aim.goal === 'escape' ? fieldUnits(picture) : freeUnits(context, picture);
  const isConsolidating = (staff.advances ?? '') > known.date;
  const all = objectivesOf(picture, faction, aim).filter(({ kind }) =>
    isOpenTo(picture, faction, kind),
  );
  if (all.length === 0) return { cause: aim.goal === 'defend' ? 'no-threat' : 'no-target' };
  if (free.length === 0) return { cause: 'no-units' };

  const isShelved = ({ target }: Objective): boolean =>
    staff.shelved.some(({ at, opposition }) => opposition === null && sameHex(at, target));
  const fromFreeUnits = distanceToNearest(picture, free);
  const objectives = all
    .filter((objective) => !isShelved(objective) && !(isConsolidating && objective.kind === 'take'))
    .map((objective): Objective => {
      const repulse = isHeld(objective) ? 0 : repulseAt(picture, staff, objective.target);
      return {
        ...objective,
        opposition: Math.max(objective.opposition, repulse),
        cost: objective.cost + fromFreeUnits(objective.target) / 2,
        why: () =>
          picture.season.isWinterNear && aim.goal !== 'escape'
            ? { cause: 'sortie' }
            : repulse > 0
              ? { cause: 'repulsed' }
              : objective.why(),
      };
    });
  const drafts: Draft[] = [];
  let tried = 0;
  for (const objective of sortBy(objectives, ({ cost }) => cost)) {
    const isWorse = drafts[0] && objective.cost > drafts[0].cost + MARGIN;
    if (drafts.length === 3 || tried === MOST_TRIED || isWorse) break;
    const force =
      objective.kind === 'escape'
        ? escapingForce(picture, objective)
        : taskForceFor(picture, free, objective);
    if (force === 'weak') continue;
    tried++;
    if (force !== 'far') drafts.push({ ...objective, ...force });
    else if (objective.kind !== 'relieve')
      staff.shelved.push({
        at: objective.target,
        until: addDays(known.date, RETRY_DAYS),
        opposition: null,
      });
  }
  const [best, ...others] = drafts;
  if (!best) return { cause: isConsolidating ? 'consolidating' : 'too-weak' };

  const { picked, roll } = pickOfThree(context, faction.id, [best, ...others]);
  const { kind, target, rally, units } = picked;
  const why = picked.why();
  const isGathered = sameHex(rally, target) || units.every(({ at }) => sameHex(at, rally));
  faction.operation = {
    ...{ kind, target, rally, why },
    units: units.map(({ id }) => id),
    stage: isGathered ? 'marching' : 'gathering',
    until: stageEnds(picture, units, isGathered ? target : rally),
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
