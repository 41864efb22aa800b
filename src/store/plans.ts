import type { Hex } from '../hex';
import { pluralize } from '../util';
import { placeName, routeFor, suggestPlans } from '../rules';
import type { Plan } from '../rules';
import { frame } from './camera';
import { dispatch } from './dispatch';
import { findPlaced, select } from './selection';
import { notify, SELECT, useAppStore } from './table';
import type { PlansDraft } from './table';

export function draftPlans(unit: string): void {
  select({ kind: 'plans', unit, plans: [null, null, null], hidden: false });
}

export function changePlans(change: Partial<PlansDraft>): void {
  const { selection } = useAppStore.getState();
  if (selection.kind === 'plans')
    useAppStore.setState({ selection: { ...selection, ...change }, tool: SELECT });
}

export function setPlan(index: number, plan: Plan | null): void {
  const { selection } = useAppStore.getState();
  if (selection.kind === 'plans') changePlans({ plans: selection.plans.with(index, plan) });
}

/** A route that the GM has drawn, for one plan or as the goal of three suggested ones. */
export function routeDrawn(slot: number | 'all', via: Hex[]): void {
  const { campaign, selection } = useAppStore.getState();
  const [unit] = selection.kind === 'plans' ? findPlaced(campaign, [selection.unit]) : [];
  const [first, last] = [via[0], via.at(-1)];
  if (!unit || !first || !last) return;
  if (slot === 'all') {
    const suggested = suggestPlans(campaign, unit, last);
    frame([
      unit.at,
      ...suggested.flatMap((plan) => routeFor(campaign, unit, plan.via, plan.roads) ?? []),
    ]);
    if (suggested.length < 3)
      notify({
        tone: 'info',
        title: `The ground allows ${pluralize(suggested.length, 'way')} there`,
        lines: ['Draw the other plans yourself.'],
      });
    return changePlans({ plans: [0, 1, 2].map((index) => suggested[index] ?? null) });
  }
  const way = via.length > 1 ? `, by way of ${placeName(campaign, first)}` : '';
  setPlan(slot, { name: `To ${placeName(campaign, last)}${way}`.slice(0, 200), via, roads: false });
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
