import { sum } from '../../../util';
import { bySide, COLUMNS } from '../../model/battle';
import type { Column } from '../../model/battle';
import type { Odds } from '../../model/reports';
import type { Settings } from '../../model/settings';
import type { Unit } from '../../model/unit';
import { strengthOf } from '../../units';
import type { Engagement } from '../engagement';
import { multipliersOf } from '../scouting/scouting';

// Strengths are compared in whole ten-thousandths, so that 360 × 1.2 is exactly 432.
const PARTS = 10_000;

export interface Force {
  units: Unit[];
  multiplier: number;
}

/** Each column's ratio, from the best for the defender to the best for the attacker. */
const RATIOS = COLUMNS.map((column) => {
  const [attacker = 1, defender = 1] = column.split(':').map(Number);
  return { column, attacker, defender };
});

/**
 * Divides the larger strength by the smaller and takes the nearest column. A tie favours the
 * defender.
 */
function nearestColumn(attack: number, defence: number): Column {
  const ratioOf = (a: number, d: number): number => (attack >= defence ? a / d : d / a);
  const gap = ({ attacker, defender }: (typeof RATIOS)[number]): number =>
    Math.abs(ratioOf(attacker, defender) - ratioOf(attack, defence));
  return RATIOS.reduce((nearest, ratio) => (gap(ratio) < gap(nearest) ? ratio : nearest)).column;
}

function columnRoundedDown(attack: number, defence: number): Column {
  return (
    RATIOS.findLast(({ attacker, defender }) => attack * defender >= defence * attacker)?.column ??
    COLUMNS[0]
  );
}

export function columnFor(
  settings: Settings,
  attacking: number,
  defending: number,
  forced?: Column,
): Pick<Odds, 'column' | 'overrun'> {
  if (forced) return { column: forced, overrun: null };
  const [attack, defence] = [Math.round(attacking * PARTS), Math.round(defending * PARTS)];
  const { roundDown, noOverruns } = settings.house;
  const lopsided =
    !noOverruns && Math.max(attack, defence) >= settings.overrunOdds * Math.min(attack, defence);
  const weaker = attack < defence ? 'attacker' : 'defender';
  return {
    column: (roundDown ? columnRoundedDown : nearestColumn)(attack, defence),
    overrun: lopsided ? weaker : null,
  };
}

export function oddsOf(
  settings: Settings,
  attackers: Force,
  defenders: Force,
  forced?: Column,
): Odds {
  const strengthOfSide = ({ units, multiplier }: Force): Odds['attacker'] => {
    const strength = sum(units, (unit) => strengthOf(settings, unit));
    return { sum: strength, multiplier, total: Math.round(strength * multiplier * PARTS) / PARTS };
  };
  const [attacker, defender] = [strengthOfSide(attackers), strengthOfSide(defenders)];
  const { column, overrun } = columnFor(settings, attacker.total, defender.total, forced);
  return { attacker, defender, column, forced: forced !== undefined, overrun };
}

/** The odds of the coming round, with what scouting has given each side. */
export function oddsNow(settings: Settings, engagement: Engagement, forced?: Column): Odds {
  const { attacker, defender } = bySide((role): Force => ({
    units: engagement[role].units,
    multiplier: multipliersOf(engagement[role], role).multiplier,
  }));
  return oddsOf(settings, attacker, defender, forced);
}
