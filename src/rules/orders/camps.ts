import { areFriendly } from '../factions';
import { townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import type { PlacedUnit } from '../model/unit';
import { isShip } from '../movement/medium';
import { roomAt } from '../supply/support';
import { isPlaced } from '../units';
import { ordersOf } from './commander';

/** The units that have stopped outside a friendly town, and will camp at dusk in order to eat. */
export function unitsMakingCamp(campaign: Campaign): PlacedUnit[] {
  return campaign.units.filter((unit): unit is PlacedUnit => {
    if (unit.march || unit.encamped || unit.state !== 'ready' || !isPlaced(unit)) return false;
    const purpose = unit.memory.plan?.purpose;
    const cameToStay = purpose === 'quarters' || purpose === 'hide';
    if (!cameToStay && !unit.cutOff && unit.supplies >= 1) return false;
    const orders = ordersOf(unit);
    if (!orders || isShip(campaign.settings, unit)) return false;
    if (areFriendly(campaign, unit.faction, townAt(campaign, unit.at)?.holder ?? null))
      return false;
    // A unit that may forage does not camp in a hex that is too poor to feed it.
    return cameToStay || !orders.forage || roomAt(campaign, unit.at) >= 0;
  });
}
