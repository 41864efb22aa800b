import { addDays } from '../calendar';
import type { Context } from '../context';
import type { Campaign } from '../model/campaign';
import { cancelMarches } from '../movement/step';
import { gatherStragglers } from '../stragglers';
import { spentUntil } from '../supply/support';
import { choosePlan, waitUntil } from './choose-plan';
import { actInTown } from './duties';
import {
  campaignInNearWinter,
  foragingObjectives,
  quartersObjectives,
  recruitingObjectives,
} from './needs';
import { surroundingsOf, isUnderOrders } from './surroundings';
import type { Objective, OrderedUnit, Surroundings } from './surroundings';
import { OBJECTIVES_BY_TASK } from './tasks';

/** A unit with nothing to do plans again after this many days. */
const IDLE_DAYS = 5;

function isResting({ date }: Campaign, unit: OrderedUnit): boolean {
  return (unit.orders.restUntil ?? '') > date;
}

/** The unit's possible objectives, with needs before its task. Null if it need not plan tonight. */
function objectivesOf(surroundings: Surroundings): Objective[] | null {
  const { campaign, unit } = surroundings;
  const { task, winter, forage: livesOffTheLand } = unit.orders;
  const season = winter ? campaignInNearWinter(campaign) : null;
  const mustStay = (task === 'hold' || task === 'garrison') && !livesOffTheLand;

  if (season) return quartersObjectives(surroundings, season, 'Winter');
  if (unit.cutOff && unit.supplies < 1 && !mustStay) {
    // Raiders get food by raiding. Other units look for a place that can feed them.
    const objectives =
      task === 'raid' ? [] : quartersObjectives(surroundings, campaign, 'Find food');
    if (objectives.length > 0) return objectives;
    if (spentUntil(campaign, unit.at) || unit.hungry) {
      return [
        ...OBJECTIVES_BY_TASK[task](surroundings).slice(0, 2),
        ...(livesOffTheLand ? foragingObjectives(surroundings) : []),
      ];
    }
  }
  if (isResting(campaign, unit)) return null;
  const recruiting = task === 'garrison' ? [] : recruitingObjectives(surroundings);
  return recruiting.length > 0 ? recruiting : OBJECTIVES_BY_TASK[task](surroundings);
}

/**
 * Whether the unit is halted by an enemy that it will not attack, or is too hungry to keep waiting
 * for the GM to fight the battle.
 */
function isStuck({ unit, open }: Surroundings): boolean {
  const next = unit.march?.halted && unit.march.route[0];
  return !!next && (!open(next) || unit.hungry);
}

/**
 * The last step of the night: each unit under standing orders makes a new plan if it is idle or
 * stuck.
 */
export function makeNewPlans(context: Context): void {
  const { campaign } = context;
  for (const unit of campaign.units.filter(isUnderOrders)) {
    if (unit.march && !(unit.march.halted && unit.march.own)) continue;
    if (unit.march) {
      if (!isStuck(surroundingsOf(campaign, unit))) continue;
      cancelMarches(context, [unit]);
      unit.orders.restUntil = null;
    }
    if (unit.men < (unit.orders.recruitTo ?? 0)) gatherStragglers(context, unit);
    actInTown(context, unit);
    if (isResting(campaign, unit) && !unit.cutOff) continue;
    const objectives = objectivesOf(surroundingsOf(campaign, unit));
    if (objectives && !choosePlan(context, unit, objectives) && !isResting(campaign, unit)) {
      waitUntil(campaign, unit, addDays(campaign.date, IDLE_DAYS));
    }
  }
}
