import { hexesInRange, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { deepCopy, sortBy, takeLowest } from '../../util';
import type { Context } from '../context';
import { groundOf, townAt } from '../ground';
import { placeText } from '../places';
import type { Campaign } from '../model/campaign';
import type { StandingOrders } from '../model/orders';
import type { Reason } from '../model/reason';
import type { PlacedUnit } from '../model/unit';
import { logDecision } from './decisions';
import { choosePlan } from './choose-plan';
import { shuns } from './commander';
import type { Commander } from './commander';
import { detach } from './detachments';
import { roomFinderFor } from './food';
import { Force, isSafe } from './force';
import { setOut } from './marching';
import type { Option } from './options';
import { hexesInDays } from './scale';
import { wayThrough } from './ways';

// Finding a place that can feed a unit: for the winter, or when it is short of food.

interface Lodging {
  at: Hex;
  /** How many more men it can feed. */
  room: number;
  /** The cost of getting there, in hexes of marching. */
  cost: number;
}

const NEAREST_TOWNS = 12;
const CAMP_RANGE = 2;
/** A town is worth this many more hexes of marching than a camp. */
const CAMP_COST = 4;
/** A unit that must keep its hex sends no detachment more than so many days' march away. */
const DAYS_FROM_POST = 1;
const MOST_DETACHMENTS = 15;
const LIST = new Intl.ListFormat('en-GB');

/** A unit splits up rather than go farther than this to stay together. */
export function farthestTogether(campaign: Campaign): number {
  return hexesInDays(campaign, 2.5);
}

/** The safe towns and villages round a hex that have room for a detachment, or for the whole unit. */
function placesRound(commander: Commander, centre: Hex): Lodging[] {
  const { picture, unit } = commander;
  const { known, between } = picture;
  const room = roomFinderFor(commander);
  const force = new Force(known, [unit]);
  const towns = takeLowest(picture.friendlyTowns(), NEAREST_TOWNS, ({ at }) => between(centre, at));
  const camps = hexesInRange(groundOf(known.map).grid, centre, CAMP_RANGE).filter(
    (hex) => !townAt(known, hex),
  );
  const place = (at: Hex, extra: number): Lodging => ({
    at,
    room: room(at),
    cost: between(centre, at) + extra,
  });
  return [
    ...towns.map(({ at }) => place(at, 0)),
    ...camps.map((at) => place(at, CAMP_COST)),
  ].filter(
    ({ at, room }) =>
      room >= Math.min(unit.men, known.settings.fewestMen.detachment) &&
      isSafe(picture, force, at) &&
      !shuns(known, unit, at),
  );
}

/** The place that takes the most of these men for the least marching. */
function bestFor(known: Campaign, places: Lodging[], men: number): Lodging | undefined {
  const worth = farthestTogether(known);
  return sortBy(places, ({ room, cost }) => cost - worth * Math.min(1, room / men))[0];
}

function planName({ picture: { known, season } }: Commander, at: Hex): string {
  const verb = season.isWinterNear ? 'Winter' : 'Go into billets';
  return `${verb} ${placeText(known, at)}`;
}

/** Sends a unit to its quarters, if it is not there. */
function sendTo(context: Context, commander: Commander, unit: PlacedUnit, target: Hex): void {
  const force = new Force(commander.picture.known, [unit]);
  const plan = { name: planName(commander, target), purpose: 'quarters', target } as const;
  const way = wayThrough(commander.picture, force, [target]);
  if (way) setOut(context, commander.picture, force, plan, way);
}

/** The unit's own orders, except that a garrison's or a home's place is the detachment's quarters. */
function ordersForDetachment(orders: StandingOrders, quarters: Hex): StandingOrders {
  const own = deepCopy(orders);
  own.recruitTo = null;
  if (orders.task === 'home') own.post = quarters;
  if (orders.task === 'garrison' || orders.task === 'hold') {
    own.task = 'hold';
    own.post = null;
  }
  return own;
}

/** Keeps as many men as `base` can feed, and sends the rest to places within `range` of it. */
function spreadOut(
  context: Context,
  commander: Commander,
  base: Lodging,
  range: number,
  why: Reason,
): boolean {
  const { picture, unit, orders } = commander;
  const { known } = picture;
  const force = new Force(known, [unit]);
  let places = placesRound(commander, base.at).filter(
    ({ at }) => !sameHex(at, base.at) && picture.between(at, base.at) <= range,
  );
  const parts: { at: Hex; men: number }[] = [];
  const fewest = known.settings.fewestMen.detachment;
  let left = unit.men - Math.max(base.room, fewest);
  while (left > 0 && parts.length < MOST_DETACHMENTS) {
    const place = bestFor(known, places, left);
    if (!place) break;
    places = places.filter((each) => each !== place);
    const men = Math.min(place.room, Math.max(left, Math.min(fewest, unit.men >> 1)));
    const isHere = sameHex(place.at, unit.at);
    force.men = men;
    if (!isHere && wayThrough(picture, force, [place.at])?.hungry !== 0) continue;
    parts.push({ at: place.at, men });
    left -= men;
  }
  if (parts.length === 0) return false;

  const hexes = [base, ...parts].map(({ at }) => at);
  const towns = hexes.flatMap((hex) => townAt(known, hex)?.name ?? []);
  const among = [...towns, ...(towns.length < hexes.length ? ['the villages nearby'] : [])];
  logDecision(context, commander, `Spread out among ${LIST.format(among)}`, why);
  for (const { at, men } of parts) {
    const detachment = detach(context, unit, men, ordersForDetachment(orders, at));
    detachment.memory.wintering = unit.memory.wintering;
    detachment.memory.settled = orders.task === 'home';
    sendTo(context, commander, detachment, at);
  }
  sendTo(context, commander, unit, base.at);
  return true;
}

/**
 * Moves a unit to a place that can feed it or, if there is none nearby, splits it among several.
 * With `staysPut`, its main body keeps its hex. Returns whether it has found anything.
 */
export function findQuarters(context: Context, commander: Commander, staysPut: boolean): boolean {
  const { picture, unit } = commander;
  const { known } = picture;
  const isWintry = picture.season.isWinterNear;
  const why: Reason = { cause: isWintry ? 'crowded-winter' : 'hungry', men: unit.men };
  const places = placesRound(commander, unit.at);
  const whole = places
    .filter(({ at, room }) => room >= unit.men && !sameHex(at, unit.at))
    .map(({ at, cost }): Option => ({
      name: () => planName(commander, at),
      purpose: 'quarters',
      target: at,
      why: () => why,
      cost,
    }));
  const tryWhole = (options: Option[]): boolean =>
    choosePlan(context, commander, options) === 'chosen';

  const here = places.find(({ at }) => sameHex(at, unit.at));
  const keepsHex = staysPut && here;
  // In summer a force goes a long way to stay together, since it will soon be marching again.
  const near = whole.filter(({ cost }) => !isWintry || cost <= farthestTogether(known));
  if (!keepsHex && tryWhole(near)) return true;

  const isReachable = ({ at }: Lodging): boolean =>
    sameHex(at, unit.at) || wayThrough(picture, new Force(known, [unit]), [at])?.hungry === 0;
  const best = bestFor(known, places, unit.men);
  const base = !keepsHex && best && isReachable(best) ? best : (here ?? best);
  const canSplit = unit.blind === null && unit.men >= 2 * known.settings.fewestMen.detachment;
  const range = keepsHex ? hexesInDays(known, DAYS_FROM_POST) : farthestTogether(known);
  if (base && canSplit && spreadOut(context, commander, base, range, why)) return true;

  // Nothing is within its food, so it takes the least hungry way to the best that there is.
  unit.memory.shunned = unit.memory.shunned.filter(
    ({ at }) => !whole.some(({ target }) => sameHex(target, at)),
  );
  return !keepsHex && tryWhole(whole.map((option) => ({ ...option, hunger: Infinity })));
}
