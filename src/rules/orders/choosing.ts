import type { Hex } from '../../hex';
import { addDays } from '../calendar';
import type { Day } from '../calendar';
import { log } from '../context';
import type { Context } from '../context';
import { fractionOf, roll } from '../dice';
import type { Campaign } from '../model/campaign';
import { nameOf } from '../model/journal-parts';
import { marchAlong } from '../model/unit';
import { logDeparture } from '../movement/march';
import { arrivalOf } from '../movement/pace';
import { planPicked } from '../movement/plans';
import { preferredRoute, suggestPlans } from '../movement/suggestions';
import { leaveGarrison } from './duties';
import { winterDay } from './needs';
import type { Idea, OrderedUnit } from './survey';

/** A unit that is to seek winter quarters does not sleep past the day for that. */
export function rest(campaign: Campaign, { orders }: OrderedUnit, wanted: Day): void {
  const wakes = orders.winter && !winterDay(campaign, campaign.date);
  let until = campaign.date;
  while (until < wanted && !(wakes && winterDay(campaign, until))) until = addDays(until, 1);
  orders.restUntil = until;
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
export function choose(context: Context, unit: OrderedUnit, ideas: Idea[]): boolean {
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
    unit.march = { ...marchAlong(route), via: [...via], roads, own: true };
    logDeparture(context, [unit]);
  }
  const days = Math.round(
    stay * (0.6 + 0.8 * fractionOf(`${campaign.seed} ${campaign.date} ${unit.id}`)),
  );
  rest(campaign, unit, addDays(arrivalOf(campaign, [unit])?.date ?? campaign.date, days));
  return true;
}
