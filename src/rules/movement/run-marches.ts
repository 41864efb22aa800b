import { hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { SHIFTS_A_DAY } from '../calendar';
import { whoStepsNext } from '../orders/entering';
import { log } from '../context';
import type { Context } from '../context';
import { areHostile } from '../factions';
import { revealOnContact } from '../fog/blinds';
import type { Campaign } from '../model/campaign';
import { journalRefOf } from '../model/journal-parts';
import type { PlacedUnit, Unit } from '../model/unit';
import { indexByHex } from '../hex-index';
import { isPlaced } from '../units';
import { paceOf, SLACK, stepCostFor } from './pace';
import { stepAlongMarch } from './step';

/**
 * A unit for each step of this shift, in time order. A unit with pace n takes step k at time k/n,
 * and ties keep list order.
 */
function stepOrder(campaign: Campaign, marching: PlacedUnit[]): PlacedUnit[] {
  const all: { unit: PlacedUnit; n: number; k: number }[] = [];
  for (const unit of marching) {
    const cost = stepCostFor(campaign, unit);
    const n = paceOf(campaign, unit);
    let k = unit.hexesMoved - (unit.march?.progress ?? 0);
    let from = unit.at;
    for (const to of unit.march?.route ?? []) {
      k += cost(from, to);
      if (k > n + SLACK) break;
      all.push({ unit, n, k });
      from = to;
    }
  }
  return all.sort((a, b) => a.k * b.n - b.k * a.n).map(({ unit }) => unit);
}

/** A unit runs into the enemies in its next hex. Returns whether that ends its march for this shift. */
function runInto(context: Context, unit: PlacedUnit, ahead: PlacedUnit[]): boolean {
  // Contact reveals the blinds on both sides. A revealed dummy is removed, and no longer blocks
  // the march.
  const [[marcher], enemies] = revealOnContact(context, [unit], ahead);
  if (!marcher?.march) return true;
  if (enemies.length === 0) return false;
  if (!marcher.march.halted) {
    log(context, {
      kind: 'contact',
      at: unit.at,
      unit: journalRefOf(unit),
      enemies: enemies.map(journalRefOf),
      halted: true,
    });
  }
  marcher.march.halted = true;
  return true;
}

/** Runs one shift of every march, interleaving their steps. */
export function runMarches(context: Context): void {
  const { campaign } = context;
  const marching = campaign.units.filter(
    (unit): unit is PlacedUnit => !!unit.march && isPlaced(unit),
  );
  if (marching.length === 0) return;
  const indexed = indexByHex(campaign.units);
  // The hexes that a unit has left or entered, with their units in order of arrival.
  const stacks = new Map<number, PlacedUnit[]>();
  const stackAt = (hex: Hex): PlacedUnit[] =>
    stacks.get(hexKey(hex)) ?? indexed.get(hexKey(hex)) ?? [];
  const halted = new Set<Unit>();

  const order = stepOrder(campaign, marching);
  const lastSteps = new Map(order.map((unit, index) => [unit, index]));

  for (let index = 0; index < order.length; index++) {
    const unit = order[index] as PlacedUnit;
    const next = unit.march?.route[0];
    if (!unit.march || !next || halted.has(unit) || unit.men === 0) continue;
    const ahead = stackAt(next).filter(
      (other) => other.men > 0 && areHostile(campaign, unit.faction, other.faction),
    );
    if (ahead.length > 0 && runInto(context, unit, ahead)) {
      halted.add(unit);
      continue;
    }
    const isLastToday = campaign.shift === SHIFTS_A_DAY && lastSteps.get(unit) === index;
    const mover = whoStepsNext(context, unit, isLastToday);
    if (!mover) {
      halted.add(unit);
      continue;
    }
    stacks.set(
      hexKey(mover.at),
      stackAt(mover.at).filter((other) => other !== mover),
    );
    stacks.set(hexKey(next), [...stackAt(next), mover]);
    stepAlongMarch(context, mover);
  }

  // Unspent movement carries over toward the next hex.
  for (const unit of marching) {
    if (unit.march && !halted.has(unit))
      unit.march.progress += Math.max(0, paceOf(campaign, unit) - unit.hexesMoved);
  }
}
