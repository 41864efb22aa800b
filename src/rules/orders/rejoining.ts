import { sameHex } from '../../hex';
import { deepCopy, sortBy } from '../../util';
import type { Context } from '../context';
import { factionById } from '../factions';
import { mergeCommand } from '../merge-split';
import type { StandingOrders } from '../model/orders';
import type { Reason } from '../model/reason';
import type { PlacedUnit } from '../model/unit';
import { speedOf } from '../movement/pace';
import { placeText } from '../places';
import { menIn } from '../units';
import { choosePlan } from './choose-plan';
import { isPaused, ordersOf, wait } from './commander';
import type { Commander } from './commander';
import { detachmentName, detachmentsOf, mainBodyName } from './detachments';
import { garrisonOwed } from './duties';
import { roomFinder } from './food';
import { Force, isSafe } from './force';
import type { Option } from './options';
import { farthestTogether } from './quarters';
import { OPTIONS_BY_TASK } from './tasks';

function isInTheField(unit: PlacedUnit): boolean {
  return !!OPTIONS_BY_TASK[ordersOf(unit)?.task ?? 'hold'];
}

function isComrade(unit: PlacedUnit, other: PlacedUnit): boolean {
  return other !== unit && other.state === 'ready' && other.blind === null && !!ordersOf(other);
}

/** The units nearby that are led in the same way, and that these men would not slow down. */
function adoptersOf({ picture, unit }: Commander): PlacedUnit[] {
  const { known, army, between } = picture;
  const farthest = farthestTogether(known);
  const adopters = army.units.filter(
    (other) =>
      between(other.at, unit.at) <= farthest &&
      isComrade(unit, other) &&
      isInTheField(other) &&
      !other.memory.detachedFrom &&
      !other.orders === !unit.orders &&
      (other.men > unit.men || !!ordersOf(other)?.recruitTo) &&
      speedOf(known, other) <= speedOf(known, unit),
  );
  return sortBy(adopters, ({ at }) => between(at, unit.at));
}

/** The unit that this one was split from or, if that is gone, the nearest that would adopt it. */
function parentOf(commander: Commander): PlacedUnit | undefined {
  const { picture, unit } = commander;
  const parent = picture.army.units.find(({ id }) => id === unit.memory.detachedFrom);
  return parent && isComrade(unit, parent) ? parent : adoptersOf(commander)[0];
}

/** Attaches a detachment that has been carrying on alone to a unit that can now feed it. */
export function reattach(commander: Commander): void {
  const { picture, unit } = commander;
  if (unit.name === mainBodyName(unit)) return;
  const room = roomFinder(picture, [unit]);
  const parent = adoptersOf(commander).find(({ at, march }) => !march && room(at) >= unit.men);
  if (parent) picture.army.setParent(unit, parent);
}

/** Releases a guard from its town, to go back to the unit that left it there. */
export function release({ campaign }: Context, commander: Commander): void {
  const { unit, orders } = commander;
  const parent = parentOf(commander);
  const inherited = parent && ordersOf(parent);
  unit[unit.orders ? 'orders' : 'staffOrders'] = deepCopy<StandingOrders>(
    inherited
      ? { ...inherited, recruitTo: null }
      : { ...orders, task: 'attack', post: null, forage: true },
  );
  unit.name = detachmentName(campaign, unit);
  unit.memory.settled = false;
  unit.memory.waitsUntil = null;
}

/** The men of a unit, with this detachment and the others that are already on their way to it. */
function menTogether({ picture, unit }: Commander, parent: PlacedUnit): number {
  const joining = detachmentsOf(picture.army, parent).filter(
    ({ memory }) => memory.plan?.purpose === 'rejoin',
  );
  return menIn([...new Set([parent, unit, ...joining])]);
}

/** Sends a unit that is free to move to a town nearby that can feed it with all its detachments. */
function moveToGather(context: Context, { picture }: Commander, parent: PlacedUnit): boolean {
  const { known, army, between } = picture;
  const orders = ordersOf(parent);
  const isTied = isPaused(known, parent) || garrisonOwed(context.campaign, parent) > 0;
  if (!orders || !isInTheField(parent) || isTied) return false;
  const parts = [parent, ...detachmentsOf(army, parent)];
  const room = roomFinder(picture, parts);
  const force = new Force(known, [parent]);
  const farthest = farthestTogether(known);
  const options = picture
    .friendlyTowns()
    .filter(({ at }) => between(at, parent.at) <= farthest)
    .filter(({ at }) => room(at) >= menIn(parts) && isSafe(picture, force, at))
    .map(({ name, at }): Option => ({
      name: () => `Gather its men at ${name}`,
      purpose: 'post',
      target: at,
      why: () => ({ cause: 'summer' }),
      cost: between(at, parent.at),
    }));
  return choosePlan(context, { picture, unit: parent, orders }, options) === 'chosen';
}

/** A detachment becomes a unit of its own. The last part of a lost unit carries on its name. */
function carryOnAlone({ picture, unit, orders }: Commander): void {
  const name = mainBodyName(unit);
  if (!picture.army.units.some((other) => other.name === name)) {
    unit.name = name;
    orders.recruitTo ??= Math.max(unit.men, picture.known.settings.recruits.C);
  }
  unit.memory.detachedFrom = null;
}

/**
 * Takes a detachment back to its unit, and merges them. One that cannot get there, or that the land
 * could not feed together with its unit, carries on alone, and this returns false.
 */
export function rejoin(context: Context, commander: Commander, why: Reason): boolean {
  const { picture, unit } = commander;
  const { known, army, between } = picture;
  const parent = parentOf(commander);
  if (parent) {
    army.setParent(unit, parent);
    const { operation } = factionById(known, unit.faction);
    const isAway = operation?.stage !== 'holding' && operation?.units.includes(parent.id);
    const isBusy = !!parent.march || parent.memory.wintering || isAway;
    const parts = [parent, ...detachmentsOf(army, parent)];
    const room = roomFinder(picture, parts)(parent.at);
    const isFed = room >= menTogether(commander, parent);
    if (isBusy || (room < menIn(parts) && moveToGather(context, commander, parent))) {
      wait(picture, unit, 1);
      return true;
    }
    if (isFed && sameHex(unit.at, parent.at) && unit.blind === null) {
      mergeCommand.run(context, { unit: unit.id, into: parent.id });
      return true;
    }
    const verb = mainBodyName(unit) === parent.name ? 'Rejoin' : 'Join';
    const name = (): string => `${verb} ${parent.name} ${placeText(known, parent.at)}`;
    const cost = between(unit.at, parent.at);
    const option: Option = { name, purpose: 'rejoin', target: parent.at, why: () => why, cost };
    if (isFed && choosePlan(context, commander, [option]) === 'chosen') return true;
  }
  carryOnAlone(commander);
  return false;
}
