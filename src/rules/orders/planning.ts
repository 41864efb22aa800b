import type { Hex } from '../../hex';
import { addDays } from '../calendar';
import type { Day } from '../calendar';
import type { Order } from '../commands';
import { log } from '../context';
import type { Context } from '../context';
import { fractionOf, roll } from '../dice';
import { requireOnMap } from '../ground';
import type { Campaign } from '../model/campaign';
import { nameOf } from '../model/events';
import { marchAlong } from '../model/unit';
import { logDeparture } from '../movement/march';
import { arrivalOf } from '../movement/pace';
import { planPicked, preferredRoute, suggestPlans } from '../movement/plans';
import { cancelMarches } from '../movement/step';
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

/** A unit that is to seek winter quarters does not sleep past the day for that. */
function rest(campaign: Campaign, { orders }: OrderedUnit, wanted: Day): void {
  const wakes = orders.winter && !comingWinter(campaign);
  let until = campaign.date;
  while (until < wanted && !(wakes && comingWinter({ ...campaign, date: until })))
    until = addDays(until, 1);
  orders.restUntil = until;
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

type Course = Idea & { route: Hex[]; roads: boolean };

const WAITS: Course[] = [
  { name: 'Wait a day or two', via: [], route: [], roads: false, stay: 2 },
  { name: 'Wait a week', via: [], route: [], roads: false, stay: 7 },
];

/** The first three ideas that have a route. */
function feasible(campaign: Campaign, unit: OrderedUnit, ideas: Idea[]): Course[] {
  const courses: Course[] = [];
  for (const idea of ideas.slice(0, 6)) {
    const way = courses.length < 3 && preferredRoute(campaign, unit, idea.via);
    if (way && way.route.length > 0) courses.push({ ...idea, ...way });
  }
  return courses;
}

function otherWays(
  campaign: Campaign,
  unit: OrderedUnit,
  { name, via: [goal, more], stay }: Idea,
): Idea[] {
  const ways = goal && !more ? suggestPlans(campaign, unit, goal).slice(1) : [];
  return ways.map((way) => ({
    name: `${name}, ${way.name.replace('By', 'by')}`,
    via: way.via,
    stay,
  }));
}

/** Three plans and a D6. A commander short of ideas thinks of other ways to go, or of waiting. */
function choose(context: Context, unit: OrderedUnit, ideas: Idea[]): boolean {
  const { campaign } = context;
  const plans = feasible(campaign, unit, ideas);
  if (!plans[0]) return false;
  if (plans.length < 3)
    plans.push(...feasible(campaign, unit, otherWays(campaign, unit, plans[0])));
  const three = [...plans, ...WAITS].slice(0, 3);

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
  rest(campaign, unit, addDays(arrivalOf(campaign, [unit])?.date ?? campaign.date, days));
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
