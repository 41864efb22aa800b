import { hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { groupBy, idsOf, sortBy, sum } from '../../util';
import { areFriendly, areHostile } from '../factions';
import { townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import type { Unit } from '../model/unit';
import { spentUntil, supportOf } from '../supply/support';
import type { SupplyLoad } from '../supply/trace';
import { menToFeed } from '../units';
import type { WinterNight } from './winter-nights';

/** A hex on the worst night of winter. `men` are in it, or stand on its town's lines. */
interface Quarters extends SupplyLoad {
  /** Whether it would feed the faction's men, if it had room. */
  open: boolean;
}

function quartersOn(
  campaign: Campaign,
  { units, ...night }: WinterNight,
  faction: string | null,
  leaving: Set<string>,
): (hex: Hex) => Quarters {
  const then = { ...campaign, ...night };
  const staying = units.filter(({ id }) => !leaving.has(id));
  const present = groupBy(staying, ({ at }) => hexKey(at));
  const onLines = groupBy(staying, ({ drawsOn }) => drawsOn && hexKey(drawsOn));
  const isKnown = then.factions.some(({ id }) => id === faction);
  return (hex) => {
    const [here = [], drawing = []] = [present.get(hexKey(hex)), onLines.get(hexKey(hex))];
    const town = townAt(then, hex);
    return {
      men: sum([...here, ...drawing], ({ men }) => men),
      supports: supportOf(then, hex),
      open:
        isKnown &&
        !spentUntil(then, hex) &&
        (!town || areFriendly(then, faction, town.holder)) &&
        !here.some((unit) => areHostile(then, faction, unit.faction)),
    };
  };
}

function worstOf(nights: Quarters[]): Quarters {
  const [worst = { men: 0, supports: 0 }] = sortBy(nights, ({ men, supports }) => supports - men);
  return { ...worst, open: nights.length > 0 && nights.every(({ open }) => open) };
}

export interface WinterQuarters {
  /**
   * How many more men a hex would feed all winter, in a camp if it has no town. It is 0 unless all
   * the units that were asked about would fit, and below 0 if the hex is overcrowded without them.
   */
  roomAt: (hex: Hex) => number;
  /** By id, for the towns that are open to the faction. */
  loads: Map<string, SupplyLoad>;
}

/** Where a faction's men, or these units of it, could spend the winter. */
export function winterQuarters(
  campaign: Campaign,
  winter: WinterNight[],
  { faction, units }: { faction: string; units: Unit[] },
): WinterQuarters {
  const [leaving, needed] = [new Set(idsOf(units)), menToFeed(units)];
  const nights = winter.map((night) => quartersOn(campaign, night, faction, leaving));
  const at = (hex: Hex): Quarters => worstOf(nights.map((night) => night(hex)));
  return {
    roomAt(hex) {
      const { men, supports, open } = at(hex);
      const room = supports - men;
      return open && room >= needed ? room : Math.min(0, room);
    },
    loads: new Map(
      campaign.towns.map((town) => [town.id, at(town.at)] as const).filter(([, { open }]) => open),
    ),
  };
}

/** The towns that will hold more men than they feed, on the worst night of winter. */
export function overcrowdedInWinter(
  campaign: Campaign,
  winter: WinterNight[],
): ({ town: Town } & SupplyLoad)[] {
  const nights = winter.map((night) => quartersOn(campaign, night, null, new Set()));
  return campaign.towns
    .map((town) => ({ town, ...worstOf(nights.map((night) => night(town.at))) }))
    .filter(({ men, supports }) => men > supports);
}
