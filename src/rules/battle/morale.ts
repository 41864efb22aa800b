import { sum } from '../../util';
import type { Reaction } from '../model/battle';
import type { Settings } from '../model/settings';
import type { Unit } from '../model/unit';
import { menIn, moraleOf } from '../units';

/**
 * The rounds' percentages compounded: 30% then 10% is 37%. It is worked in whole numbers and
 * rounded once, so a loss of exactly 10% never comes out as 9.999.
 */
export function lossesSoFar(losses: number[]): number {
  const whole = 100n ** BigInt(losses.length);
  const left = losses.reduce((product, loss) => product * BigInt(100 - loss), 1n);
  return Number(((whole - left) * 10n ** 14n) / whole) / 1e12;
}

export function sideMorale(units: Unit[]): number {
  return Math.round(sum(units, (unit) => unit.men * moraleOf(unit)) / menIn(units));
}

/** The morale table, read in whole tens: 37% is the 30% column, and anything over 50% the last. */
export function reactionTo(
  { moraleTable }: Settings,
  morale: number,
  lostPercent: number,
): Reaction {
  const row = moraleTable[Math.min(morale, moraleTable.length) - 1] ?? [];
  const tens = Math.floor(lostPercent / 10);
  return (lostPercent > 50 ? row.at(-1) : row[tens - 1]) ?? 'fight on';
}

/** The morale table's reaction, but at least "fall back" if the results table's cell had a star. */
export function reactionWithStar(
  settings: Settings,
  morale: number,
  lostPercent: number,
  starred: boolean,
): Reaction {
  const reaction = reactionTo(settings, morale, lostPercent);
  return reaction === 'fight on' && starred ? 'fall back' : reaction;
}

/** The losses at which a side of this morale stops fighting on. */
export function breakingPoint(settings: Settings, morale: number): number {
  return (
    [10, 20, 30, 40, 50].find((percent) => reactionTo(settings, morale, percent) !== 'fight on') ??
    51
  );
}
