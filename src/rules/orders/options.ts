import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { takeLowest } from '../../util';
import type { Purpose } from '../model/memory';
import type { Reason } from '../model/reason';
import type { CommanderPlan } from './army';
import { shuns } from './commander';
import type { Commander } from './commander';

// A commander tries only his few cheapest options, so the others need never be worked out.

/** Something that a commander might do. It is put into words only if it gets into the journal. */
export interface Option {
  name: () => string;
  purpose: Purpose;
  target: Hex;
  why: () => Reason;
  /** How much he would rather do something else, in hexes of marching. */
  cost: number;
  /** Where the march ends, if that is not the target. */
  returnsTo?: Hex;
  /** The hungry nights that it is worth. */
  hunger?: number;
}

export interface Place {
  at: Hex;
}

/** The most options for which a commander searches for a way in one night. */
export const MOST_TRIED = 6;

/** The plans of the units that are about to march from the commander's hex. */
export function plansOfComrades({ picture, unit }: Commander): CommanderPlan[] {
  const plans: CommanderPlan[] = [];
  for (const { march, memory } of picture.army.at(unit.at))
    if (march && memory.plan) plans.push(memory.plan);
  return plans;
}

/**
 * Of many places, those that he might come to try: the cheapest, and any that a comrade is going
 * to. `cost` is infinite for one that will not do, and is asked only where the quicker `leastCost`
 * leaves the place a chance.
 */
export function shortlist<Each extends Place>(
  commander: Commander,
  places: readonly Each[],
  leastCost: (place: Each) => number,
  cost: (place: Each) => number,
): Each[] {
  // The places that he shuns are dropped later, so the list has room for them too.
  const length = MOST_TRIED + commander.unit.memory.shunned.length;
  const cheapest = takeLowest(places, length, cost, leastCost);
  const plans = plansOfComrades(commander);
  if (plans.length === 0) return cheapest;
  const isShared = (place: Each): boolean =>
    plans.some(({ target }) => sameHex(target, place.at)) && cost(place) < Infinity;
  return places.filter((place) => cheapest.includes(place) || isShared(place));
}

/** Whether he has so many better options that he would try none with this purpose and cost. */
export function crowdOut(
  commander: Commander,
  options: Option[],
  purpose: Purpose,
  cost: number,
): boolean {
  const { picture, unit } = commander;
  const better = options.filter(
    (option) => option.cost <= cost && !shuns(picture.known, unit, option.target),
  );
  return (
    better.length >= MOST_TRIED &&
    !plansOfComrades(commander).some((plan) => plan.purpose === purpose)
  );
}
