import { distance, forEachKeyInRange, hexKey, HexSet } from '../../hex';
import type { Grid, Hex, HexKeySet } from '../../hex';
import { groupBy, once, sum } from '../../util';
import { daysBetween } from '../calendar';
import { factionsThatAre } from '../factions';
import { freshContactFilter, knowledgeOf } from '../fog/memory';
import { contactWith, visibleContacts } from '../fog/sight';
import { groundOf, townAt } from '../ground';
import { newCampaign } from '../model/campaign';
import type { Campaign } from '../model/campaign';
import type { Contact } from '../model/fog';
import { completeTown, townSchema } from '../model/town';
import type { Town } from '../model/town';
import type { PlacedUnit } from '../model/unit';
import { hasMedium, isOffshore } from '../movement/medium';
import { supplyNet } from '../supply/lines';
import type { SupplyNet } from '../supply/lines';
import { isPlaced, menToFeed, strengthOf, unitsAt, USUAL_MEN } from '../units';
import { Army } from './army';
import type { Season } from './season';

/** A foreign unit, as a commander judges it. */
export interface Sighting {
  name: string | undefined;
  faction: string;
  at: Hex;
  men: number;
  strength: number;
  /** Days since it was seen. */
  age: number;
}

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
  /** `known`, on the date by which the season has a place to stay judged. */
  inSeason: Campaign;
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
const USUAL_MORALE = { regular: 3.5, irregular: 1.5 };

/**
 * A contact shows no morale. A long war fills both sides with recruits, so a faction assumes a
 * morale halfway between the usual one and that of its own men.
 */
export function assumedMorale({ units }: Campaign, faction: string): number {
  let men = 0;
  let total = 0;
  for (const unit of units) {
    if (unit.faction !== faction || unit.blind !== null) continue;
    men += unit.men;
    total += unit.men * unit.morale;
  }
  return (USUAL_MORALE.regular + (men > 0 ? total / men : USUAL_MORALE.regular)) / 2;
}

const blankCampaign = once(() => newCampaign({ map: { rows: ['.'] } }));
const blankTown = once(() => completeTown(townSchema.parse({ id: '?', at: [0, 0], size: 'C' })));

function judgeContact({ date: today }: Campaign, contact: Contact, morale: number): Sighting {
  const { faction, at, name, size, type, date } = contact;
  // A blind shows no size, and is taken for a battalion.
  const men = USUAL_MEN[size ?? 'battalion'];
  const strength = men * (type === 'irregular' ? USUAL_MORALE.irregular : morale);
  const age = date === today ? 0 : daysBetween(date, today);
  return { name: name ?? undefined, faction, at, men, strength, age };
}

/** What a commander makes of a foreign unit that he can see. */
export function judgeUnit(campaign: Campaign, unit: PlacedUnit, morale: number): Sighting {
  const { settings } = campaign;
  if (!settings.house.allKnowing)
    return judgeContact(campaign, contactWith(campaign, unit), morale);
  const { name, faction, at } = unit;
  const [men, strength] = [menToFeed([unit]), strengthOf(settings, unit)];
  return { name, faction, at, men, strength, age: 0 };
}

/** A march that has halted has found what is in its way, even if the GM has hidden it. */
function foundInTheWay(campaign: Campaign, faction: string): Set<PlacedUnit> {
  const found = new Set<PlacedUnit>();
  for (const { faction: marcher, march } of campaign.units) {
    if (!march?.halted || marcher !== faction || !march.route[0]) continue;
    for (const unit of unitsAt(campaign, march.route[0]))
      if (unit.hiddenFrom.includes(faction)) found.add(unit);
  }
  return found;
}

function sightingsOf(
  campaign: Campaign,
  faction: string,
  sight: HexKeySet,
  morale: number,
): Sighting[] {
  if (campaign.settings.house.allKnowing) {
    const foreign = campaign.units.filter(isPlaced).filter((unit) => unit.faction !== faction);
    return foreign.map((unit) => judgeUnit(campaign, unit, morale));
  }
  const contacts = visibleContacts(campaign, faction, sight);
  for (const unit of foundInTheWay(campaign, faction)) contacts.push(contactWith(campaign, unit));
  // A contact whose hex is in sight has either been seen again, or has gone.
  const isFresh = freshContactFilter(campaign);
  for (const contact of knowledgeOf(campaign, faction).contacts)
    if (isFresh(contact) && !sight.has(hexKey(contact.at))) contacts.push(contact);
  return contacts.map((contact) => judgeContact(campaign, contact, morale));
}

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
  const { map, settings, calendar, date, shift, seed } = campaign;
  const { grid } = groundOf(map);
  const friends: Set<string | null> = factionsThatAre(campaign, 'friendly', faction);
  const hostile: Set<string | null> = factionsThatAre(campaign, 'hostile', faction);
  const sees = (at: Hex): boolean => settings.house.allKnowing || sight.has(hexKey(at));
  const lastHolders = new Map(
    knowledgeOf(campaign, faction).towns.map(({ id, holder }) => [id, holder]),
  );

  function asKnown(town: Town): Town {
    const { id, name, at, size, owner } = town;
    if (friends.has(town.holder)) return town;
    const presumed = friends.has(owner) ? null : owner;
    const lastSeen = lastHolders.has(id) ? (lastHolders.get(id) ?? null) : presumed;
    const holder = sees(at) ? town.holder : lastSeen;
    return { ...blankTown(), id, name, at, size, owner, holder };
  }

  const known: Campaign = {
    ...blankCampaign(),
    ...{ map, settings, calendar, date, shift, seed },
    factions: campaign.factions.map((each) =>
      each.id === faction ? each : { ...each, aim: null, operation: null },
    ),
    towns: campaign.towns.map(asKnown),
    spent: campaign.spent.filter(({ at }) => sees(at)),
  };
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
  const [inTowns, nearTowns] = [once(() => roundForeignTowns(0)), once(() => roundForeignTowns(1))];
  return {
    faction,
    known,
    season,
    inSeason: season.date === date ? known : { ...known, date: season.date },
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
    enemyTowns: once(() =>
      known.towns.filter(
        (town) => hostile.has(town.holder) || (friends.has(town.owner) && !hasSeen(town)),
      ),
    ),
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
