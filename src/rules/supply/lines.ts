import { hexesOf, hexKey, neighbours, sameHex } from '../../hex';
import type { Hex, Trail } from '../../hex';
import { factionsThatAre } from '../factions';
import { groundOf } from '../ground';
import type { Junction } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import type { PlacedUnit } from '../model/unit';
import { allAt, byHex } from '../places';

export type Blocker = PlacedUnit | Town;

export interface Line {
  source: Town;
  /** From the unit's hex to the town's. */
  path: Hex[];
}

interface Reach extends Trail {
  junction: Junction;
  source: Town;
  length: number;
  /** The second nearest source, since a unit in a crowded town looks past that town. */
  second: Reach | null;
}

/** How far one faction's towns reach along the roads and railways. */
export interface SupplyNet {
  sources: Town[];
  /** The units and towns that are not friendly. */
  blockersAt: (hex: Hex) => Blocker[];
  /** The line from a hex to the nearest friendly town in another one. */
  lineFrom: (hex: Hex) => Line | null;
  /** Every hex that a line can pass through. */
  open: () => Hex[];
}

/** One search from all the faction's towns at once. Its queue keeps ties in file order. */
export function supplyNet(campaign: Campaign, faction: string): SupplyNet {
  const { units, towns, settings } = campaign;
  const { zonesOfControl, longestLine } = settings.house;
  const { junctions, grid } = groundOf(campaign.map);
  const friends: Set<string | null> = factionsThatAre(campaign, 'friendly', faction);
  const sources = towns.filter(({ holder }) => friends.has(holder));

  const stacks = byHex(units);
  const zoneOf = (hex: Hex): Hex[] => (zonesOfControl ? [hex, ...neighbours(grid, hex)] : [hex]);
  const blockersAt = (hex: Hex): Blocker[] => [
    ...zoneOf(hex)
      .flatMap((each) => stacks.get(hexKey(each)) ?? [])
      .filter((unit) => !friends.has(unit.faction)),
    ...allAt(towns, hex).filter(({ holder }) => !friends.has(holder)),
  ];

  // Both are by junction.
  const blocked = new Uint8Array(junctions.size);
  const reached = new Array<Reach | undefined>(junctions.size);
  const block = (hex: Hex): void => {
    const junction = junctions.get(hexKey(hex));
    if (junction) blocked[junction.index] = 1;
  };
  for (const { at, faction } of units) if (at && !friends.has(faction)) zoneOf(at).forEach(block);
  for (const { at, holder } of towns) if (!friends.has(holder)) block(at);

  const queue: Reach[] = [];
  function enter(junction: Junction, source: Town, back: Reach | null): void {
    const first = reached[junction.index];
    if (first && (first.second || first.source === source)) return;
    const length = back ? back.length + 1 : 0;
    const reach: Reach = { hex: junction.hex, back, junction, source, length, second: null };
    if (first) first.second = reach;
    else reached[junction.index] = reach;
    // A blocked hex is reached but not passed, because a unit's own hex never blocks it.
    if (!blocked[junction.index] && length !== longestLine) queue.push(reach);
  }
  for (const source of sources) {
    const junction = junctions.get(hexKey(source.at));
    if (junction) enter(junction, source, null);
  }
  for (const reach of queue)
    for (const next of reach.junction.links) enter(next, reach.source, reach);

  return {
    sources,
    blockersAt,
    lineFrom(hex) {
      const first = reached[junctions.get(hexKey(hex))?.index ?? -1];
      const reach = sameHex(first?.source.at, hex) ? first?.second : first;
      return reach ? { source: reach.source, path: hexesOf(reach) } : null;
    },
    open: () => reached.flatMap((reach, index) => (reach && !blocked[index] ? [reach.hex] : [])),
  };
}
