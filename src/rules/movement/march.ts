import { sameHex } from '../../hex';
import type { Hex, Keys } from '../../hex';
import type { ParsedCommand } from '../commands';
import { forbid, log, Refusal } from '../context';
import type { Context } from '../context';
import { placeName, requireAllOnMap } from '../ground';
import { least } from '../../util';
import { nameOf } from '../model/journal-parts';
import { marchAlong } from '../model/unit';
import type { March, PlacedUnit } from '../model/unit';
import { requireObedient } from '../mutiny/factor';
import { respite } from '../orders/respite';
import { inStacks, placedById, unitsById } from '../units';
import { placeBeside } from './formation';
import { arrivalOf, speedOf } from './pace';
import { hostileHexes, routeFor, routeVia } from './routes';
import { cancelMarches, revealIfPlain } from './step';

function planRoute(context: Context, unit: PlacedUnit, via: Hex[], roads: boolean): Hex[] {
  const { campaign } = context;
  const route = routeFor(campaign, unit, via, roads);
  if (route) return route;
  const noWay = `${unit.name} has no way to ${placeName(campaign, via.at(-1) ?? unit.at)}`;
  const throughEnemy = routeVia(campaign, unit.at, via, { roads, avoid: new Set() });
  if (throughEnemy) {
    forbid(context, 'movement', `${noWay} round the hostile units.`);
    return throughEnemy;
  }
  forbid(context, 'movement', `${noWay}: water is closed, except along a road or railway.`);
  const overWater = (avoid: Keys): Hex[] | null =>
    routeVia(campaign, unit.at, via, { roads, avoid, overWater: true });
  return overWater(hostileHexes(campaign, unit.faction)) ?? overWater(new Set()) ?? via;
}

/** A march through these hexes, as far as the rules allow one. */
export function marchFor(context: Context, unit: PlacedUnit, hexes: Hex[], roads: boolean): March {
  const { campaign } = context;
  requireAllOnMap(campaign, hexes);
  const via = hexes.filter((hex, index) => !sameHex(hex, hexes[index - 1] ?? unit.at));
  if (via.length === 0)
    throw new Refusal(`${unit.name} is at ${placeName(campaign, unit.at)} already.`);
  return { ...marchAlong(planRoute(context, unit, via, roads)), via, roads };
}

export function logDeparture(
  context: Context,
  stack: PlacedUnit[],
  changed: boolean = false,
): void {
  const [{ at, march } = {}] = stack;
  const arrives = arrivalOf(context.campaign, stack);
  if (!at || !march || !arrives) return;
  const { via, route, roads } = march;
  log(context, {
    kind: 'ordered',
    at,
    units: stack.map(nameOf),
    via,
    hexes: route.length,
    roads,
    arrives,
    changed,
  });
}

/** Units that are ordered together from one hex, or in formation, keep the pace of the slowest. */
export function march(context: Context, order: ParsedCommand<'march'>): void {
  const { campaign } = context;
  const units = placedById(campaign, order.unit);
  const [lead] = units;
  const paceOfAll = order.formation ? least(units, (unit) => speedOf(campaign, unit)) : null;
  for (const stack of inStacks(units)) {
    const via =
      order.formation && lead
        ? order.via.map((hex) => placeBeside(campaign, lead, stack[0], hex))
        : order.via;
    if (stack[0] !== lead && order.formation && via.every((hex) => sameHex(hex, stack[0].at))) {
      cancelMarches(
        context,
        stack.filter(({ state }) => state === 'ready'),
      );
      continue;
    }
    requireObedient(context, stack);
    const changed = stack.every((unit) => unit.march);
    const pace = paceOfAll ?? least(stack, (unit) => speedOf(campaign, unit));
    for (const unit of stack) {
      revealIfPlain(context, unit, true);
      unit.march = marchFor(context, unit, via, order.roads);
      if (pace < speedOf(campaign, unit)) unit.march.pace = pace;
    }
    logDeparture(context, stack, changed);
    respite(campaign, stack);
  }
}

export function halt(context: Context, order: ParsedCommand<'halt'>): void {
  const units = unitsById(context.campaign, order.unit);
  requireObedient(
    context,
    units.filter((unit) => unit.march),
  );
  cancelMarches(context, units);
}
