import { hexKey, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { addShifts } from '../calendar';
import type { Moment } from '../calendar';
import type { Order } from '../commands';
import { forbid, log, Refusal } from '../context';
import type { Context } from '../context';
import { hostile } from '../factions';
import { placeName, requireOnMap } from '../ground';
import type { Campaign } from '../model/campaign';
import { nameOf } from '../model/events';
import type { PlacedUnit, Unit } from '../model/unit';
import { inStacks, isPlaced, placedById, stacksByHex, unitsById } from '../units';
import { hexesLeft, routeFor, routeVia, speedOf } from './routes';
import { cancelMarches, stepAlongMarch } from './step';

/** How many more shifts must begin before the unit has gone this many hexes. */
export function shiftsToGo(campaign: Campaign, unit: Unit, hexes: number): number {
  return Math.ceil(Math.max(0, hexes - hexesLeft(campaign, unit)) / speedOf(campaign, unit));
}

/** The shift in which the last of these marches ends, if nothing stops it. */
export function arrivalOf(campaign: Campaign, units: Unit[]): Moment | null {
  const shifts = units.flatMap((unit) =>
    unit.march ? [shiftsToGo(campaign, unit, unit.march.route.length)] : [],
  );
  return shifts.length > 0 ? addShifts(campaign, Math.max(...shifts)) : null;
}

function planRoute(context: Context, unit: PlacedUnit, via: Hex[], roads: boolean): Hex[] {
  const { campaign } = context;
  const route = routeFor(campaign, unit, via, roads);
  if (route) return route;
  const place = placeName(campaign, via.at(-1) ?? unit.at);
  const throughEnemy = routeVia(campaign, unit.at, via, { roads, avoid: new Set() });
  if (!throughEnemy) {
    throw new Refusal(
      `${unit.name} has no way to ${place}: water is closed, except along a road or railway.`,
    );
  }
  forbid(context, 'movement', `${unit.name} has no way to ${place} round the hostile units.`);
  return throughEnemy;
}

export function march(context: Context, order: Order<'march'>): void {
  const { campaign } = context;
  const { roads } = order;
  for (const hex of order.via) requireOnMap(campaign, hex);

  for (const stack of inStacks(placedById(campaign, order.unit))) {
    const { at, name } = stack[0];
    const via = order.via.filter((hex, index) => !sameHex(hex, order.via[index - 1] ?? at));
    if (via.length === 0) throw new Refusal(`${name} is at ${placeName(campaign, at)} already.`);
    for (const unit of stack) {
      unit.march = {
        via: [...via],
        route: planRoute(context, unit, via, roads),
        roads,
        halted: false,
      };
    }
    const hexes = Math.max(...stack.map((unit) => unit.march?.route.length ?? 0));
    const arrives = arrivalOf(campaign, stack) ?? campaign;
    log(context, { kind: 'ordered', at, units: stack.map(nameOf), via, hexes, roads, arrives });
  }
}

export function halt(context: Context, order: Order<'halt'>): void {
  cancelMarches(context, unitsById(context.campaign, order.unit));
}

/** Every step of this shift in order: the k-th of n falls at k/n, and ties go in file order. */
function stepOrder(campaign: Campaign): PlacedUnit[] {
  const steps = campaign.units.filter(isPlaced).flatMap((unit) => {
    const length = Math.min(hexesLeft(campaign, unit), unit.march?.route.length ?? 0);
    const n = speedOf(campaign, unit);
    return Array.from({ length }, (_, index) => ({ unit, k: unit.hexesMoved + index + 1, n }));
  });
  return steps.sort((a, b) => a.k * b.n - b.k * a.n).map(({ unit }) => unit);
}

export function runMarches(context: Context): void {
  const { campaign } = context;
  const stacks = new Map(stacksByHex(campaign.units));
  const stackAt = (hex: Hex): PlacedUnit[] => stacks.get(hexKey(hex)) ?? [];
  const halted = new Set<Unit>();

  for (const unit of stepOrder(campaign)) {
    const next = unit.march?.route[0];
    if (!unit.march || !next || halted.has(unit)) continue;
    const enemies = stackAt(next).filter((other) => hostile(campaign, unit.faction, other.faction));
    if (enemies.length > 0) {
      if (!unit.march.halted) {
        log(context, {
          kind: 'contact',
          at: unit.at,
          unit: nameOf(unit),
          enemies: enemies.map(nameOf),
        });
      }
      unit.march.halted = true;
      halted.add(unit);
      continue;
    }
    stacks.set(
      hexKey(unit.at),
      stackAt(unit.at).filter((other) => other !== unit),
    );
    stacks.set(hexKey(next), [...stackAt(next), unit]);
    stepAlongMarch(context, unit);
  }
}
