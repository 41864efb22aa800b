import { steps } from '../../hex';
import type { Hex } from '../../hex';
import { addShifts } from '../calendar';
import type { Moment } from '../calendar';
import { groundOf } from '../ground';
import { sum } from '../../util';
import type { Campaign } from '../model/campaign';
import type { Unit } from '../model/unit';
import { footMode, travelMode } from '../units';

export type StepCost = (from: Hex, to: Hex) => number;

export function speedOf({ settings }: Campaign, unit: Unit): number {
  const { speed, fuel } = travelMode(settings, unit.travel);
  const outOfFuel = settings.house.fuel && fuel && (unit.supplies === 0 || unit.hungry);
  return outOfFuel ? Math.min(speed, footMode(settings).speed) : speed;
}

/** The unit's marching speed, which slower companions may lower. */
export function paceOf(campaign: Campaign, unit: Unit): number {
  return Math.min(speedOf(campaign, unit), unit.march?.pace ?? Infinity);
}

export function hexesLeft(campaign: Campaign, unit: Unit): number {
  return Math.max(0, speedOf(campaign, unit) - unit.hexesMoved);
}

/** Every step costs 1, unless terrain costs are in force. */
export function stepCost({ settings, map }: Campaign): StepCost {
  if (!settings.house.terrainCosts) return () => 1;
  const costs = { ...settings.terrainCosts };
  const { byRoad, terrain } = groundOf(map);
  return (from, to) => {
    const entered = terrain(to);
    return byRoad(from, to) ? costs.road : costs[entered === 'water' ? 'open' : entered];
  };
}

export function costOf(campaign: Campaign, from: Hex, route: Hex[]): number {
  const cost = stepCost(campaign);
  return sum(steps([from, ...route]), (step) => cost(...step));
}

/** For each hex of the unit's march, how many more shifts must begin before it is there. */
export function shiftsAlong(campaign: Campaign, unit: Unit): number[] {
  // The arrival time would give away a hidden plan.
  if (!unit.at || !unit.march || unit.march.secret) return [];
  const [cost, pace] = [stepCost(campaign), paceOf(campaign, unit)];
  let owed = -Math.max(0, pace - unit.hexesMoved) - unit.march.progress;
  return steps([unit.at, ...unit.march.route]).map((step) => {
    owed += cost(...step);
    return Math.ceil(Math.max(0, owed) / pace);
  });
}

/** The shift in which the last of these marches ends, if nothing stops it. */
export function arrivalOf(campaign: Campaign, units: Unit[]): Moment | null {
  const shifts = units.flatMap((unit) => shiftsAlong(campaign, unit).slice(-1));
  return shifts.length > 0 ? addShifts(campaign, Math.max(...shifts)) : null;
}
