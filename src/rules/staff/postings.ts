import { hexKey, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { groupBy, maxOf, minOf, takeLowest } from '../../util';
import { townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import { standingOrdersSchema } from '../model/orders';
import type { StandingOrders } from '../model/orders';
import type { Aim } from '../model/staff';
import type { PlacedUnit } from '../model/unit';
import { shuns } from '../orders/commander';
import { roomFinder } from '../orders/food';
import { enemyTowns, friendlyTowns } from '../orders/picture';
import type { Picture } from '../orders/picture';
import { parentOf, release } from '../orders/rejoining';
import { isOccupied } from '../towns/control';
import { isPlaced } from '../units';
import { isLedByStaff } from './led';

// The standing orders that a staff gives to its units, which they follow between operations.

/** How far from its post a unit may strike without waiting for an operation. */
const INITIATIVE_RANGE = 4;
/** A town at most this much farther from the enemy than the nearest is on the frontier. */
const FRONTIER_DEPTH = 3;

/** A small unit in one of its faction's towns is that town's garrison. */
function isGarrison(campaign: Campaign, unit: PlacedUnit): boolean {
  const comrades = campaign.units.filter(({ faction }) => faction === unit.faction);
  return (
    townAt(campaign, unit.at)?.holder === unit.faction &&
    unit.men <= campaign.settings.garrison.C &&
    3 * unit.men <= maxOf(comrades, ({ men }) => men)
  );
}

function firstOrders(campaign: Campaign, unit: PlacedUnit, { goal }: Aim): StandingOrders {
  const isStatic = goal !== 'escape' && isGarrison(campaign, unit);
  const task = { conquer: 'attack', defend: 'attack', plunder: 'raid', escape: 'hold' }[goal];
  return standingOrdersSchema.parse({
    task: isStatic ? 'garrison' : task,
    post: isStatic ? unit.at : null,
    range: INITIATIVE_RANGE,
    odds: isStatic || goal === 'escape' ? '2:1' : '3:2',
    recruitTo: unit.men,
    forage: !isStatic,
    winter: true,
    restUntil: unit.staffOrders?.restUntil,
  });
}

/** Gives orders to each unit that has newly come under a staff. */
export function enrolUnits(campaign: Campaign): void {
  for (const { id, aim } of campaign.factions) {
    if (!aim) continue;
    for (const unit of campaign.units) {
      // Orders with no odds are the stopgap of a unit that the GM moved before it had any.
      if (unit.faction !== id || unit.staffOrders?.odds) continue;
      if (isPlaced(unit) && isLedByStaff(campaign, unit))
        unit.staffOrders = firstOrders(campaign, unit, aim);
    }
  }
}

export function staffUnits({ known, own }: Picture): PlacedUnit[] {
  return own().filter((unit) => unit.staffOrders && isLedByStaff(known, unit));
}

/** The staff's units that are neither garrisons nor detached from another. */
export function fieldUnits(picture: Picture): PlacedUnit[] {
  return staffUnits(picture).filter(
    ({ staffOrders, memory }) => staffOrders?.task !== 'garrison' && !memory.detachedFrom,
  );
}

export function hasEscaped({ staffOrders, memory }: PlacedUnit): boolean {
  return staffOrders?.task === 'home' && memory.settled;
}

/** Returns a function that gives the distance from a hex to the nearest enemy town. */
export function depthFinder(picture: Picture): (hex: Hex) => number {
  const towns = enemyTowns(picture);
  return (hex) => minOf(towns, ({ at }) => picture.between(hex, at));
}

/** Spreads the field units over the towns nearest to the enemy, and recalls needless garrisons. */
export function postUnits(picture: Picture, { goal, at: focus }: Aim): void {
  const { known, between } = picture;
  const depthOf = focus ? (hex: Hex): number => between(hex, focus) : depthFinder(picture);
  const towns = friendlyTowns(picture).map(({ at }) => ({ at, depth: depthOf(at) }));
  const front = minOf(towns, ({ depth }) => depth) + FRONTIER_DEPTH;
  if (goal === 'escape' || goal === 'plunder' || front === Infinity) return;

  const units = fieldUnits(picture);
  for (const unit of units) {
    const { staffOrders: orders, at: here } = unit;
    if (!orders || unit.march) continue;
    const room = roomFinder(picture, [unit]);
    const posts = groupBy(
      units.filter((other) => other !== unit),
      ({ staffOrders }) => staffOrders?.post && hexKey(staffOrders.post),
    );
    const rivals = (hex: Hex): number => posts.get(hexKey(hex))?.length ?? 0;
    // A town's cost is in hexes. The unit's own is the cheapest while it is near enough the front.
    const [post] = takeLowest(
      towns.filter(({ at }) => room(at) >= unit.men && !shuns(known, unit, at)),
      1,
      ({ at, depth }) => 3 * Math.max(0, depth - front) + between(here, at) + 5 * rivals(at),
    );
    if (sameHex(orders.post, post?.at)) continue;
    orders.post = post?.at ?? null;
    unit.memory.settled = false;
  }

  for (const unit of staffUnits(picture)) {
    const town = unit.staffOrders?.task === 'garrison' && townAt(known, unit.at);
    const isNeeded = !town || isOccupied(known, town) || depthOf(unit.at) <= front + FRONTIER_DEPTH;
    const parent = !isNeeded && parentOf({ picture, unit });
    if (parent) release({ unit }, parent);
  }
}
