import type { Hex } from '../../hex';
import { placeName, routeFor, suggestPlans } from '../../rules';
import type { Campaign, PlacedUnit, Plan } from '../../rules';
import { pluralize } from '../../util';
import { fitHexes } from '../camera/framing';
import { dispatch } from '../campaign/dispatch';
import { notify } from '../notices';
import { useAppStore } from '../state';
import { changeMode } from './change-mode';
import { select } from './select';
import { findPlaced } from './selection';
import type { PlansDraft } from './selection';

export function draftPlans(unit: string): void {
  select({ kind: 'plans', unit, plans: [null, null, null], hidden: false });
}

export function changePlans(change: Partial<PlansDraft>): void {
  const { selection } = useAppStore.getState();
  if (selection.kind === 'plans')
    changeMode({ type: 'drop-tool' }, { selection: { ...selection, ...change } });
}

export function setPlan(index: number, plan: Plan | null): void {
  const { selection } = useAppStore.getState();
  if (selection.kind === 'plans') changePlans({ plans: selection.plans.with(index, plan) });
}

function suggestThree(campaign: Campaign, unit: PlacedUnit, goal: Hex): void {
  const suggested = suggestPlans(campaign, unit, goal);
  fitHexes([
    unit.at,
    ...suggested.flatMap((plan) => routeFor(campaign, unit, plan.via, plan.roads) ?? []),
  ]);
  if (suggested.length < 3)
    notify({
      tone: 'info',
      title: `The ground allows ${pluralize(suggested.length, 'way')} there`,
      lines: ['Draw the other plans yourself.'],
    });
  changePlans({ plans: [0, 1, 2].map((index) => suggested[index] ?? null) });
}

/** Takes a route that the GM drew as one plan. With `all`, suggests three plans to its last hex. */
export function setPlanRoute(index: number | 'all', via: Hex[]): void {
  const { campaign, selection } = useAppStore.getState();
  const [unit] = selection.kind === 'plans' ? findPlaced(campaign, [selection.unit]) : [];
  const [first, last] = [via[0], via.at(-1)];
  if (!unit || !first || !last) return;
  if (index === 'all') return suggestThree(campaign, unit, last);
  const way = via.length > 1 ? `, by way of ${placeName(campaign, first)}` : '';
  const name = `To ${placeName(campaign, last)}${way}`.slice(0, 200);
  setPlan(index, { name, via, roads: false });
}

export function rollForPlan({ unit, plans, hidden }: PlansDraft): void {
  const outcome = dispatch({
    do: 'plan',
    unit,
    plans: plans.filter((plan) => plan !== null),
    hidden,
  });
  if (outcome.status !== 'refused') select({ kind: 'units', ids: [unit] });
}
