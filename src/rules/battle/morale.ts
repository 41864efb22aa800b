import { sum } from '../lists';
import type { Reaction } from '../model/battle';
import type { Unit } from '../model/unit';
import { menIn, moraleOf } from '../units';

// prettier-ignore
const MORALE_TABLE: Reaction[][] = [
  //       10%          20%          30%          40%          50%          over 50%
  /* 1  */ ['fall back', 'retreat',   'flee',      'flee',      'flee',      'flee'   ],
  /* 2  */ ['fight on',  'fall back', 'retreat',   'flee',      'flee',      'flee'   ],
  /* 3  */ ['fight on',  'fight on',  'fall back', 'retreat',   'flee',      'flee'   ],
  /* 4  */ ['fight on',  'fight on',  'fight on',  'fall back', 'retreat',   'flee'   ],
  /* 5+ */ ['fight on',  'fight on',  'fight on',  'fight on',  'fall back', 'retreat'],
];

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

export function reactionTo(morale: number, lostPercent: number): Reaction {
  const row = MORALE_TABLE[Math.min(morale, MORALE_TABLE.length) - 1] ?? [];
  const tens = Math.floor(lostPercent / 10);
  return (lostPercent > 50 ? row.at(-1) : row[tens - 1]) ?? 'fight on';
}

/** The losses at which a side of this morale stops fighting on. */
export function breakingPoint(morale: number): number {
  return [10, 20, 30, 40].find((percent) => reactionTo(morale, percent) !== 'fight on') ?? 50;
}
