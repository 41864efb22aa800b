import { addDays } from '../calendar';
import type { Context } from '../context';
import type { Campaign } from '../model/campaign';
import { cancelMarches } from '../movement/step';
import { spentUntil } from '../supply/support';
import { choose, rest } from './choosing';
import { settleIn } from './duties';
import { comingWinter, freshGround, quarters, recruitingGrounds } from './needs';
import { survey, underOrders } from './survey';
import type { Idea, OrderedUnit, Survey } from './survey';
import { IDEAS_FOR } from './tasks';

/** A unit with nothing to do plans again after this many days. */
const IDLE_DAYS = 5;

function isResting({ date }: Campaign, unit: OrderedUnit): boolean {
  return (unit.orders.restUntil ?? '') > date;
}

/** The unit's possible objectives, with needs before its task. Null if it need not plan tonight. */
function objectivesOf(surroundings: Survey): Idea[] | null {
  const { campaign, unit } = surroundings;
  const { task, winter, forage: livesOffTheLand } = unit.orders;
  const season = winter ? comingWinter(campaign) : null;
  const mustStay = (task === 'hold' || task === 'garrison') && !livesOffTheLand;

  if (season) return quarters(surroundings, season, 'Winter');
  if (unit.cutOff && unit.supplies < 1 && !mustStay) {
    // Raiders get food by raiding. Other units look for a place that can feed them.
    const objectives = task === 'raid' ? [] : quarters(surroundings, campaign, 'Find food');
    if (objectives.length > 0) return objectives;
    if (spentUntil(campaign, unit.at) || unit.hungry) {
      return [
        ...IDEAS_FOR[task](surroundings).slice(0, 2),
        ...(livesOffTheLand ? freshGround(surroundings) : []),
      ];
    }
  }
  if (isResting(campaign, unit)) return null;
  const recruiting = task === 'garrison' ? [] : recruitingGrounds(surroundings);
  return recruiting.length > 0 ? recruiting : IDEAS_FOR[task](surroundings);
}

/**
 * Whether the unit is halted by an enemy that it will not attack, or is too hungry to keep waiting
 * for the GM to fight the battle.
 */
function isStuck({ unit, open }: Survey): boolean {
  const next = unit.march?.halted && unit.march.route[0];
  return !!next && (!open(next) || unit.hungry);
}

/**
 * The last step of the night: each unit under standing orders makes a new plan if it is idle or
 * stuck.
 */
export function makeNewPlans(context: Context): void {
  const { campaign } = context;
  for (const unit of campaign.units.filter(underOrders)) {
    if (unit.march && !(unit.march.halted && unit.march.own)) continue;
    if (unit.march) {
      if (!isStuck(survey(campaign, unit))) continue;
      cancelMarches(context, [unit]);
      unit.orders.restUntil = null;
    }
    settleIn(context, unit);
    if (isResting(campaign, unit) && !unit.cutOff) continue;
    const objectives = objectivesOf(survey(campaign, unit));
    if (objectives && !choose(context, unit, objectives) && !isResting(campaign, unit)) {
      rest(campaign, unit, addDays(campaign.date, IDLE_DAYS));
    }
  }
}
