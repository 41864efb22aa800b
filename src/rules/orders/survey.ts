import { distance, hexKey, neighbours, sameHex, within } from '../../hex';
import type { Hex } from '../../hex';
import { oddsOf } from '../battle/table/odds';
import { factionsThatAre } from '../factions';
import { groundOf } from '../ground';
import { sum } from '../lists';
import { COLUMNS } from '../model/battle';
import type { Campaign } from '../model/campaign';
import type { Orders } from '../model/orders';
import type { Town } from '../model/town';
import type { PlacedUnit, Unit } from '../model/unit';
import { inStacks, isPlaced, menIn, strengthOf } from '../units';
import type { Stack } from '../units';

export type OrderedUnit = PlacedUnit & { orders: Orders };

export function underOrders(unit: Unit): unit is OrderedUnit {
  return isPlaced(unit) && unit.orders !== null && unit.state === 'ready';
}

/** Whether these units would attack those, at the worst odds that their orders allow. */
export function oddsSuffice(
  { settings }: Campaign,
  { odds }: Orders,
  ours: Unit[],
  theirs: Unit[],
): boolean {
  if (!odds) return false;
  const { column, overrun } = oddsOf(
    settings,
    { units: ours, multiplier: 1 },
    { units: theirs, multiplier: 1 },
  );
  return overrun !== 'attacker' && COLUMNS.indexOf(column) >= COLUMNS.indexOf(odds);
}

/** The other men who are staying in a hex, or are on their way to it. */
export function crowdAt({ units }: Campaign, unit: Unit, hex: Hex): number {
  return menIn(
    units.filter((other) => other !== unit && sameHex(other.march?.via.at(-1) ?? other.at, hex)),
  );
}

/** The country round a unit, as its commander weighs it. */
export interface Survey {
  campaign: Campaign;
  unit: OrderedUnit;
  enemies: Stack[];
  friendlyTowns: Town[];
  hostileTowns: Town[];
  between: (a: Hex, b: Hex) => number;
  away: (hex: Hex) => number;
  /** The land hexes within so many of a hex. */
  around: (hex: Hex, range: number) => Hex[];
  /** It holds no enemy that the unit dare not attack. */
  open: (hex: Hex) => boolean;
  /** No enemy stands in it, and none much stronger beside it. */
  safe: (hex: Hex) => boolean;

  crowd: (hex: Hex) => number;
}

const MUCH_STRONGER = 1.5;

export function survey(campaign: Campaign, unit: OrderedUnit): Survey {
  const { grid, terrain } = groundOf(campaign.map);
  const foes: Set<string | null> = factionsThatAre(campaign, 'hostile', unit.faction);
  const friends: Set<string | null> = factionsThatAre(campaign, 'friendly', unit.faction);
  const others = campaign.units.filter(isPlaced).filter((other) => other !== unit);
  const enemies = inStacks(others.filter(({ faction }) => foes.has(faction)));
  const byHex = new Map(enemies.map((stack) => [hexKey(stack[0].at), stack]));
  const strength = (units: Unit[]): number =>
    sum(units, (each) => strengthOf(campaign.settings, each));
  const threat = (hex: Hex): boolean =>
    strength(byHex.get(hexKey(hex)) ?? []) > strength([unit]) * MUCH_STRONGER;
  return {
    campaign,
    unit,
    enemies,
    friendlyTowns: campaign.towns.filter(({ holder }) => friends.has(holder)),
    hostileTowns: campaign.towns.filter(({ holder }) => foes.has(holder)),
    between: (a, b) => distance(grid, a, b),
    away: (hex) => distance(grid, unit.at, hex),
    around: (hex, range) =>
      within(hex, range, (each) => neighbours(grid, each)).filter(
        (each) => terrain(each) !== 'water',
      ),
    open: (hex) =>
      !byHex.has(hexKey(hex)) ||
      oddsSuffice(campaign, unit.orders, [unit], byHex.get(hexKey(hex)) ?? []),
    safe: (hex) => !byHex.has(hexKey(hex)) && !neighbours(grid, hex).some(threat),
    crowd: (hex) => crowdAt(campaign, unit, hex),
  };
}

/** Something that a unit might do: go somewhere, and stay about so many days. */
export interface Idea {
  name: string;
  via: Hex[];
  stay: number;
}
