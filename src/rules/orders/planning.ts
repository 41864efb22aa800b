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

/** A unit with nothing to do looks round again after this many days. */
const IDLE_DAYS = 5;

function isResting({ date }: Campaign, unit: OrderedUnit): boolean {
  return (unit.orders.restUntil ?? '') > date;
}

/** Needs come before the task. Null means that the unit has no cause to think tonight. */
function ideasOf(view: Survey): Idea[] | null {
  const { campaign, unit } = view;
  const { task, winter, forage: livesOffTheLand } = unit.orders;
  const season = winter ? comingWinter(campaign) : null;
  const tiedDown = (task === 'hold' || task === 'garrison') && !livesOffTheLand;

  if (season) return quarters(view, season, 'Winter');
  if (unit.cutOff && unit.supplies < 1 && !tiedDown) {
    // Raiders feed on their task; others look for a place that will keep them.
    const ideas = task === 'raid' ? [] : quarters(view, campaign, 'Find food');
    if (ideas.length > 0) return ideas;
    if (spentUntil(campaign, unit.at) || unit.hungry) {
      return [...IDEAS_FOR[task](view).slice(0, 2), ...(livesOffTheLand ? freshGround(view) : [])];
    }
  }
  if (isResting(campaign, unit)) return null;
  const recruiting = task === 'garrison' ? [] : recruitingGrounds(view);
  return recruiting.length > 0 ? recruiting : IDEAS_FOR[task](view);
}

/** Halted by an enemy that it will not attack, or too hungry to go on waiting for the GM's word. */
function isThwarted({ unit, open }: Survey): boolean {
  const next = unit.march?.halted && unit.march.route[0];
  return !!next && (!open(next) || unit.hungry);
}

/** The last step of the night: each unit on standing orders that is done or thwarted plans anew. */
export function makeNewPlans(context: Context): void {
  const { campaign } = context;
  for (const unit of campaign.units.filter(underOrders)) {
    if (unit.march && !(unit.march.halted && unit.march.own)) continue;
    if (unit.march) {
      if (!isThwarted(survey(campaign, unit))) continue;
      cancelMarches(context, [unit]);
      unit.orders.restUntil = null;
    }
    settleIn(context, unit);
    if (isResting(campaign, unit) && !unit.cutOff) continue;
    const ideas = ideasOf(survey(campaign, unit));
    if (ideas && !choose(context, unit, ideas) && !isResting(campaign, unit)) {
      rest(campaign, unit, addDays(campaign.date, IDLE_DAYS));
    }
  }
}
