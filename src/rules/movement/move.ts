import { distance, hexKey, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { breakOffBattles } from '../battle/paused';
import type { Order } from '../commands';
import { forbid, log, Refusal } from '../context';
import type { Context } from '../context';
import { groundOf, placeName, requireOnMap } from '../ground';
import { count } from '../lists';
import { nameOf } from '../model/events';
import type { PlacedUnit } from '../model/unit';
import { inStacks, placedById, unitsById } from '../units';
import { hexesLeft, hostileHexes, routeFor } from './routes';
import { cancelMarches, enterHex, stepAlongMarch } from './step';

/** The part of the unit's march that leads to this hex, if it can go that far in this shift. */
function alongMarch(context: Context, unit: PlacedUnit, to: Hex): Hex[] | null {
  const ahead = unit.march?.route.slice(0, hexesLeft(context.campaign, unit)) ?? [];
  const route = ahead.slice(0, ahead.findIndex((hex) => sameHex(hex, to)) + 1);
  const held = hostileHexes(context.campaign, unit.faction);
  return route.length > 0 && !route.some((hex) => held.has(hexKey(hex))) ? route : null;
}

function routeByHand(context: Context, unit: PlacedUnit, to: Hex): Hex[] {
  const { campaign } = context;
  const place = placeName(campaign, to);
  if (sameHex(unit.at, to)) throw new Refusal(`${unit.name} is at ${place} already.`);
  if (hostileHexes(campaign, unit.faction).has(hexKey(to))) {
    forbid(context, 'movement', `${unit.name} cannot enter ${place}: a hostile unit holds it.`);
  }
  const route = routeFor(campaign, unit, [to]);
  const left = hexesLeft(campaign, unit);
  if (!route) {
    const reason = `${unit.name} has no way to ${place}: water or hostile units close it off.`;
    forbid(context, 'movement', reason);
  } else if (route.length > left) {
    const reason = `${unit.name} has ${count(left, 'hex', 'hexes')} left in this shift, and ${place} is ${route.length} away.`;
    forbid(context, 'movement', reason);
  }
  return route ?? [to];
}

/** A move along the unit's march keeps its orders; any other replaces them. */
export function move(context: Context, { unit: ids, to }: Order<'move'>): void {
  const { campaign } = context;
  requireOnMap(campaign, to);
  const units = placedById(campaign, ids);
  for (const stack of inStacks(units)) {
    const moves = stack.map((unit) => {
      const onMarch = alongMarch(context, unit, to);
      return { unit, onMarch, route: onMarch ?? routeByHand(context, unit, to) };
    });
    const from = stack[0].at;
    const straight = distance(groundOf(campaign.map).grid, from, to);
    const hexes = Math.max(straight, ...moves.map(({ route }) => route.length));
    log(context, { kind: 'moved', at: to, units: stack.map(nameOf), from, hexes });
    breakOffBattles(context, stack);

    for (const { unit, onMarch, route } of moves) {
      if (onMarch) {
        route.forEach(() => stepAlongMarch(context, unit));
        continue;
      }
      for (const hex of route) enterHex(context, unit, hex);
      unit.hexesMoved += Math.max(straight, route.length);
      cancelMarches(context, [unit]);
    }
  }
}

/** Setting up: no distance is counted, and no town changes hands before nightfall. */
export function place(context: Context, { unit: ids, to }: Order<'place'>): void {
  if (to) requireOnMap(context.campaign, to);
  const units = unitsById(context.campaign, ids);
  log(context, { kind: 'placed', at: to, units: units.map(nameOf) });
  breakOffBattles(context, units);
  for (const unit of units) {
    unit.at = to;
    unit.encamped = false;
  }
  cancelMarches(context, units);
}
