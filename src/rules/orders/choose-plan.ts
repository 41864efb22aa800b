import type { Hex } from '../../hex';
import { addDays } from '../calendar';
import type { Day } from '../calendar';
import { log } from '../context';
import type { Context } from '../context';
import { hashFraction, roll } from '../dice';
import { townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import { journalRefOf } from '../model/journal-parts';
import { marchAlong } from '../model/unit';
import { logDeparture } from '../movement/march';
import { arrivalOf } from '../movement/pace';
import { planIndexForRoll } from '../movement/plans';
import { preferredRoute, suggestPlans } from '../movement/suggestions';
import { leaveGarrison } from './duties';
import { nearWinterDay } from './needs';
import type { Objective, OrderedUnit } from './surroundings';

/**
 * Makes the unit wait until `wanted`, or until it is time to seek winter quarters if its orders ask
 * for that.
 */
export function waitUntil(campaign: Campaign, { orders }: OrderedUnit, wanted: Day): void {
  const wakes = orders.winter && !nearWinterDay(campaign, campaign.date);
  let until = campaign.date;
  while (until < wanted && !(wakes && nearWinterDay(campaign, until))) until = addDays(until, 1);
  orders.restUntil = until;
}

type RoutedObjective = Objective & { route: Hex[]; roads: boolean };

const WAITS: RoutedObjective[] = [
  { name: 'Wait a day or two', via: [], route: [], roads: false, stay: 2 },
  { name: 'Wait a week', via: [], route: [], roads: false, stay: 7 },
];

/** The first three objectives that have a route. */
function withRoutes(
  campaign: Campaign,
  unit: OrderedUnit,
  objectives: Objective[],
): RoutedObjective[] {
  const routed: RoutedObjective[] = [];
  for (const objective of objectives.slice(0, 6)) {
    const way = routed.length < 3 && preferredRoute(campaign, unit, objective.via);
    if (way && way.route.length > 0) routed.push({ ...objective, ...way });
  }
  return routed;
}

function otherRoutes(
  campaign: Campaign,
  unit: OrderedUnit,
  { name, via: [goal, more], stay }: Objective,
): Objective[] {
  const ways = goal && !more ? suggestPlans(campaign, unit, goal).slice(1) : [];
  return ways.map((way) => ({
    name: `${name}, ${way.name.replace('By', 'by')}`,
    via: way.via,
    stay,
  }));
}

/**
 * Makes three plans and picks one with a D6. With fewer than three objectives, other routes and
 * then waiting fill the gaps. Returns false if no objective can be reached.
 */
export function choosePlan(context: Context, unit: OrderedUnit, objectives: Objective[]): boolean {
  const { campaign } = context;
  const plans = withRoutes(campaign, unit, objectives);
  if (!plans[0]) return false;
  if (plans.length < 3)
    plans.push(...withRoutes(campaign, unit, otherRoutes(campaign, unit, plans[0])));
  const three = [...plans, ...WAITS].slice(0, 3);

  // The GM's typed dice are for battles, mutinies and revolts, so these rolls are always automatic.
  const autoRolled = { ...context, dice: { ...context.dice, typed: [], ask: false } };
  const dice = roll(autoRolled, { die: 'D6', purpose: 'plan', subject: unit.id, prompt: '' });
  const { via, route, roads, stay } = three[planIndexForRoll(dice.total)] ?? plans[0];
  log(context, {
    kind: 'planned',
    at: unit.at,
    unit: journalRefOf(unit),
    plans: three.map(({ name }) => name),
    roll: dice,
  });
  if (route.length > 0) {
    leaveGarrison(autoRolled, unit);
    // A unit on its own march takes only the towns in `takes`, and passes through all others. List
    // only those that it means to hold or plunder.
    const takes = via.flatMap((hex) => townAt(campaign, hex)?.id ?? []);
    unit.march = { ...marchAlong(route), via: [...via], roads, own: true, takes };
    logDeparture(context, [unit]);
  }
  const days = Math.round(
    stay * (0.6 + 0.8 * hashFraction(`${campaign.seed} ${campaign.date} ${unit.id}`)),
  );
  waitUntil(campaign, unit, addDays(arrivalOf(campaign, [unit])?.date ?? campaign.date, days));
  return true;
}
