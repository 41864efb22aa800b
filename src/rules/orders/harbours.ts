import { sameHex } from '../../hex';
import { minOf } from '../../util';
import { SHIFTS_A_DAY } from '../calendar';
import type { Context } from '../context';
import { factionById } from '../factions';
import type { Campaign } from '../model/campaign';
import { standingOrdersSchema } from '../model/orders';
import type { PlacedUnit } from '../model/unit';
import { isPort, isShip } from '../movement/medium';
import { speedOf } from '../movement/pace';
import { supportOf } from '../supply/support';
import { staffAim } from '../turns/played';
import { isPlaced } from '../units';
import { choosePlan } from './choose-plan';
import { shun, SHUN_DAYS } from './commander';
import { roomFinder } from './food';
import type { Option } from './options';
import type { Picture } from './picture';

// A captain's only decision: to put into port before his stores run out.

/** A voyage round the coast may be this many times as long as the straight line. */
const DETOUR = 2;
/** What counts against a port in which soldiers would have to make way, in hexes of sailing. */
const CROWDED_COST = 20;

/** The ships that are living on their stores, and that nobody has told where to be. */
export function shipsOnStores(campaign: Campaign): PlacedUnit[] {
  return campaign.units.filter((unit): unit is PlacedUnit => {
    if (!unit.cutOff || !isPlaced(unit) || !isShip(campaign.settings, unit)) return false;
    const { state, march, orders, faction } = unit;
    if (state !== 'ready' || (march && !march.own)) return false;
    return orders ? orders.task !== 'hold' : !!staffAim(factionById(campaign, faction));
  });
}

export function putIntoPort(context: Context, picture: Picture, ship: PlacedUnit): void {
  const { known, between } = picture;
  const ports = picture
    .friendlyTowns()
    .filter(
      ({ at }) => !sameHex(at, ship.at) && isPort(known, at) && supportOf(known, at) >= ship.men,
    );
  const goal = ship.march?.via.at(-1);
  if (goal) {
    if (!ship.march?.halted && ports.some(({ at }) => sameHex(at, goal))) return;
    shun(known, ship, goal, SHUN_DAYS);
    ship.march = null;
  }
  const hexes = DETOUR * minOf(ports, ({ at }) => between(at, ship.at));
  const days = hexes / (SHIFTS_A_DAY * speedOf(known, ship));
  if (ship.supplies > days + known.settings.supplyDays) return;
  const room = roomFinder(picture, [ship]);
  const options = ports.map(({ name, at }): Option => ({
    name: () => `Put into ${name}`,
    purpose: 'quarters',
    target: at,
    why: () => ({ cause: 'low-stores' }),
    cost: between(at, ship.at) + (room(at) < ship.men ? CROWDED_COST : 0),
    hunger: Infinity,
  }));
  const orders = ship.orders ?? standingOrdersSchema.parse({});
  choosePlan(context, { picture, unit: ship, orders }, options);
}
