import { idsOf } from '../../util';
import type { Command } from '../commands';
import type { Campaign } from '../model/campaign';
import type { Faction } from '../model/faction';
import { unitsAt } from '../units';

/** Optional steps that make a new campaign ready to play once a roster is imported into it. */
export interface SetupAfterImport {
  /** Commands that give each unowned town to the one faction whose units stand in it. */
  giveTowns: Command[];
  /** The placeholder factions that the campaign began with, if none has a unit or a town. */
  unusedFactions: Faction[];
}

function shareOutTowns(campaign: Campaign): Command[] {
  const unowned = campaign.towns.filter(({ owner, holder }) => owner === null && holder === null);
  return campaign.factions.flatMap(({ id }): Command[] => {
    const occupied = unowned.filter(({ at }) => {
      const present = unitsAt(campaign, at);
      return present.length > 0 && present.every(({ faction }) => faction === id);
    });
    return occupied.length > 0 ? [{ do: 'give', towns: idsOf(occupied), faction: id }] : [];
  });
}

function hasUnitsOrTowns({ units, towns }: Campaign, { id }: Faction): boolean {
  return (
    units.some(({ faction }) => faction === id) ||
    towns.some(({ owner, holder }) => owner === id || holder === id)
  );
}

/**
 * What to offer the GM along with a roster import. Nothing is offered once a night has passed.
 * `placeholders` are the factions that every new campaign gets; a renamed one is the GM's own.
 */
export function setupAfterImport(
  before: Campaign,
  after: Campaign,
  placeholders: Pick<Faction, 'name'>[],
): SetupAfterImport {
  if (before.chronicle.length > 0) return { giveTowns: [], unusedFactions: [] };
  const allUnused = before.factions.every(
    (faction) =>
      placeholders.some(({ name }) => name === faction.name) && !hasUnitsOrTowns(after, faction),
  );
  return {
    giveTowns: shareOutTowns(after),
    unusedFactions: allUnused ? before.factions : [],
  };
}
