import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { log } from '../context';
import type { Context } from '../context';
import { nameOf } from '../model/events';
import type { PlacedUnit, Unit } from '../model/unit';
import { takeHostileTown } from '../towns/control';

/** One step, for whatever reason: by hand, on the march or in withdrawal. */
export function enterHex(context: Context, unit: PlacedUnit, hex: Hex): void {
  unit.at = [hex[0], hex[1]];
  unit.movedToday = true;
  unit.encamped = false;
  takeHostileTown(context, unit);
}

/** Takes the next step of the unit's march, which ends with the last one. */
export function stepAlongMarch(context: Context, unit: PlacedUnit): void {
  const { march } = unit;
  const next = march?.route.shift();
  if (!march || !next) return;
  if (march.via.length > 1 && sameHex(march.via[0], next)) march.via.shift();
  march.halted = false;
  unit.hexesMoved += 1;
  if (march.route.length === 0) {
    unit.march = null;
    log(context, { kind: 'arrived', at: next, unit: nameOf(unit) });
  }
  enterHex(context, unit, next);
}

export function cancelMarches(context: Context, units: Unit[]): void {
  const marching = units.filter(({ march }) => march);
  if (!marching[0]) return;
  for (const unit of marching) unit.march = null;
  log(context, { kind: 'march-cancelled', at: marching[0].at, units: marching.map(nameOf) });
}
