import { forEachKeyInRange, hexKey, neighbours, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { memo } from '../../util';
import { factionsThatAre } from '../factions';
import { groundOf } from '../ground';
import type { Junction } from '../ground';
import type { Campaign } from '../model/campaign';
import type { PublicMap } from '../model/hex-map';
import type { Town } from '../model/town';
import type { PlacedUnit } from '../model/unit';
import { indexByHex } from '../hex-index';

export type Blocker = PlacedUnit | Town;

export interface SupplyLine {
  source: Town;
  /** From the unit's hex to the town's. */
  path: Hex[];
  /** For a line that crosses water: the port at the unit's end of the crossing. */
  port?: Town;
  isFlown?: true;
}

/**
 * The two nearest source towns of each junction. Two are needed because a unit in an overcrowded
 * town draws on the next one. Junction n has slots 2n and 2n + 1. Typed arrays avoid an object per
 * slot, which would be most of a night's garbage.
 */
interface NearestSources {
  /** An index into the sources. */
  source: Int32Array;
  /** The slot one step nearer to that source. */
  back: Int32Array;
}

const NONE = -1;

/** Junction n is linked to the junctions in `links`, from `first[n]` up to `first[n + 1]`. */
const linksIn = memo((map: PublicMap) => {
  const junctionList = groundOf(map).junctionList();
  const first = new Int32Array(junctionList.length + 1);
  for (const { index, links } of junctionList)
    first[index + 1] = (first[index] ?? 0) + links.length;
  const links = Int32Array.from(
    junctionList.flatMap((each) => each.links.map(({ index }) => index)),
  );
  return { first, links };
});

/**
 * A breadth-first search from all the sources at once. The earlier town in the list wins a tie.
 * `starts` holds each source's junction, or NONE.
 */
function search(
  map: PublicMap,
  starts: number[],
  blocked: Uint8Array,
  longest: number | null,
): NearestSources {
  const { first, links } = linksIn(map);
  const slots = starts.length > 0 ? 2 * blocked.length : 0;
  const [source, back] = [new Int32Array(slots).fill(NONE), new Int32Array(slots)];
  const queue = new Int32Array(slots);
  let queued = 0;
  function enter(junction: number, from: number, before: number): void {
    const nearest = source[2 * junction];
    if (nearest === from) return;
    const slot = nearest === NONE ? 2 * junction : 2 * junction + 1;
    if (source[slot] !== NONE) return;
    source[slot] = from;
    back[slot] = before;
    // A blocked hex is reached but not passed, because a unit's own hex never blocks it.
    if (!blocked[junction]) queue[queued++] = slot;
  }
  starts.forEach((junction, index) => junction !== NONE && enter(junction, index, NONE));
  for (let next = 0, length = 0; next < queued && length !== longest; length++)
    for (const ringEnds = queued; next < ringEnds; next++) {
      const slot = queue[next] as number;
      const [from, end] = [source[slot] as number, first[(slot >> 1) + 1] as number];
      for (let link = first[slot >> 1] as number; link < end; link++)
        enter(links[link] as number, from, slot);
    }
  return { source, back };
}

/** How far one faction's towns reach along the roads and railways. */
export interface SupplyNet {
  sources: Town[];
  /** The units and towns that are not friendly. */
  blockersAt: (hex: Hex) => Blocker[];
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
  const ground = groundOf(campaign.map);
  const [junctions, all, { grid }] = [ground.junctions(), ground.junctionList(), ground];
  const friends: Set<string | null> = factionsThatAre(campaign, 'friendly', faction);
  const sources = towns.filter(({ holder }) => friends.has(holder));

  const zoneOf = (hex: Hex): Hex[] => (zonesOfControl ? [hex, ...neighbours(grid, hex)] : [hex]);
  const [unitsByHex, townsByHex] = [indexByHex(units), indexByHex(towns)];
  const blockersAt = (hex: Hex): Blocker[] => [
    ...zoneOf(hex)
      .flatMap((each) => unitsByHex.get(hexKey(each)) ?? [])
      .filter((unit) => !friends.has(unit.faction)),
    ...(townsByHex.get(hexKey(hex)) ?? []).filter(({ holder }) => !friends.has(holder)),
  ];

  const blocked = new Uint8Array(junctions.size);
  const block = (key: number): void => {
    const junction = junctions.get(key);
    if (junction) blocked[junction.index] = 1;
  };
  for (const { at, faction } of troops)
    if (at && !friends.has(faction)) forEachKeyInRange(grid, at, Number(zonesOfControl), block);
  for (const { at, holder } of towns) if (!friends.has(holder)) block(hexKey(at));

  const starts = sources.map(({ at }) => junctions.get(hexKey(at))?.index ?? NONE);
  const { source, back } = search(campaign.map, starts, blocked, longestLine);

  function lineFrom(hex: Hex): SupplyLine | null {
    const nearest = 2 * (junctions.get(hexKey(hex))?.index ?? NONE);
    const sourceAt = (slot: number): Town | undefined => sources[source[slot] ?? NONE];
    const first = sameHex(sourceAt(nearest)?.at, hex) ? nearest + 1 : nearest;
    const town = sourceAt(first);
    if (!town) return null;
    const path: Hex[] = [];
    for (let slot = first; slot !== NONE; slot = back[slot] as number)
      path.push((all[slot >> 1] as Junction).hex);
    return { source: town, path };
  }

  const isOpen = ({ index }: Junction): boolean =>
    (source[2 * index] ?? NONE) !== NONE && !blocked[index];
  return { sources, blockersAt, lineFrom, open: () => all.filter(isOpen).map(({ hex }) => hex) };
}
