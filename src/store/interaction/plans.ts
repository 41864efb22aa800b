import type { Hex } from '../../hex';
import { placeName, previewPlan } from '../../rules';
import type { Campaign, PlacedUnit, Plan, PlanPreview } from '../../rules';
import { memo, pluralize } from '../../util';
import { fitHexes } from '../camera/framing';
import { dispatch } from '../campaign/dispatch';
import { errorNotice, notify } from '../notices';
import { useAppStore } from '../state';
import { callRunner } from '../workers/rules-worker';
import { changeMode } from './change-mode';
import { select } from './select';
import { findPlaced } from './selection';
import type { PlansDraft } from './selection';

export function draftPlans(unit: string): void {
  select({ kind: 'plans', unit, plans: [null, null, null], hidden: false });
  // The worker starts while the GM chooses a goal. If it cannot, the search will say so.
  const { campaign } = useAppStore.getState();
  callRunner((rules, mirror) => rules.receive(mirror.send(campaign))).catch(() => null);
}

export function changePlans(change: Partial<PlansDraft>): void {
  const { selection } = useAppStore.getState();
  if (selection.kind === 'plans')
    changeMode({ type: 'drop-tool' }, { selection: { ...selection, ...change } });
}

export function setPlan(index: number, plan: Plan | null): void {
  const { selection } = useAppStore.getState();
  if (selection.kind === 'plans')
    changePlans({ plans: selection.plans.with(index, plan), searchingTo: undefined });
}

const previewsIn = memo<Campaign, Map<string, PlanPreview>>(() => new Map());

function previewKey(unit: string, { via, roads }: Plan): string {
  return JSON.stringify([unit, via, roads]);
}

/** `previewPlan`, searched for only once, since both the card and the map ask at every repaint. */
export function previewOfPlan(campaign: Campaign, unit: string, plan: Plan): PlanPreview {
  const [previews, key] = [previewsIn(campaign), previewKey(unit, plan)];
  const preview = previews.get(key) ?? previewPlan(campaign, unit, plan);
  previews.set(key, preview);
  return preview;
}

async function suggestThree(campaign: Campaign, unit: PlacedUnit, goal: Hex): Promise<void> {
  changePlans({ searchingTo: goal });
  const isWanted = (): boolean => {
    const { selection } = useAppStore.getState();
    return selection.kind === 'plans' && selection.searchingTo === goal;
  };
  const suggested = await callRunner((rules, mirror) =>
    rules.suggestPlans(mirror.send(campaign), unit.id, goal),
  ).catch((error) => notify(errorNotice('No ways were suggested', error)));
  if (!isWanted()) return;
  if (!suggested) return changePlans({ searchingTo: undefined });
  for (const { plan, preview } of suggested)
    previewsIn(campaign).set(previewKey(unit.id, plan), preview);
  fitHexes([
    unit.at,
    ...suggested.flatMap(({ preview }) => ('route' in preview ? preview.route : [])),
  ]);
  if (suggested.length < 3)
    notify({
      tone: 'info',
      title: `The ground allows ${pluralize(suggested.length, 'way')} there`,
      lines: ['Draw the other plans yourself.'],
    });
  changePlans({
    plans: [0, 1, 2].map((index) => suggested[index]?.plan ?? null),
    searchingTo: undefined,
  });
}

/** Takes a route that the GM drew as one plan. With `all`, suggests three plans to its last hex. */
export function setPlanRoute(index: number | 'all', via: Hex[]): void {
  const { campaign, selection } = useAppStore.getState();
  const [unit] = selection.kind === 'plans' ? findPlaced(campaign, [selection.unit]) : [];
  const [first, last] = [via[0], via.at(-1)];
  if (!unit || !first || !last) return;
  if (index === 'all') return void suggestThree(campaign, unit, last);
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
