import { rollsForPlan } from '../../text';
import { centreOf, hexKey } from '../../hex';
import { groupBy } from '../../util';
import type { Campaign } from '../../rules';
import { findPlaced, previewOfPlan } from '../../store';
import type { PlansDraft } from '../../store';
import { SANS } from '../palette';
import { paintDisc, boldSize } from '../pen';
import type { PaintContext } from '../pen';
import { paintArrow } from './arrow';

/**
 * Draws the plans being edited. Each is labelled with the rolls that pick it, on a hex that no
 * other plan uses.
 */
export function paintPlans(
  context: PaintContext,
  campaign: Campaign,
  { unit: id, plans }: PlansDraft,
): void {
  const { pen, palette, grid } = context;
  const [unit] = findPlaced(campaign, [id]);
  if (!unit) return;
  const colours = [palette.select, palette.supply, palette.warning];
  const routes = plans.map((plan) => {
    const preview = plan && previewOfPlan(campaign, id, plan);
    return preview && 'route' in preview ? preview.route : [];
  });
  const uses = groupBy(routes.flat(), hexKey);
  routes.forEach((route, index) =>
    paintArrow(context, {
      hexes: [unit.at, ...route],
      colour: colours[index] ?? '',
      lane: index - 1,
    }),
  );
  routes.forEach((route, index) => {
    const unsharedHexes = route.filter((hex) => uses.get(hexKey(hex))?.length === 1);
    const hex =
      unsharedHexes[unsharedHexes.length >> 1] ?? route[Math.min(index, route.length - 1)];
    if (!hex) return;
    const { x, y } = centreOf(grid, hex);
    paintDisc(
      pen,
      { x, y },
      boldSize(context, 15),
      colours[index] ?? '',
      palette.halo,
      boldSize(context, 2),
    );
    pen.font = `700 ${boldSize(context, 13)}px ${SANS}`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.fillStyle = palette.halo;
    pen.fillText(rollsForPlan(index), x, y + 1);
  });
}
