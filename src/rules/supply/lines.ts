import { hexesOf, hexKey, sameHex } from '../../hex';
import type { Hex, Trail } from '../../hex';
import { factionsThatAre } from '../factions';
import { groundOf } from '../ground';
import { groupBy } from '../lists';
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
  const blockers = groupBy<Blocker, number>(
    [
      ...campaign.units.filter(isPlaced).filter((unit) => !friends.has(unit.faction)),
      ...campaign.towns.filter(({ holder }) => !friends.has(holder)),
    ],
    ({ at }) => hexKey(at),
  );

  const { links } = groundOf(campaign.map);
  const queue: Reach[] = sources.map((source) => ({ hex: source.at, back: null, source }));
  const reached = new Map(queue.map((reach) => [hexKey(reach.hex), [reach]]));
  for (const reach of queue) {
    // A blocked hex is reached but not passed, because a unit's own hex never blocks it.
    if (blockers.has(hexKey(reach.hex))) continue;
    for (const hex of links(reach.hex)) {
      const known = reached.get(hexKey(hex)) ?? [];
      if (known.length === 2 || known[0]?.source === reach.source) continue;
      const next = { hex, back: reach, source: reach.source };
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
