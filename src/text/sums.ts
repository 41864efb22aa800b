import type { Hex } from '../hex';
import {
  hexClassOf,
  isWinter,
  lossesSoFar,
  menIn,
  moraleOf,
  strengthOf,
  supportOf,
} from '../rules';
import type { Campaign, Odds, Settings, Unit } from '../rules';
import { formatNumber, men } from './phrases';

// Each function writes out the arithmetic behind a number, for tooltips and the journal.

/** `65 × 4 + 9 × 10 + 5 × 2 = 360` */
export function strengthSum(settings: Settings, unit: Unit): string {
  const terms = [
    `${formatNumber(unit.men)} × ${moraleOf(unit)}`,
    `${formatNumber(unit.afvs)} × ${settings.afvStrength}`,
    `${unit.commander.ccr} × ${settings.ccrStrength}`,
  ];
  return `${terms.join(' + ')} = ${formatNumber(strengthOf(settings, unit))}`;
}

export function supportSum(campaign: Campaign, hex: Hex): string {
  const hexClass = hexClassOf(campaign, hex);
  if (!hexClass) return 'Water supports nobody';
  const { supports, winterPercent } = campaign.settings;
  const season = isWinter(campaign)
    ? ` × ${winterPercent}% in winter and spring = ${formatNumber(supportOf(campaign, hex))}`
    : '';
  return `Class ${hexClass}: ${men(supports[hexClass])}${season}`;
}

/** `360 × 1.2 = 432` */
export function sideSum({ sum, multiplier, total }: Odds['attacker']): string {
  return multiplier === 1
    ? formatNumber(sum)
    : `${formatNumber(sum)} × ${multiplier} = ${formatNumber(total)}`;
}

/** `432 ÷ 266 = 1.62 for the defenders` */
export function ratioSum({ attacker, defender }: Pick<Odds, 'attacker' | 'defender'>): string {
  const larger = Math.max(attacker.total, defender.total);
  const smaller = Math.min(attacker.total, defender.total);
  const favoured =
    larger === smaller ? '' : ` for the ${larger === attacker.total ? 'attackers' : 'defenders'}`;
  return `${formatNumber(larger)} ÷ ${formatNumber(smaller)} = ${formatNumber(larger / smaller)}${favoured}`;
}

/** `100% − 70% × 90% = 37%` */
export function lossesSum(losses: number[]): string {
  const taken = losses.filter((loss) => loss > 0);
  if (taken.length === 0) return 'No losses yet';
  return `100% − ${taken.map((loss) => `${100 - loss}%`).join(' × ')} = ${formatNumber(lossesSoFar(losses))}%`;
}

/** `(60 × 4 + 180 × 3) ÷ 240` */
export function moraleSum(units: Unit[]): string {
  const terms = units.map((unit) => `${formatNumber(unit.men)} × ${moraleOf(unit)}`);
  return `(${terms.join(' + ')}) ÷ ${formatNumber(menIn(units))}`;
}
