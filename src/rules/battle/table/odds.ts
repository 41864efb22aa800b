import { sum } from '../../lists';
import { COLUMNS } from '../../model/battle';
import type { Column } from '../../model/battle';
import type { Odds } from '../../model/events';
import type { Settings } from '../../model/settings';
import type { Unit } from '../../model/unit';
import { strengthOf } from '../../units';

// Strengths are compared as whole numbers of these parts, so that 360 × 1.2 is exactly 432.
const PARTS = 10_000;

export interface Force {
  units: Unit[];
  multiplier: number;
}

function termsOf(column: Column): [attacker: number, defender: number] {
  return column.split(':').map(Number) as [number, number];
}

/** Divides the larger by the smaller and takes the nearest column. A half goes to the defender. */
export function nearestColumn(attack: number, defence: number): Column {
  const attackerAhead = attack >= defence;
  const ratioOf = ([a, d]: [number, number]): number => (attackerAhead ? a / d : d / a);
  const ratio = ratioOf([attack, defence]);
  const gap = (column: Column): number => Math.abs(ratioOf(termsOf(column)) - ratio);
  // The columns run from the defender's best, so keeping the first of equals favours him.
  return COLUMNS.reduce((nearest, column) => (gap(column) < gap(nearest) ? column : nearest));
}

export function oddsOf(
  settings: Settings,
  attacker: Force,
  defender: Force,
  forced?: Column,
): Odds {
  const weigh = ({ units, multiplier }: Force): [number, Odds['attacker']] => {
    const strength = sum(units, (unit) => strengthOf(settings, unit));
    const parts = Math.round(strength * multiplier * PARTS);
    return [parts, { sum: strength, multiplier, total: parts / PARTS }];
  };
  const [attack, attackerStrength] = weigh(attacker);
  const [defence, defenderStrength] = weigh(defender);
  const lopsided = Math.max(attack, defence) >= settings.overrunOdds * Math.min(attack, defence);
  const weaker = attack < defence ? 'attacker' : 'defender';
  return {
    attacker: attackerStrength,
    defender: defenderStrength,
    column: forced ?? nearestColumn(attack, defence),
    forced: forced !== undefined,
    overrun: lopsided && !forced ? weaker : null,
  };
}
