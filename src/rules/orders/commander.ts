import type * as z from 'zod';
import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { deepCopy } from '../../util';
import { addDays } from '../calendar';
import type { Context } from '../context';
import { factionById } from '../factions';
import type { Campaign } from '../model/campaign';
import { memorySchema } from '../model/memory';
import { standingOrdersSchema } from '../model/orders';
import type { StandingOrders } from '../model/orders';
import type { PlacedUnit, Unit } from '../model/unit';
import { isShip } from '../movement/medium';
import { arrivalOf } from '../movement/pace';
import { strengthOf } from '../units';
import { staffAim } from '../turns/played';
import type { Picture } from './picture';
import { hexesInDays } from './scale';

// A commander's orders, and the bookkeeping of his memory.

export interface Commander {
  picture: Picture;
  unit: PlacedUnit;
  orders: StandingOrders;
}

const SHAKEN_DAYS = 7;
const PAUSE_DAYS = 7;

/** The GM's typed dice are for battles, mutinies and revolts, and never for a commander's rolls. */
export function withAutomaticDice(context: Context): Context {
  return { ...context, dice: { ...context.dice, typed: [], ask: false } };
}

/** The GM's standing orders for a unit, or else its staff's. */
export function ordersOf({ orders, staffOrders }: Unit): StandingOrders | null {
  return orders ?? staffOrders;
}

/** Orders with their defaults. The copy has the same shape as stored orders, which is quicker. */
export function newOrders(given: z.input<typeof standingOrdersSchema>): StandingOrders {
  return deepCopy(standingOrdersSchema.parse(given));
}

export function isSameTask(a: StandingOrders | null, b: StandingOrders | null): boolean {
  return a?.task === b?.task && String(a?.post) === String(b?.post);
}

export function wait({ season }: Picture, { memory }: Unit, days: number): void {
  memory.waitsUntil = season.dayAfterWaiting(days);
}

export function isWaiting({ date }: Campaign, { memory }: Unit): boolean {
  return (memory.waitsUntil ?? '') > date;
}

/** Whether its orders begin on a later day. */
export function isPaused({ date }: Campaign, unit: Unit): boolean {
  return (ordersOf(unit)?.restUntil ?? '') > date;
}

export function isShaken({ date }: Campaign, { memory }: Unit): boolean {
  return (memory.shakenUntil ?? '') > date;
}

/** After an attack, a unit regroups for the rest of that day and the next. */
export function regroup({ date }: Campaign, { memory }: Unit): void {
  memory.regroupsUntil = addDays(date, 2);
}

export function isRegrouping({ date }: Campaign, { memory }: Unit): boolean {
  return (memory.regroupsUntil ?? '') > date;
}

export function shun({ date }: Campaign, { memory }: Unit, at: Hex, days: number): void {
  const others = memory.shunned.filter((each) => each.until > date && !sameHex(each.at, at));
  memory.shunned = [...others, { at, until: addDays(date, days) }];
}

export function shuns({ date }: Campaign, { memory }: Unit, hex: Hex): boolean {
  return memory.shunned.some(({ at, until }) => until > date && sameHex(at, hex));
}

/** The days for which a commander stays away from a place where he has failed. */
export const SHUN_DAYS = 45;
/** The days for which a staff remembers what threw its men back. */
export const REPULSE_DAYS = 90;

/** A unit that has been driven back drops its plan, tells its staff, and looks for a place to rest. */
export function noteSetback(campaign: Campaign, unit: Unit): void {
  const [orders, { memory }] = [ordersOf(unit), unit];
  if (!orders) return;
  if (memory.plan && memory.plan.purpose !== 'post')
    shun(campaign, unit, memory.plan.target, SHUN_DAYS);
  if (memory.plan?.purpose === 'take' && !unit.orders) {
    const [until, opposition] = [
      addDays(campaign.date, REPULSE_DAYS),
      strengthOf(campaign.settings, unit),
    ];
    factionById(campaign, unit.faction).staff.shelved.push({
      at: [...memory.plan.target],
      until,
      opposition,
    });
  }
  orders.restUntil = memory.plan = memory.waitsUntil = null;
  memory.shakenUntil = addDays(campaign.date, SHAKEN_DAYS);
}

/** For a unit that has new orders or a new side: its commander and its staff start afresh. */
export function forgetPlans(unit: Unit): void {
  if (unit.march?.own) unit.march = null;
  unit.memory = memorySchema.parse({});
  unit.staffOrders = null;
}

/**
 * Suspends a unit's orders until a week after it arrives where the GM sent it, so that it does not
 * turn straight back.
 */
export function pauseStandingOrders(campaign: Campaign, units: Unit[]): void {
  for (const unit of units) {
    if (isShip(campaign.settings, unit)) continue;
    if (!unit.orders && staffAim(factionById(campaign, unit.faction)))
      unit.staffOrders ??= standingOrdersSchema.parse({ forage: true });
    const orders = ordersOf(unit);
    if (!orders) continue;
    const arrives = arrivalOf(campaign, [unit]);
    // A hidden plan has no known arrival, so allow for its longest route on foot.
    const longest = Math.max(0, ...(unit.march?.secret?.routes.map(({ length }) => length) ?? []));
    // A player gives a march and the orders that follow it together.
    const days = unit.orders && unit.march?.known ? 0 : PAUSE_DAYS;
    const until = addDays(
      arrives?.date ?? campaign.date,
      days + Math.ceil(longest / hexesInDays(campaign, 1)),
    );
    if ((orders.restUntil ?? '') < until) orders.restUntil = until;
    Object.assign(unit.memory, { plan: null, waitsUntil: null, wintering: false });
  }
}
