import type { ReactElement } from 'react';
import { centreOf, hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { townAt, unitsAt } from '../../rules';
import type { Campaign } from '../../rules';
import { displayedCampaign, findPlaced, previewOfPlan, useAppStore } from '../../store';
import { rollsForPlan } from '../../text';
import { groupBy } from '../../util';
import { Painting } from '../Painting';
import { SANS } from '../palette';
import { boldSize, paintDisc } from '../pen';
import type { PaintContext } from '../pen';
import { paintArrow } from './arrow';

interface DraftedRoutes {
  campaign: Campaign;
  from: Hex;
  /** One for each plan. It is empty if the plan is not drawn yet, or has no way. */
  routes: Hex[][];
}

function useDraftedRoutes(): DraftedRoutes | null {
  const campaign = useAppStore(displayedCampaign);
  const selection = useAppStore((state) => state.selection);
  if (selection.kind !== 'plans') return null;
  const [unit] = findPlaced(campaign, [selection.unit]);
  if (!unit) return null;
  const routes = selection.plans.map((plan) => {
    const preview = plan && previewOfPlan(campaign, unit.id, plan);
    return preview && 'route' in preview ? preview.route : [];
  });
  return { campaign, from: unit.at, routes };
}

function planColour({ palette }: PaintContext, index: number): string {
  return [palette.select, palette.supply, palette.warning][index] ?? '';
}

function paintRoutes(context: PaintContext, { from, routes }: DraftedRoutes): void {
  routes.forEach((route, index) =>
    paintArrow(context, {
      hexes: [from, ...route],
      colour: planColour(context, index),
      lane: index - 1,
    }),
  );
}

/** Each label goes, if it can, on a hex that has no other plan, no town and no counter. */
function paintLabels(context: PaintContext, { campaign, routes }: DraftedRoutes): void {
  const { pen, palette, grid } = context;
  const uses = groupBy(routes.flat(), hexKey);
  const middleOf = (hexes: Hex[]): Hex | undefined => hexes[hexes.length >> 1];
  pen.font = `700 ${boldSize(context, 13)}px ${SANS}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  routes.forEach((route, index) => {
    const unshared = route.filter((hex) => uses.get(hexKey(hex))?.length === 1);
    const empty = unshared.filter(
      (hex) => !townAt(campaign, hex) && unitsAt(campaign, hex).length === 0,
    );
    const hex = middleOf(empty) ?? middleOf(unshared) ?? route[index] ?? route.at(-1);
    if (!hex) return;
    const [centre, colour] = [centreOf(grid, hex), planColour(context, index)];
    paintDisc(pen, centre, boldSize(context, 15), colour, palette.halo, boldSize(context, 2));
    pen.fillStyle = palette.halo;
    pen.fillText(rollsForPlan(index), centre.x, centre.y + 1);
  });
}

/** The routes of the plans being edited. */
export function PlanRoutes(): ReactElement | null {
  const drafted = useDraftedRoutes();
  return drafted && <Painting paint={(context) => paintRoutes(context, drafted)} />;
}

/** The rolls that pick each plan. They are painted apart from the routes, so that no name hides them. */
export function PlanLabels(): ReactElement | null {
  const drafted = useDraftedRoutes();
  return drafted && <Painting paint={(context) => paintLabels(context, drafted)} />;
}
