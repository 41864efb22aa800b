import { memo } from '../../util';
import { SHIFTS_A_DAY } from '../calendar';
import type { Campaign } from '../model/campaign';
import { footMode } from '../units';

const footModeIn = memo(footMode);

/**
 * The hexes that men on foot march in so many days, and at least one. Commanders measure in days,
 * which suit any period and any size of hex.
 */
export function hexesInDays({ settings }: Campaign, days: number): number {
  return Math.max(1, Math.round(days * SHIFTS_A_DAY * footModeIn(settings).speed));
}
