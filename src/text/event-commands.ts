import { placeName, readStoredCommand } from '../rules';
import type { Campaign, CheckedCommand, StoredCommand } from '../rules';
import { ordersText } from './orders';
import { listOf, namesOf } from './phrases';
import { aimText } from './staff';

/** A sentence for the commands that the event form makes. Null for any other. */
function sentenceFor(campaign: Campaign, command: CheckedCommand): string | null {
  // A unit or a faction may be gone by now, or yet to come, so its id stands in for its name.
  const nameIn = (items: { id: string; name: string }[], id: string): string =>
    items.find((each) => each.id === id)?.name ?? id;
  const faction = (id: string): string => nameIn(campaign.factions, id);
  const units = (ids: string | string[]): string =>
    namesOf([ids].flat().map((id) => ({ name: nameIn(campaign.units, id) })));

  switch (command.do) {
    case 'march': {
      const places = command.via.map((hex) => placeName(campaign, hex));
      const way = places.length > 1 ? ` by way of ${listOf(places.slice(0, -1))}` : '';
      return `${units(command.unit)} will march to ${places.at(-1)}${way}.`;
    }
    case 'orders':
      return command.orders
        ? `New orders for ${units(command.unit)}: ${ordersText(campaign, command.orders)}`
        : `${units(command.unit)} will have no more standing orders.`;
    case 'relate':
      return `${faction(command.faction)} and ${faction(command.to)} will be ${command.relation}.`;
    case 'edit-unit':
      return command.set.faction
        ? `${units(command.unit)} will go over to ${faction(command.set.faction)}.`
        : null;
    case 'edit-faction': {
      const { aim } = command.set;
      if (aim === undefined) return null;
      return aim
        ? `A new aim for ${faction(command.faction)}: ${aimText(campaign, aim)}.`
        : `${faction(command.faction)} will have no aim.`;
    }
    default:
      return null;
  }
}

/** What one of an event's commands will do, in a sentence. */
export function eventCommandText(campaign: Campaign, stored: StoredCommand): string {
  const command = readStoredCommand(stored);
  if (!command) return 'A command that cannot be read, and will be refused.';
  return sentenceFor(campaign, command) ?? `The command “${command.do}”.`;
}
