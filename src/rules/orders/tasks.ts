import { distanceFrom, forEachKeyInRange, hexKey, hexOfKey, HexSet, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { memo, takeLowest } from '../../util';
import { hashesAfter } from '../dice';
import { factionById } from '../factions';
import { groundOf, townAt } from '../ground';
import { placeName, placeText } from '../places';
import type { PublicMap } from '../model/hex-map';
import type { Task } from '../model/orders';
import type { Reason } from '../model/reason';
import type { Town } from '../model/town';
import { oppositionIn, seemsUntenable, timesLost } from '../staff/experience';
import { isRegrouping } from './commander';
import type { Commander } from './commander';
import { GARRISON_MARGIN } from './duties';
import { roomFinder } from './food';
import { becauseOf, Force, hasOdds, isSafe } from './force';
import { objectionTo } from './marching';
import { crowdOut, shortlist } from './options';
import type { Option, Place } from './options';
import { STALE_DAYS } from './picture';
import type { Picture } from './picture';
import { hexesInDays } from './scale';

// What a commander might do about each task.

/** How many more hexes a commander would march for a town of his own people, or for a battle. */
const WORTH = { ownTown: 4, battle: 2 };
/** How many days' march from its post a unit lies in wait, or looks for the enemy. */
const AMBUSH_DAYS = 1;
const SEARCH_DAYS = 1.5;
const EXPOSED_DAYS = 2;
const EXPOSED_COST = 6;
const MOST_OUTLYING = 12;

/** The men whom it would take to hold a town. Its own people need no garrison. */
export function garrisonFor({ known, isFriend }: Picture, town: Town): number {
  return isFriend(town.owner) ? 0 : known.settings.garrison[town.size];
}

/** What counts against taking a small, hostile town that an enemy's city is near enough to retake. */
export function exposureCost(picture: Picture, { size, owner, at }: Town): number {
  const { known, isFriend, enemyCities, between } = picture;
  if (size !== 'C' || isFriend(owner)) return 0;
  const range = hexesInDays(known, EXPOSED_DAYS);
  return enemyCities().some((city) => between(city.at, at) <= range) ? EXPOSED_COST : 0;
}

function nearestName({ between }: Picture, towns: readonly Town[], hex: Hex): string | undefined {
  return takeLowest(towns, 1, ({ at }) => between(at, hex))[0]?.name;
}

export function reasonToTake(picture: Picture, town: Town, purpose: 'take' | 'raid'): Reason {
  const { isFriend, enemiesAt, sees } = picture;
  const defenders = enemiesAt(town.at);
  if (isFriend(town.owner)) return { cause: 'own-people' };
  if (defenders.length > 0) return becauseOf('weaker', defenders);
  if (sees(town.at)) return { cause: 'undefended' };
  if (purpose === 'raid') return { cause: 'plunder' };
  if (town.size !== 'C') return { cause: 'city' };
  const name = nearestName(picture, picture.friendlyTowns(), town.at);
  return name ? { cause: 'borders', name } : { cause: 'base' };
}

/** Why a staff has posted a unit to this hex. */
function reasonToPost(picture: Picture, hex: Hex): Reason {
  const name = nearestName(picture, picture.enemyTowns(), hex);
  return name ? { cause: 'posted', name } : { cause: 'no-front' };
}

/** Whether another unit is after this hex, or the staff keeps it for itself or has shelved it. */
function isClaimed({ picture, unit }: Commander, hex: Hex): boolean {
  const { known, army } = picture;
  const { staff, operation } = factionById(known, unit.faction);
  return (
    army.aimingAt(hex).length > 0 ||
    sameHex(operation?.target, hex) ||
    (!unit.orders && staff.shelved.some(({ at, until }) => sameHex(at, hex) && until > known.date))
  );
}

/** The hexes from the unit to a target, or infinity if that is its own hex or out of its range. */
function hexesTo({ picture: { between }, unit, orders }: Commander, hex: Hex): number {
  if (between(orders.post ?? unit.at, hex) > orders.range) return Infinity;
  return between(unit.at, hex) || Infinity;
}

function townsToTake(commander: Commander, force: Force, purpose: 'take' | 'raid'): Option[] {
  const { picture, unit } = commander;
  const { known, isFriend } = picture;
  const { staff } = factionById(known, unit.faction);
  const isRaid = purpose === 'raid';
  // A staff keeps conquest to its operations. Its units free a town that has just been lost, once.
  const towns = isRaid || unit.orders ? picture.enemyTowns() : picture.townsToFree();
  const canHold = (town: Town): boolean =>
    isRaid || unit.men >= GARRISON_MARGIN * garrisonFor(picture, town);
  const isWorthIt = ({ owner, at }: Town): boolean =>
    isRaid || isFriend(owner) || !seemsUntenable(picture, staff, at);
  const staffAllows = (town: Town): boolean =>
    (isRaid || timesLost(staff, town.at) === 1) &&
    hasOdds(known, force, [{ strength: oppositionIn(picture, staff, town) }]);
  const willDo = (town: Town): boolean =>
    canHold(town) &&
    (unit.orders ? isWorthIt(town) : staffAllows(town)) &&
    !isClaimed(commander, town.at) &&
    !objectionTo(picture, force, { purpose, target: town.at });

  function leastCost({ at, owner }: Town): number {
    const hexes = hexesTo(commander, at);
    return hexes < Infinity && isFriend(owner) ? hexes - WORTH.ownTown : hexes;
  }
  const cost = (town: Town): number => leastCost(town) + (isRaid ? 0 : exposureCost(picture, town));
  return shortlist(commander, towns, leastCost, (town) =>
    willDo(town) ? cost(town) : Infinity,
  ).map((town) => ({
    name: () => `${isFriend(town.owner) ? 'Retake' : isRaid ? 'Raid' : 'Take'} ${town.name}`,
    purpose,
    target: town.at,
    why: () => reasonToTake(picture, town, purpose),
    cost: cost(town),
  }));
}

function battles(commander: Commander, force: Force): Option[] {
  const { picture, unit } = commander;
  const { known } = picture;
  if (isRegrouping(known, unit)) return [];
  function cost({ at }: Place): number {
    const hexes = hexesTo(commander, at);
    return hexes <= force.speed * STALE_DAYS ? hexes - WORTH.battle : Infinity;
  }
  return shortlist(commander, picture.enemiesInTheField(), cost, (stack) =>
    !isClaimed(commander, stack.at) && hasOdds(known, force, stack.enemies)
      ? cost(stack)
      : Infinity,
  ).map((stack) => ({
    name: () => `Attack the enemy ${placeText(known, stack.at)}`,
    purpose: 'attack',
    target: stack.at,
    why: () => becauseOf('weaker', stack.enemies),
    cost: cost(stack),
  }));
}

/** The best targets within range that the unit has the odds for, and that no other unit is after. */
function targets(commander: Commander, purpose: 'take' | 'raid'): Option[] {
  const force = new Force(commander.picture.known, [commander.unit]);
  return [...townsToTake(commander, force, purpose), ...battles(commander, force)];
}

const roadsOf = memo((map: PublicMap): HexSet => {
  const { grid, junctionList } = groundOf(map);
  const roads = new HexSet(grid);
  for (const { hex } of junctionList()) roads.addRange(hex, 0);
  return roads;
});

/** A few safe hexes in the outer half of a range, at random but with those on a road first. */
function outlyingHexes({ picture, unit }: Commander, centre: Hex, range: number): Hex[] {
  const { known } = picture;
  const { grid, terrain } = groundOf(known.map);
  const roads = roadsOf(known.map);
  const force = new Force(known, [unit]);
  const away = distanceFrom(grid, centre);
  const hash = hashesAfter(`${known.seed} ${known.date} ${unit.id} `);
  const luck = (key: number): number => hash(String(key));
  const luckIfLand = (key: number): number =>
    key !== hexKey(unit.at) && terrain(hexOfKey(key)) !== 'water' ? luck(key) : Infinity;
  function pick(most: number, isOnRoad: boolean): number[] {
    const keys: number[] = [];
    forEachKeyInRange(grid, centre, range, (key) => {
      if (away(key) * 2 >= range && roads.has(key) === isOnRoad) keys.push(key);
    });
    return takeLowest(keys, most, luckIfLand, luck);
  }
  const keys = pick(MOST_OUTLYING, true);
  if (keys.length < MOST_OUTLYING) keys.push(...pick(MOST_OUTLYING - keys.length, false));
  return keys.map(hexOfKey).filter((hex) => isSafe(picture, force, hex));
}

/** Patrolling and lying low cost more than any target that is in range of the unit itself. */
function costOfRoaming({ orders }: Commander): number {
  return orders.range + 2;
}

function patrols(commander: Commander, range: number = commander.orders.range): Option[] {
  const { picture, unit, orders } = commander;
  const { known } = picture;
  const post = orders.post ?? unit.at;
  const isForeign = (town?: Town): boolean => !!town && !picture.isFriend(town.holder);
  if (isForeign(townAt(known, post)) || roomFinder(picture, [unit])(post) < unit.men) return [];
  return outlyingHexes(commander, post, range)
    .filter((hex) => !isForeign(townAt(known, hex)))
    .map((hex) => ({
      name: () => `Patrol as far as ${placeName(known, hex)}`,
      purpose: 'patrol',
      target: hex,
      why: () => ({ cause: 'quiet' }),
      cost: costOfRoaming(commander),
      returnsTo: post,
    }));
}

/** A unit that the GM has told to seek out the enemy goes looking, if it knows of none in range. */
function searches(commander: Commander): Option[] {
  const { picture, unit, orders } = commander;
  const isInRange = ({ at }: { at: Hex }): boolean =>
    picture.between(orders.post ?? unit.at, at) <= orders.range;
  const hasJustLooked = (unit.memory.searchesAgain ?? '') > picture.known.date;
  if (!unit.orders || hasJustLooked || picture.enemies.some(isInRange)) return [];
  return patrols(commander, Math.min(orders.range, hexesInDays(picture.known, SEARCH_DAYS)));
}

function hideouts(commander: Commander): Option[] {
  const { picture, unit, orders } = commander;
  const { known } = picture;
  const room = roomFinder(picture, [unit]);
  const range = Math.min(hexesInDays(known, AMBUSH_DAYS), orders.range);
  return outlyingHexes(commander, orders.post ?? unit.at, range)
    .filter((hex) => !townAt(known, hex) && room(hex) >= unit.men)
    .map((hex) => ({
      name: () => `Lie low ${placeText(known, hex)}`,
      purpose: 'hide',
      target: hex,
      why: () => ({ cause: 'hiding' }),
      cost: costOfRoaming(commander),
    }));
}

/** The place that the unit's orders tie it to, if any. */
export function postOf({ picture, unit, orders }: Commander): Hex | null {
  const { known, between } = picture;
  const { task, post, forage } = orders;
  if (task === 'hold' && forage) return null;
  const home = task === 'home' ? factionById(known, unit.faction).home : null;
  if (post || home || (task !== 'home' && task !== 'garrison')) return post ?? home;
  return takeLowest(picture.friendlyTowns(), 1, ({ at }) => between(unit.at, at))[0]?.at ?? null;
}

/** The march to the unit's post. A unit that has been there returns only if it would be fed. */
export function postOption(commander: Commander): Option | null {
  const { picture, unit, orders } = commander;
  const target = postOf(commander);
  if (!target || sameHex(target, unit.at)) return null;
  // A staff will soon find another post for a field unit whose own has fallen.
  const hasFallen = picture.isEnemy(townAt(picture.known, target)?.holder ?? null);
  if (hasFallen && !unit.orders && orders.task === 'attack') return null;
  const isOrdered = ['home', 'garrison', 'hold'].includes(orders.task) && !unit.memory.settled;
  if (!isOrdered && roomFinder(picture, [unit])(target) < unit.men) return null;
  const isHomeward = orders.task === 'home' && !!unit.orders;
  const verb = unit.memory.settled ? 'Return to' : isHomeward ? 'Go home to' : 'Make for';
  return {
    name: () => `${verb} ${placeName(picture.known, target)}`,
    purpose: 'post',
    target,
    why: () =>
      unit.orders || orders.task === 'home' ? { cause: 'orders' } : reasonToPost(picture, target),
    cost: 0,
    // The way home is worth some hunger, though not enough to bring a mutiny near.
    hunger: orders.task === 'home' && isOrdered ? unit.mutiny / 2 : 0,
  };
}

/** What there is to do away from the post. With nothing, the unit goes to its post and waits. */
export const OPTIONS_BY_TASK: Partial<Record<Task, (commander: Commander) => Option[]>> = {
  patrol: (commander) => {
    const found = targets(commander, 'take');
    if (crowdOut(commander, found, 'patrol', costOfRoaming(commander))) return found;
    return [...found, ...patrols(commander)];
  },
  raid: (commander) => {
    const found = targets(commander, 'raid');
    if (crowdOut(commander, found, 'hide', costOfRoaming(commander))) return found;
    return [...found, ...hideouts(commander)];
  },
  attack: (commander) => {
    const found = targets(commander, 'take');
    return found.length > 0 ? found : searches(commander);
  },
};
