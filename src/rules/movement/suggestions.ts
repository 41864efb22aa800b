import { hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { maxOf, sortBy } from '../../util';
import type { Campaign } from '../model/campaign';
import type { PlacedUnit } from '../model/unit';
import { areAlike, placeName } from '../places';
import { mediumOf } from './medium';
import { routeFor } from './routes';
import { isRoadShortEnough, isRoadSurelyShortEnough, sketchDetours } from './sketches';
import type { Sketch, Sketches } from './sketches';

// Route suggestions, for a GM who asks for three plans. Many routes are sketched, and only the most
// promising are planned as a march would be.

export interface Plan {
  name: string;
  via: Hex[];
  roads: boolean;
}

/** A plan, and the route that a march on it would take. */
export type Suggestion = Plan & { route: Hex[] };

type Planned = Sketch & { route: Hex[] };
type Chosen = [first: Planned, ...detours: Planned[]];

/** Added to the score of a route that does not keep to the roads. */
const ACROSS_COUNTRY = 0.7;
/** A route with no worse a score is taken without a look at those that leave the road more. */
const GOOD_SCORE = 0.5;
/** A sketch is planned only if its score promises to beat the best so far by this much. */
const LEAST_GAIN = 0.03;
/** The most sketches of each kind that are planned, in the search for one plan. */
const MOST_PLANNED = 12;

function planThrough(campaign: Campaign, unit: PlacedUnit, via: Sketch['via']): Planned | null {
  function plan(roads: boolean): Planned | null {
    const route = routeFor(campaign, unit, via, roads);
    return route?.length ? { via, roads, route, keys: route.map(hexKey) } : null;
  }
  if (mediumOf(campaign.settings, unit) !== 'land') return plan(false);
  const byRoad = plan(true);
  if (!byRoad || isRoadSurelyShortEnough(campaign, unit.at, byRoad)) return byRoad;
  const direct = plan(false);
  return direct && !isRoadShortEnough(byRoad, direct.keys.length) ? direct : byRoad;
}

/**
 * A route's score is the share of it that lies on a chosen route, plus the share by which it is longer
 * than the first. Lower is better. It is infinite if the route visits a hex twice, or is nothing new.
 */
function scorer(chosen: Chosen): (route: Sketch) => number {
  const taken = chosen.map(({ keys }) => new Set(keys));
  return ({ roads, keys }) => {
    const overlap = maxOf(taken, (set) => keys.filter((key) => set.has(key)).length) / keys.length;
    if (overlap === 1 || new Set(keys).size < keys.length) return Infinity;
    const detour = keys.length / chosen[0].keys.length - 1;
    return overlap + detour + (roads ? 0 : ACROSS_COUNTRY);
  };
}

/** The best route to add to those chosen. It does not turn at much the same place as one of them. */
function nextPlan(
  campaign: Campaign,
  unit: PlacedUnit,
  { byRoad, others }: Sketches,
  chosen: Chosen,
): Planned | null {
  const scoreOf = scorer(chosen);
  let [best, bestScore]: [Planned | null, number] = [null, Infinity];
  function consider(sketches: Sketch[]): void {
    const scored = sketches.map((sketch) => ({ via: sketch.via, score: scoreOf(sketch) }));
    let tried = 0;
    for (const { via, score } of sortBy(scored, (each) => each.score)) {
      if ((best && score >= bestScore - LEAST_GAIN) || tried === MOST_PLANNED) return;
      if (chosen.slice(1).some((detour) => areAlike(campaign, detour.via[0], via[0]))) continue;
      tried++;
      const planned = planThrough(campaign, unit, via);
      const trueScore = planned ? scoreOf(planned) : Infinity;
      if (trueScore < bestScore) [best, bestScore] = [planned, trueScore];
    }
  }
  consider(byRoad);
  if (bestScore > GOOD_SCORE) consider(others());
  return best;
}

function planName(campaign: Campaign, via: Sketch['via']): string {
  return `${via.length > 1 ? 'By way of' : 'Straight to'} ${placeName(campaign, via[0])}`;
}

/** Up to three routes to a hex, overlapping as little as possible. */
export function suggestPlans(campaign: Campaign, unit: PlacedUnit, to: Hex): Suggestion[] {
  const first = planThrough(campaign, unit, [to]);
  if (!first) return [];
  const sketches = sketchDetours(campaign, unit, to, 2 * first.keys.length + 8);
  const chosen: Chosen = [first];
  while (chosen.length < 3) {
    const next = nextPlan(campaign, unit, sketches, chosen);
    if (!next) break;
    chosen.push(next);
  }
  return chosen.map(({ via, roads, route }) => ({
    name: planName(campaign, via),
    via,
    roads,
    route,
  }));
}
