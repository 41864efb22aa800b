import type { Hex } from '../../hex';
import { addDays } from '../calendar';
import type { Order } from '../commands';
import { log } from '../context';
import type { Context } from '../context';
import { fractionOf, roll } from '../dice';
import { friendly } from '../factions';
import { requireOnMap, townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import { nameOf } from '../model/events';
import { marchAlong } from '../model/unit';
import { logDeparture } from '../movement/march';
import { arrivalOf } from '../movement/pace';
import { planPicked, preferredRoute } from '../movement/plans';
import { cancelMarches } from '../movement/step';
import { encamp } from '../supply/land';
import { spentUntil } from '../supply/support';
import { unitsById } from '../units';
import { leaveGarrison, settleIn } from './duties';
import { comingWinter, freshGround, quarters, recruitingGrounds } from './needs';
import { survey, underOrders } from './survey';
import type { Idea, OrderedUnit, Survey } from './survey';
import { IDEAS_FOR } from './tasks';

/** A unit with nothing to do looks round again after this many days. */
const IDLE_DAYS = 5;

export function giveOrders(context: Context, { unit: ids, orders }: Order<'orders'>): void {
  if (orders?.post) requireOnMap(context.campaign, orders.post);
  const units = unitsById(context.campaign, ids);
  for (const unit of units) unit.orders = orders && { ...orders };
  log(context, { kind: 'orders', at: units[0]?.at ?? null, units: units.map(nameOf), orders });
}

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

/** Three plans and a D6. A commander short of ideas may also choose to wait. */
function choose(context: Context, unit: OrderedUnit, ideas: Idea[]): boolean {
  const { campaign } = context;
  const plans: (Idea & { route: Hex[]; roads: boolean })[] = [];
  for (const idea of ideas.slice(0, 6)) {
    const way = plans.length < 3 && preferredRoute(campaign, unit, idea.via);
    if (way && way.route.length > 0) plans.push({ ...idea, ...way });
  }
  if (!plans[0]) return false;
  const waiting = { name: 'Wait a day or two', via: [], route: [], roads: false, stay: 2 };
  const three = [plans[0], plans[1] ?? plans[0], plans[2] ?? (unit.cutOff ? plans[0] : waiting)];

  // Typed dice are for battles, mutinies and revolts; these are the unit's own.
  const own = { ...context, dice: { ...context.dice, typed: [], ask: false } };
  const dice = roll(own, { die: 'D6', purpose: 'plan', subject: unit.id, prompt: '' });
  const { via, route, roads, stay } = three[planPicked(dice.total)] ?? plans[0];
  log(context, {
    kind: 'planned',
    at: unit.at,
    unit: nameOf(unit),
    plans: three.map(({ name }) => name),
    roll: dice,
  });
  if (route.length > 0) {
    leaveGarrison(own, unit);
    unit.march = { ...marchAlong(route), via: [...via], roads };
    logDeparture(context, [unit]);
  }
  const days = Math.round(
    stay * (0.6 + 0.8 * fractionOf(`${campaign.seed} ${campaign.date} ${unit.id}`)),
  );
  unit.orders.restUntil = addDays(arrivalOf(campaign, [unit])?.date ?? campaign.date, days);
  return true;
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
    if (unit.march && !unit.march.halted) continue;
    const view = survey(campaign, unit);
    if (unit.march) {
      if (!isThwarted(view)) continue;
      cancelMarches(context, [unit]);
      unit.orders.restUntil = null;
    }
    settleIn(context, view);
    const ideas = ideasOf(view);
    if (ideas && !choose(context, unit, ideas) && !isResting(campaign, unit)) {
      unit.orders.restUntil = addDays(campaign.date, IDLE_DAYS);
    }
    if (
      !unit.march &&
      unit.cutOff &&
      unit.supplies < 1 &&
      !friendly(campaign, unit.faction, townAt(campaign, unit.at)?.holder ?? null)
    ) {
      encamp(context, { unit: unit.id });
    }
  }
}
