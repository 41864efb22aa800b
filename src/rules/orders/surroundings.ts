import { distance, hexesWithinCost, hexKey, neighbours, rangeFilter } from '../../hex';
import type { Hex } from '../../hex';
import { oddsOf } from '../battle/table/odds';
import { factionsThatAre } from '../factions';
import { groundOf } from '../ground';
import { groupBy, sum } from '../../util';
import { COLUMNS } from '../model/battle';
import type { Campaign } from '../model/campaign';
import type { StandingOrders } from '../model/orders';
import type { Town } from '../model/town';
import type { PlacedUnit, Unit } from '../model/unit';
import { itemsAt, indexByHex } from '../hex-index';
import { groupIntoStacks, isPlaced, menIn, strengthOf } from '../units';
import type { Stack } from '../units';

export type OrderedUnit = PlacedUnit & { orders: StandingOrders };

export function isUnderOrders(unit: Unit): unit is OrderedUnit {
  return isPlaced(unit) && unit.orders !== null && unit.state === 'ready';
}

/** Whether `ours` have at least the odds against `theirs` that the orders require. */
export function hasOddsToAttack(
  { settings }: Campaign,
  { odds }: StandingOrders,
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

/**
 * Returns a function that counts the men of other units who are staying in a hex or marching to it.
 */
export function crowdCounter({ units }: Campaign, unit: Unit): (hex: Hex) => number {
  let coming: Map<number, Unit[]> | undefined;
  return (hex) => {
    coming ??= groupBy(
      units.filter(({ march }) => march),
      ({ march }) => hexKey(march?.via.at(-1) as Hex),
    );
    const staying = itemsAt(units, hex).filter(({ march }) => !march);
    return menIn(
      [...staying, ...(coming.get(hexKey(hex)) ?? [])].filter((other) => other !== unit),
    );
  };
}

/** What a unit's commander needs to know about the area to make a plan. */
export interface Surroundings {
  campaign: Campaign;
  unit: OrderedUnit;
  enemiesAt: (hex: Hex) => PlacedUnit[];
  /** "In range" means within `orders.range` of the unit's post, or of the unit if it has none. */
  enemiesInRange: () => Stack[];
  hostileTownsInRange: () => Town[];
  friendlyTowns: () => Town[];
  /** The distance between two hexes. */
  between: (a: Hex, b: Hex) => number;
  /** The distance from the unit. */
  away: (hex: Hex) => number;
  /** The land hexes within `range` of a hex. */
  around: (hex: Hex, range: number) => Hex[];
  /** The hex has no enemy, or only one that the unit has the odds to attack. */
  open: (hex: Hex) => boolean;
  /** The hex has no enemy, and no much stronger enemy is beside it. */
  safe: (hex: Hex) => boolean;
  /** The men of other units who are staying in the hex or marching to it. */
  crowd: (hex: Hex) => number;
}

const MUCH_STRONGER = 1.5;

export function surroundingsOf(campaign: Campaign, unit: OrderedUnit): Surroundings {
  const { grid, terrain } = groundOf(campaign.map);
  const enemies: Set<string | null> = factionsThatAre(campaign, 'hostile', unit.faction);
  const friends: Set<string | null> = factionsThatAre(campaign, 'friendly', unit.faction);
  const enemiesAt = (hex: Hex): PlacedUnit[] =>
    itemsAt(campaign.units, hex).filter(({ faction }) => enemies.has(faction));
  const inRange = rangeFilter(grid, unit.orders.post ?? unit.at, unit.orders.range);
  const strength = (units: Unit[]): number =>
    sum(units, (each) => strengthOf(campaign.settings, each));
  const [stacks, threatStrength] = [indexByHex(campaign.units), strength([unit]) * MUCH_STRONGER];
  const threat = (hex: Hex): boolean =>
    stacks.has(hexKey(hex)) && strength(enemiesAt(hex)) > threatStrength;
  return {
    campaign,
    unit,
    enemiesAt,
    enemiesInRange: () =>
      groupIntoStacks(
        campaign.units.filter(
          (other): other is PlacedUnit =>
            isPlaced(other) && inRange(other.at) && enemies.has(other.faction),
        ),
      ),
    hostileTownsInRange: () =>
      campaign.towns.filter(({ at, holder }) => inRange(at) && enemies.has(holder)),
    friendlyTowns: () => campaign.towns.filter(({ holder }) => friends.has(holder)),
    between: (a, b) => distance(grid, a, b),
    away: (hex) => distance(grid, unit.at, hex),
    around: (hex, range) =>
      hexesWithinCost(hex, range, (each) => neighbours(grid, each)).filter(
        (each) => terrain(each) !== 'water',
      ),
    open: (hex) =>
      enemiesAt(hex).length === 0 || hasOddsToAttack(campaign, unit.orders, [unit], enemiesAt(hex)),
    safe: (hex) => enemiesAt(hex).length === 0 && !neighbours(grid, hex).some(threat),
    crowd: crowdCounter(campaign, unit),
  };
}

/** Something that a unit might do: march through `via`, and then stay for about `stay` days. */
export interface Objective {
  name: string;
  via: Hex[];
  stay: number;
}
