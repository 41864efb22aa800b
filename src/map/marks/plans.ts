import { rollsForPlan } from '../../text';
import { centreOf, hexKey } from '../../hex';
import { groupBy } from '../../util';
import { routeFor } from '../../rules';
import type { Campaign } from '../../rules';
import { findPlaced } from '../../store';
import type { PlansDraft } from '../../store';
import { SANS } from '../palette';
import { disc, legible } from '../pen';
import type { Easel } from '../pen';
import { paintArrow } from './march';

/**
 * Draws the plans being edited. Each is labelled with the rolls that pick it, on a hex that no
 * other plan uses.
 */
export function paintPlans(
  context: Easel,
  campaign: Campaign,
  { unit: id, plans }: PlansDraft,
): void {
  const { pen, palette, grid } = context;
  const [unit] = findPlaced(campaign, [id]);
  if (!unit) return;
  const colours = [palette.select, palette.supply, palette.warning];
  const routes = plans.map(
    (plan) => (plan && routeFor(campaign, unit, plan.via, plan.roads)) ?? [],
  );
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
    disc(
      pen,
      { x, y },
      legible(context, 15),
      colours[index] ?? '',
      palette.halo,
      legible(context, 2),
    );
    pen.font = `700 ${legible(context, 13)}px ${SANS}`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.fillStyle = palette.halo;
    pen.fillText(rollsForPlan(index), x, y + 1);
  });
}
