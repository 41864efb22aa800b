import type { Hex } from '../../hex';
import type { Moment } from '../calendar';
import { Refusal, trialContext } from '../context';
import type { Campaign } from '../model/campaign';
import { marchAlong } from '../model/unit';
import { requireObedient } from '../mutiny/factor';
import { requirePlaced, unitById } from '../units';
import { planMarch } from './march';
import { arrivalOf, progressKept } from './pace';
import type { Plan } from './suggestions';

/** The march that a plan would give if the die picked it, or why it cannot be carried out. */
export type PlanPreview = { route: Hex[]; arrives: Moment | null } | { refusal: string };

/** `found` is the plan's route, if that has already been searched for. */
export function previewPlan(
  campaign: Campaign,
  code: string,
  { via, roads }: Plan,
  found?: Hex[],
): PlanPreview {
  try {
    const [context, unit] = [trialContext(campaign), requirePlaced(unitById(campaign, code))];
    requireObedient(context, [unit]);
    const route = found ?? planMarch(context, unit, via, roads).route;
    const march = { ...marchAlong(route), progress: progressKept(campaign, unit, route) };
    return { route, arrives: arrivalOf(campaign, [{ ...unit, march }]) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
