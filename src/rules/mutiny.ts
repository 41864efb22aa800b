import type { Settings } from './model/settings';
import type { Unit } from './model/unit';

/** At or under this factor, one bad battle can bring a unit to 0. */
const NEAR_MUTINY = 3;

export function changeMutiny(unit: Unit, points: number): void {
  unit.mutiny = Math.max(0, Math.min(unit.mutinyCeiling, unit.mutiny + points));
}

export function afterHungryNight(unit: Unit): void {
  if (unit.mutiny === 0) return;
  unit.mutiny -= 1;
  unit.lostToHunger += 1;
}

export function afterFedNight(unit: Unit): void {
  if (unit.lostToHunger === 0) return;
  unit.lostToHunger -= 1;
  changeMutiny(unit, +1);
}

export function pointsForNewCommander(settings: Settings, ccr: number): number {
  return ccr <= settings.poorCcr ? -1 : +1;
}

export function pointsForLosses(unit: Unit, stepsReached: number): number {
  return stepsReached * (unit.hungry ? -2 : -1);
}

export function nearMutiny(unit: Unit): boolean {
  return unit.mutiny <= NEAR_MUTINY && unit.mutiny < unit.mutinyCeiling;
}
