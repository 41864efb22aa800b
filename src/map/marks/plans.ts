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

/** The plans being drawn up, each marked with the rolls that pick it, where it runs alone. */
export function paintPlans(
  easel: Easel,
  campaign: Campaign,
  { unit: id, plans }: PlansDraft,
): void {
  const { pen, palette, grid } = easel;
  const [unit] = findPlaced(campaign, [id]);
  if (!unit) return;
  const colours = [palette.select, palette.supply, palette.warning];
  const routes = plans.map(
    (plan) => (plan && routeFor(campaign, unit, plan.via, plan.roads)) ?? [],
  );
  const uses = groupBy(routes.flat(), hexKey);
  routes.forEach((route, index) =>
    paintArrow(easel, {
      hexes: [unit.at, ...route],
      colour: colours[index] ?? '',
      lane: index - 1,
    }),
  );
  routes.forEach((route, index) => {
    const own = route.filter((hex) => uses.get(hexKey(hex))?.length === 1);
    const hex = own[own.length >> 1] ?? route[Math.min(index, route.length - 1)];
    if (!hex) return;
    const { x, y } = centreOf(grid, hex);
    disc(pen, { x, y }, legible(easel, 15), colours[index] ?? '', palette.halo, legible(easel, 2));
    pen.font = `700 ${legible(easel, 13)}px ${SANS}`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.fillStyle = palette.halo;
    pen.fillText(rollsForPlan(index), x, y + 1);
  });
}
