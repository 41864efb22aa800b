import { hexesOf, hexKey, neighbours, sameHex } from '../../hex';
import type { Hex, Trail } from '../../hex';
import { factionsThatAre } from '../factions';
import { groundOf } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import type { PlacedUnit } from '../model/unit';
import { isPlaced } from '../units';

export type Blocker = PlacedUnit | Town;

export interface Line {
  source: Town;
  /** From the unit's hex to the town's. */
  path: Hex[];
}

interface Reach extends Trail {
  source: Town;
  length: number;
}

/** How far one faction's towns reach along the roads and railways. */
export interface SupplyNet {
  sources: Town[];
  /** By hex: the units and towns that are not friendly. */
  blockers: Map<number, Blocker[]>;
  /** By hex: the two nearest sources, since a unit in a crowded town looks past that town. */
  reached: Map<number, Reach[]>;
}

/** One search from all the faction's towns at once. Its queue keeps ties in file order. */
export function supplyNet(campaign: Campaign, faction: string): SupplyNet {
  const friends: Set<string | null> = factionsThatAre(campaign, 'friendly', faction);
  const sources = campaign.towns.filter(({ holder }) => friends.has(holder));
  const { links, grid } = groundOf(campaign.map);
  const { zonesOfControl, longestLine } = campaign.settings.house;
  const blockers = new Map<number, Blocker[]>();
  const block = (hex: Hex, by: Blocker): unknown =>
    blockers.set(hexKey(hex), [...(blockers.get(hexKey(hex)) ?? []), by]);
  for (const unit of campaign.units
    .filter(isPlaced)
    .filter(({ faction }) => !friends.has(faction))) {
    for (const hex of [unit.at, ...(zonesOfControl ? neighbours(grid, unit.at) : [])])
      block(hex, unit);
  }
  for (const town of campaign.towns) if (!friends.has(town.holder)) block(town.at, town);

  const queue: Reach[] = sources.map((source) => ({
    hex: source.at,
    back: null,
    source,
    length: 0,
  }));
  const reached = new Map(queue.map((reach) => [hexKey(reach.hex), [reach]]));
  for (const reach of queue) {
    // A blocked hex is reached but not passed, because a unit's own hex never blocks it.
    if (blockers.has(hexKey(reach.hex)) || reach.length === longestLine) continue;
    for (const hex of links(reach.hex)) {
      const known = reached.get(hexKey(hex)) ?? [];
      if (known.length === 2 || known[0]?.source === reach.source) continue;
      const next = { hex, back: reach, source: reach.source, length: reach.length + 1 };
      reached.set(hexKey(hex), [...known, next]);
      queue.push(next);
    }
  }
  return { sources, blockers, reached };
}

/** The line from a hex to the nearest friendly town in another one. */
export function lineFrom({ reached }: SupplyNet, hex: Hex): Line | null {
  const reach = reached.get(hexKey(hex))?.find(({ source }) => !sameHex(source.at, hex));
  return reach ? { source: reach.source, path: hexesOf(reach) } : null;
}
