import { distanceFrom, hexKey, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { sortBy, takeLowest } from '../../util';
import type { Context } from '../context';
import { factionById } from '../factions';
import { groundOf, townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import { LONGEST_RANGE } from '../model/orders';
import type { StandingOrders } from '../model/orders';
import type { Aim, Staff } from '../model/staff';
import type { Town } from '../model/town';
import type { PlacedUnit } from '../model/unit';
import { isShaken, newOrders, shuns } from '../orders/commander';
import { roomFinder } from '../orders/food';
import type { Picture } from '../orders/picture';
import { release } from '../orders/rejoining';
import { hexesInDays } from '../orders/scale';
import { isOccupied } from '../towns/control';
import { staffAim } from '../turns/played';
import { isPlaced } from '../units';
import { timesLost } from './experience';
import { frontierOf, garrisonInForce, townsToProtect } from './frontier';
import type { Frontier } from './frontier';
import { isLedByStaff } from './led';

// The standing orders that a staff gives to its units, which they follow between operations.

/** How many days' march from its post a unit may strike without waiting for an operation. */
const INITIATIVE_DAYS = 2;
/** What counts against a post, in hexes of marching: for each hex, each loss and each other unit. */
const POST_COST = { behindFront: 3, city: -2, occupiedCity: -5, lost: -2, shared: 5 };
/** At most this share of the field units is kept out of operations to hold occupied cities. */
const SHARE_HOLDING = 1 / 3;

const TASK_FOR_GOAL = {
  conquer: 'attack',
  defend: 'attack',
  plunder: 'raid',
  escape: 'hold',
} as const;

/** A small unit in one of its faction's towns is that town's garrison. */
function isGarrison(campaign: Campaign, unit: PlacedUnit): boolean {
  return (
    townAt(campaign, unit.at)?.holder === unit.faction &&
    unit.men <= campaign.settings.garrison.C &&
    campaign.units.some(({ faction, men }) => faction === unit.faction && men >= 3 * unit.men)
  );
}

function firstOrders(campaign: Campaign, unit: PlacedUnit, { goal }: Aim): StandingOrders {
  const isStatic = goal !== 'escape' && isGarrison(campaign, unit);
  return newOrders({
    task: isStatic ? 'garrison' : TASK_FOR_GOAL[goal],
    post: isStatic ? unit.at : null,
    range: Math.min(LONGEST_RANGE, hexesInDays(campaign, INITIATIVE_DAYS)),
    odds: '2:1',
    recruitTo: unit.men,
    forage: !isStatic,
    winter: true,
    restUntil: unit.staffOrders?.restUntil,
  });
}

/** Gives orders to each unit that has newly come under a staff. */
export function enrolUnits(campaign: Campaign): void {
  if (!campaign.factions.some(staffAim)) return;
  // Orders with no odds are the stopgap of a unit that the GM moved before it had any.
  const unordered = campaign.units.filter((unit) => !unit.orders && !unit.staffOrders?.odds);
  for (const unit of unordered) {
    const { aim } = factionById(campaign, unit.faction);
    if (aim && isPlaced(unit) && isLedByStaff(campaign, unit))
      unit.staffOrders = firstOrders(campaign, unit, aim);
  }
}

function staffUnits({ known, army }: Picture): PlacedUnit[] {
  return army.units.filter((unit) => unit.staffOrders && isLedByStaff(known, unit));
}

/** The staff's units that are neither garrisons nor detached from another. */
export function fieldUnits(picture: Picture): PlacedUnit[] {
  return staffUnits(picture).filter(
    ({ staffOrders, memory }) => staffOrders?.task !== 'garrison' && !memory.detachedFrom,
  );
}

/** In each city that the faction occupies, the largest field unit stays to hold it, if it can be spared. */
export function unitsHoldingCities(picture: Picture): PlacedUnit[] {
  const units = sortBy(fieldUnits(picture), ({ men }) => -men);
  const holders = townsToProtect(picture)
    .filter((town) => isOccupiedCity(picture, town))
    .flatMap((city) => units.find(({ at, march }) => !march && sameHex(at, city.at)) ?? []);
  return holders.slice(0, Math.floor(SHARE_HOLDING * units.length));
}

function isOccupiedCity({ known }: Picture, town: Town): boolean {
  return town.size !== 'C' && isOccupied(known, town);
}

export function hasEscaped({ staffOrders, memory }: PlacedUnit): boolean {
  return staffOrders?.task === 'home' && memory.settled;
}

interface Post {
  at: Hex;
  key: number;
  cost: number;
}

/** Spreads the field units over the frontier, with cities and towns that have been lost first. */
function postFieldUnits(picture: Picture, staff: Staff, { depthOf, front }: Frontier): void {
  const { known } = picture;
  const { grid } = groundOf(known.map);
  const towns = townsToProtect(picture).map((town) => ({
    at: town.at,
    key: hexKey(town.at),
    cost:
      POST_COST.behindFront * Math.max(0, depthOf(town.at) - front) +
      POST_COST.lost * Math.min(2, timesLost(staff, town.at)) +
      (isOccupiedCity(picture, town)
        ? POST_COST.occupiedCity
        : town.size === 'C'
          ? 0
          : POST_COST.city),
  }));
  const units = fieldUnits(picture);
  const posted = new Map<number, number>();
  const postedAt = (hex: Hex): number => posted.get(hexKey(hex)) ?? 0;
  function count(post: Hex | null | undefined, change: number): void {
    if (post) posted.set(hexKey(post), postedAt(post) + change);
  }
  for (const { staffOrders } of units) count(staffOrders?.post, 1);

  for (const unit of units) {
    const { staffOrders: orders, at: here } = unit;
    if (!orders || unit.march) continue;
    const room = roomFinder(picture, [unit]);
    count(orders.post, -1);
    const away = distanceFrom(grid, here);
    const leastCost = ({ key, cost }: Post): number => cost + away(key);
    const fullCost = (town: Post): number =>
      room(town.at) >= unit.men && !shuns(known, unit, town.at)
        ? leastCost(town) + POST_COST.shared * postedAt(town.at)
        : Infinity;
    const [post] = takeLowest(towns, 1, fullCost, leastCost);
    count(post?.at, 1);
    if (sameHex(orders.post, post?.at)) continue;
    orders.post = post?.at ?? null;
    unit.memory.settled = false;
  }
}

/** Strengthens the exposed garrisons, and sends guards that are not needed back to their units. */
function reviewGarrisons(context: Context, picture: Picture, frontier: Frontier): void {
  const { known, isFriend } = picture;
  for (const unit of staffUnits(picture)) {
    const { staffOrders: orders, memory } = unit;
    const town = orders?.task === 'garrison' && orders.post && townAt(known, orders.post);
    if (!town || !isFriend(town.holder)) continue;
    if (frontier.isExposed(town.at)) {
      orders.recruitTo = Math.max(orders.recruitTo ?? 0, garrisonInForce(known, town));
    } else if (memory.detachedFrom && !isOccupied(known, town)) {
      release(context, { picture, unit, orders });
    }
  }
}

export function postUnits(context: Context, picture: Picture, staff: Staff, aim: Aim): void {
  const frontier = frontierOf(picture, aim.at);
  if (aim.goal === 'escape' || aim.goal === 'plunder' || frontier.front === Infinity) return;
  reviewGarrisons(context, picture, frontier);
  postFieldUnits(picture, staff, frontier);
}

/** Has the commanders within reach of these towns think again tonight. */
export function alertUnits(picture: Picture, towns: Town[]): void {
  const { known, between } = picture;
  for (const unit of fieldUnits(picture)) {
    const isNear = towns.some(({ at }) => between(at, unit.at) <= (unit.staffOrders?.range ?? 0));
    if (isNear && !isShaken(known, unit)) unit.memory.waitsUntil = null;
  }
}
