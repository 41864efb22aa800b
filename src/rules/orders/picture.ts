import { distance, forEachKeyInRange, hexKey, HexSet } from '../../hex';
import type { Grid, Hex, HexKeySet } from '../../hex';
import { groupBy, once, sum } from '../../util';
import { factionsThatAre } from '../factions';
import { knowledgeOf } from '../fog/memory';
import { groundOf, townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import { hasMedium, isOffshore } from '../movement/medium';
import { supplyNet } from '../supply/lines';
import type { SupplyNet } from '../supply/lines';
import { Army } from './army';
import { knownCampaign } from './known-campaign';
import type { Season } from './season';
import { assumedMorale, sightingsOf } from './sightings';
import type { Sighting } from './sightings';

export interface EnemyStack {
  at: Hex;
  enemies: Sighting[];
}

/**
 * All that one faction knows tonight. Commanders and staffs decide from this alone: they touch the
 * real campaign only to carry a decision out.
 */
export interface Picture {
  faction: string;
  /**
   * The map, the rules, the date and the towns as last seen. It has no units. Whose side a
   * town's people are on is common knowledge, and one never seen is presumed to be in their hands.
   */
  known: Campaign;
  season: Season;
  army: Army;
  enemies: Sighting[];
  enemiesAt: (hex: Hex) => Sighting[];
  enemyHexes: HexKeySet;
  /** By hex key: the enemies in or beside each hex, and the strength of their strongest stack. */
  enemiesNearby: () => Map<number, Sighting[]>;
  strongestBeside: () => Map<number, number>;
  /** The hexes of the towns that are not friendly, with or without the six round each. */
  foreignTowns: (withSurroundings: boolean) => HexKeySet;
  /** The known enemies outside their own towns that may still be where they were seen. */
  enemiesInTheField: () => EnemyStack[];
  alliesAt: (hex: Hex) => Sighting[];
  friendlyTowns: () => readonly Town[];
  /** The towns that an enemy is thought to hold, and friendly people's towns lost to who knows whom. */
  enemyTowns: () => readonly Town[];
  /** Those of them whose people are friendly. */
  townsToFree: () => readonly Town[];
  /** The cities that an enemy is thought to hold. */
  enemyCities: () => Town[];
  isFriend: (faction: string | null) => boolean;
  isEnemy: (faction: string | null) => boolean;
  /** Whether the hex is in its sight now. */
  sees: (hex: Hex) => boolean;
  hasSeen: (town: Town) => boolean;
  /** The morale that it assumes regular enemies to have. */
  enemyMorale: number;
  /** The supply lines that are open, as far as it knows. */
  lines: () => SupplyNet;
  between: (a: Hex, b: Hex) => number;
}

/** An enemy in the field that was seen longer ago than this has probably moved on. */
export const STALE_DAYS = 4;

function bySurroundings(grid: Grid, enemies: Sighting[]): Map<number, Sighting[]> {
  const nearby = new Map<number, Sighting[]>();
  for (const enemy of enemies)
    forEachKeyInRange(grid, enemy.at, 1, (key) => {
      if (!nearby.get(key)?.push(enemy)) nearby.set(key, [enemy]);
    });
  return nearby;
}

function strongestStacks(grid: Grid, stacks: Iterable<Sighting[]>): Map<number, number> {
  const strongest = new Map<number, number>();
  for (const stack of stacks) {
    const strength = sum(stack, (each) => each.strength);
    forEachKeyInRange(grid, (stack[0] as Sighting).at, 1, (key) =>
      strongest.set(key, Math.max(strength, strongest.get(key) ?? 0)),
    );
  }
  return strongest;
}

function stacksInTheField(
  known: Campaign,
  stacks: Iterable<Sighting[]>,
  hostile: Set<string | null>,
): EnemyStack[] {
  const inTheField: EnemyStack[] = [];
  for (const enemies of stacks) {
    const at = enemies.find(({ age }) => age <= STALE_DAYS)?.at;
    if (at && !hostile.has(townAt(known, at)?.holder ?? null)) inTheField.push({ at, enemies });
  }
  return inTheField;
}

/** `sight` holds the keys of the hexes that the faction sees now. */
export function pictureOf(
  campaign: Campaign,
  faction: string,
  sight: HexKeySet,
  season: Season,
): Picture {
  const { map, settings } = campaign;
  const { grid } = groundOf(map);
  const friends: Set<string | null> = factionsThatAre(campaign, 'friendly', faction);
  const hostile: Set<string | null> = factionsThatAre(campaign, 'hostile', faction);
  const sees = (at: Hex): boolean => settings.house.allKnowing || sight.has(hexKey(at));
  const lastHolders = new Map(
    knowledgeOf(campaign, faction).towns.map(({ id, holder }) => [id, holder]),
  );

  const known = knownCampaign(campaign, { faction, friends, sees, lastHolders });
  const enemyMorale = assumedMorale(campaign, faction);
  const sightings = sightingsOf(campaign, faction, sight, enemyMorale);
  // A fleet at sea can be neither reached nor feared by an army.
  const hasFleets = hasMedium(settings, 'water');
  const enemies = sightings.filter(
    (each) => hostile.has(each.faction) && !(hasFleets && isOffshore(campaign, each.at)),
  );
  const allies = sightings.filter((each) => friends.has(each.faction));
  const alliesByHex = groupBy(allies, ({ at }) => hexKey(at));
  const hasSeen = (town: Town): boolean => sees(town.at) || lastHolders.has(town.id);
  const enemiesByHex = groupBy(enemies, ({ at }) => hexKey(at));
  function roundForeignTowns(range: number): HexSet {
    const hexes = new HexSet(grid);
    for (const { at, holder } of known.towns) if (!friends.has(holder)) hexes.addRange(at, range);
    return hexes;
  }
  const inTowns = once(() => roundForeignTowns(0));
  const nearTowns = once(() => roundForeignTowns(1));
  const enemyTowns = once(() =>
    known.towns.filter(
      (town) => hostile.has(town.holder) || (friends.has(town.owner) && !hasSeen(town)),
    ),
  );
  return {
    faction,
    known,
    season,
    army: new Army(campaign, faction),
    enemies,
    enemiesAt: (hex) => enemiesByHex.get(hexKey(hex)) ?? [],
    enemyHexes: enemiesByHex,
    enemiesNearby: once(() => bySurroundings(grid, enemies)),
    strongestBeside: once(() => strongestStacks(grid, enemiesByHex.values())),
    foreignTowns: (withSurroundings) => (withSurroundings ? nearTowns() : inTowns()),
    enemiesInTheField: once(() => stacksInTheField(known, enemiesByHex.values(), hostile)),
    alliesAt: (hex) => alliesByHex.get(hexKey(hex)) ?? [],
    friendlyTowns: once(() => known.towns.filter(({ holder }) => friends.has(holder))),
    enemyTowns,
    townsToFree: once(() => enemyTowns().filter(({ owner }) => friends.has(owner))),
    enemyCities: once(() =>
      known.towns.filter(({ size, holder }) => size !== 'C' && hostile.has(holder)),
    ),
    isFriend: (other) => friends.has(other),
    isEnemy: (other) => hostile.has(other),
    sees,
    enemyMorale,
    hasSeen,
    lines: once(() => supplyNet(known, faction, sightings)),
    between: (a, b) => distance(grid, a, b),
  };
}
