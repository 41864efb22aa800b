import { factionById } from '../factions';
import type { Campaign } from '../model/campaign';
import type { Faction } from '../model/faction';
import type { PlacedUnit, Unit } from '../model/unit';
import { isShip } from '../movement/medium';
import { staffAim } from '../turns/played';
import { isPlaced } from '../units';

/**
 * Whether its faction's staff leads this unit. The GM takes a unit in hand by giving it standing
 * orders or a march, and gives it back by taking them away.
 */
export function isLedByStaff(campaign: Campaign, unit: Unit): boolean {
  return (
    unit.orders === null &&
    (unit.march?.own ?? true) &&
    unit.state === 'ready' &&
    isPlaced(unit) &&
    staffAim(factionById(campaign, unit.faction)) !== null &&
    !isShip(campaign.settings, unit)
  );
}

/** The units that are still part of the faction's operation. */
export function unitsInOperation(campaign: Campaign, { id, operation }: Faction): PlacedUnit[] {
  if (!operation) return [];
  return campaign.units.filter(
    (unit): unit is PlacedUnit =>
      unit.faction === id && operation.units.includes(unit.id) && isLedByStaff(campaign, unit),
  );
}
