import { hexKey } from '../../hex';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import { supportOfClass } from '../supply/support';
import { menIn, stacksByHex } from '../units';
import { garrisonOf, isOccupied } from './control';

export function updateRevoltFactors(campaign: Campaign, towns: Town[]): void {
  const stacks = stacksByHex(campaign.units);
  for (const town of towns) {
    const present = stacks.get(hexKey(town.at)) ?? [];
    const overcrowded = menIn(present) > supportOfClass(campaign, town.size);
    const garrisonShort =
      isOccupied(campaign, town) &&
      garrisonOf(campaign, town, present) < campaign.settings.garrison[town.size];
    town.revoltFactor = [overcrowded, town.illTreated, garrisonShort].filter(Boolean).length;
  }
}
