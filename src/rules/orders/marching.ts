import { hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { SHIFTS_A_DAY } from '../calendar';
import type { Context } from '../context';
import { groundOf, townAt } from '../ground';
import type { Reason } from '../model/reason';
import { marchAlong } from '../model/unit';
import { logDeparture } from '../movement/march';
import { progressKept, speedOf } from '../movement/pace';
import { supportOf } from '../supply/support';
import type { CommanderPlan } from './army';
import { ordersOf } from './commander';
import { plunderTown } from './duties';
import { becauseOf, hasOdds, isSafe } from './force';
import type { Force } from './force';
import type { Picture } from './picture';
import { wayThrough } from './ways';
import type { Way } from './ways';

// Setting out, and the nightly look at whether a march still makes sense.

function follow(
  context: Context,
  { army }: Picture,
  force: Force,
  plan: CommanderPlan,
  way: Way,
): void {
  const { campaign } = context;
  const { name, purpose, target } = plan;
  const { byRoad } = groundOf(campaign.map);
  const roads = way.route.every((hex, step) =>
    byRoad(step > 0 ? (way.route[step - 1] as Hex) : force.at, hex),
  );
  const town = ['take', 'raid', 'post'].includes(purpose) && townAt(campaign, target);
  for (const unit of force.units) {
    const march = marchAlong([...way.route]);
    march.via = [...way.via];
    march.roads = roads;
    march.own = true;
    march.progress = progressKept(campaign, unit, way.route);
    if (town) march.takes = [town.id];
    if (force.speed < speedOf(campaign, unit)) march.pace = force.speed;
    army.setMarch(unit, march, { name, purpose, target });
  }
}

/** Starts a force on its way. Raiders plunder the town that they are leaving. */
export function setOut(
  context: Context,
  picture: Picture,
  force: Force,
  plan: CommanderPlan,
  way: Way,
): void {
  for (const unit of force.units) if (ordersOf(unit)?.task === 'raid') plunderTown(context, unit);
  follow(context, picture, force, plan, way);
  logDeparture(context, force.units);
}

/** What the faction now knows against going on with a plan, if anything. */
export function objectionTo(
  picture: Picture,
  force: Force,
  { purpose, target }: Omit<CommanderPlan, 'name'>,
): Reason | null {
  const { known, isFriend, isEnemy, hasSeen } = picture;
  const enemies = picture.enemiesAt(target);
  if (enemies.length > 0)
    return hasOdds(known, force, enemies) ? null : becauseOf('stronger', enemies);
  if (purpose === 'attack') return { cause: 'vanished' };
  const town = townAt(known, target);
  if (!town || !hasSeen(town)) return null;
  if (purpose === 'take' || purpose === 'raid') {
    if (isEnemy(town.holder)) return null;
    if (!isFriend(town.holder)) return { cause: 'neutral' };
    if (picture.between(force.at, target) > 1) return { cause: 'friendly' };
    // It has driven the garrison out and the town is free. It marches in only if there is room.
    return force.men > supportOf(known, target) ? { cause: 'done' } : null;
  }
  const needsTown = purpose === 'rest' || purpose === 'quarters';
  return needsTown && !isFriend(town.holder) ? { cause: 'fallen' } : null;
}

/** Reroutes a march round what is in its way. Returns the reason to give up, if it cannot go on. */
export function keepGoing(
  context: Context,
  picture: Picture,
  force: Force,
  plan: CommanderPlan,
): Reason | null {
  const { known, enemiesAt } = picture;
  const march = force.units[0]?.march;
  const next = march?.route[0];
  if (!march || !next) return null;
  const isHungry = force.units.some(({ hungry }) => hungry);
  const isOffensive = ['attack', 'take', 'raid', 'patrol'].includes(plan.purpose);
  if (isHungry && isOffensive && (march.halted || march.route.length > force.speed))
    return { cause: 'no-food' };
  // It has halted in order to attack, and the battle waits for the GM.
  if (march.halted && !isHungry && enemiesAt(next)[0] && hasOdds(known, force, enemiesAt(next)))
    return null;

  const aDay = Math.ceil(force.speed * SHIFTS_A_DAY);
  const tomorrow = march.route.slice(0, Math.min(aDay, march.route.length - 1));
  const trouble = tomorrow.filter((hex) => !isSafe(picture, force, hex));
  if (trouble.length === 0) return null;
  const way = wayThrough(picture, force, march.via, !isOffensive);
  if (!way) return { cause: 'no-way' };
  if (way.hungry > 0 && isOffensive) return { cause: 'no-food' };
  const entered = new Set(way.route.map(hexKey));
  if (trouble.every((hex) => entered.has(hexKey(hex)))) return null;
  follow(context, picture, force, plan, way);
  logDeparture(context, force.units, true);
  return null;
}
