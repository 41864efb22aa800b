import { factionById, isLedByStaff, unitsInOperation } from '../rules';
import type { Campaign, Unit } from '../rules';
import { standingOrdersText } from './orders';
import { planText } from './reasons';
import { operationText } from './staff';

/** What a unit of a faction with an aim is doing, and at whose word. */
export function dutyText(campaign: Campaign, unit: Unit): string {
  const { id, orders, staffOrders, memory } = unit;
  const faction = factionById(campaign, unit.faction);
  if (orders) return 'The staff leaves it to its standing orders.';
  if (!isLedByStaff(campaign, unit)) return 'The staff takes it back when your march ends.';
  if (unitsInOperation(campaign, faction).some((each) => each.id === id))
    return operationText(campaign, faction);
  if (memory.plan) return `It is in no operation, and means to ${planText(memory.plan.name)}.`;
  if (memory.wintering) return 'It is in winter quarters.';
  if (!staffOrders) return 'It gets its orders tonight.';
  return `It is in no operation. ${standingOrdersText(campaign, staffOrders)}`;
}
