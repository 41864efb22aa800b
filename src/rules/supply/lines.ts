import { hexKey, neighbours, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { factionsThatAre } from '../factions';
import { groundOf } from '../ground';
import type { Junction } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import type { PlacedUnit } from '../model/unit';
import { indexByHex } from '../hex-index';
import { nearestSources, NONE } from './nearest-sources';

export type Blocker = PlacedUnit | Town;

export interface SupplyLine {
  source: Town;
  /** From the unit's hex to the town's. */
  path: Hex[];
  /** For a line that crosses water: the port at the unit's end of the crossing. */
  port?: Town;
  isFlown?: true;
}

/** How far one faction's towns reach along the roads and railways. */
export interface SupplyNet {
  sources: Town[];
  sourceAt: (hex: Hex) => Town | undefined;
  /** The units and towns that are not friendly. */
  blockersAt: (hex: Hex) => Blocker[];
  /** Whether foreign troops or a foreign town block this hex of a road or railway. */
  isBlocked: (hex: Hex) => boolean;
  /** The line from a hex to the nearest friendly town in another one. */
  lineFrom: (hex: Hex) => SupplyLine | null;
  /** Every hex that a line can pass through. */
  open: () => Hex[];
}

/** `troops` are those who may block a line: every unit, or only those that a commander knows of. */
export function supplyNet(
  campaign: Campaign,
  faction: string,
  troops: { at: Hex | null; faction: string }[] = campaign.units,
): SupplyNet {
  const { units, towns, settings } = campaign;
  const { zonesOfControl, longestLine } = settings.house;
  const { grid, junctions, junctionList } = groundOf(campaign.map);
  const friends: Set<string | null> = factionsThatAre(campaign, 'friendly', faction);
  const sources = towns.filter(({ holder }) => friends.has(holder));

  const zoneOf = (hex: Hex): Hex[] => (zonesOfControl ? [hex, ...neighbours(grid, hex)] : [hex]);
  const unitsByHex = indexByHex(units);
  const townsByHex = indexByHex(towns);
  const sourceAt = (hex: Hex): Town | undefined =>
    townsByHex.get(hexKey(hex))?.find(({ holder }) => friends.has(holder));
  const blockersAt = (hex: Hex): Blocker[] => [
    ...zoneOf(hex)
      .flatMap((each) => unitsByHex.get(hexKey(each)) ?? [])
      .filter((unit) => !friends.has(unit.faction)),
    ...(townsByHex.get(hexKey(hex)) ?? []).filter(({ holder }) => !friends.has(holder)),
  ];

  const junctionAt = (hex: Hex): number => junctions().get(hexKey(hex))?.index ?? NONE;
  const closed: number[] = [];
  function close(hex: Hex): void {
    const junction = junctionAt(hex);
    if (junction !== NONE) closed.push(junction);
  }
  for (const { at, faction } of troops) if (at && !friends.has(faction)) zoneOf(at).forEach(close);
  for (const { at, holder } of towns) if (!friends.has(holder)) close(at);
  const starts = sources.map(({ at }) => junctionAt(at));
  const { source, back, blocked } = nearestSources(campaign.map, { starts, closed, longestLine });

  function lineFrom(hex: Hex): SupplyLine | null {
    const nearest = 2 * junctionAt(hex);
    const townIn = (slot: number): Town | undefined => sources[source[slot] ?? NONE];
    const first = sameHex(townIn(nearest)?.at, hex) ? nearest + 1 : nearest;
    const town = townIn(first);
    if (!town) return null;
    const path: Hex[] = [];
    for (let slot = first; slot !== NONE; slot = back[slot] as number)
      path.push((junctionList()[slot >> 1] as Junction).hex);
    return { source: town, path };
  }

  const isOpen = ({ index }: Junction): boolean =>
    (source[2 * index] ?? NONE) !== NONE && !blocked[index];
  const isBlocked = (hex: Hex): boolean => !!blocked[junctionAt(hex)];
  return {
    sources,
    sourceAt,
    blockersAt,
    isBlocked,
    lineFrom,
    open: () =>
      junctionList()
        .filter(isOpen)
        .map(({ hex }) => hex),
  };
}
