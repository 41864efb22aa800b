import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { minOf, sum } from '../../util';
import { areFriendly } from '../factions';
import { groundOf, townAt } from '../ground';
import type { Faction } from '../model/faction';
import type { Reason } from '../model/reason';
import type { Aim, OperationKind, Staff } from '../model/staff';
import type { Town } from '../model/town';
import { GARRISON_MARGIN } from '../orders/duties';
import { becauseOf, strengthIn } from '../orders/force';
import type { Picture } from '../orders/picture';
import { hexesInDays } from '../orders/scale';
import { exposureCost, garrisonFor, reasonToTake } from '../orders/tasks';
import { strengthOf } from '../units';
import { oppositionIn, seemsUntenable, timesLost } from './experience';
import { frontierOf, isConcernOf, distanceToNearest, townsToProtect } from './frontier';

// What a staff might do about each aim.

export interface Objective {
  kind: OperationKind;
  target: Hex;
  why: () => Reason;
  /** The enemy strength that it expects to meet. */
  opposition: number;
  /** The fewest men who can do it. */
  men: number;
  /** How much the staff would rather do something else, in hexes of marching. */
  cost: number;
}

/** What each kind of objective is worth, in hexes of marching. */
const WORTH = { A: 4, B: 2, C: 0, ownTown: 3, relief: 5, intruder: 3, aim: 20 };
/** What it costs for each time that a town has been lost again. */
const LOSS_COST = 5;
/** A staff goes for no town that is this many days' march farther off than the nearest. */
const FRONT_DAYS = 1.5;
/** The weaker side takes no small town that is more than so many days' march from a base. */
const SUPPORT_DAYS = 1;
const MUCH_STRONGER = 1.5;
/** An enemy in the field within so many days' march of a town is a threat to it. */
const THREAT_DAYS = 0.75;

/** Returns a test of whether an enemy's side holds much more land, by the men that it feeds. */
function muchStrongerTest({ known, faction }: Picture): (enemy: string | null) => boolean {
  const lands = new Map<string | null, number>();
  function landOf(side: string | null): number {
    const land =
      lands.get(side) ??
      sum(known.towns, ({ holder, size }) =>
        areFriendly(known, holder, side) ? known.settings.supports[size] : 0,
      );
    lands.set(side, land);
    return land;
  }
  return (enemy) => MUCH_STRONGER * landOf(faction) < landOf(enemy);
}

/** Whether a town is not worth taking again: it is small, its people are hostile, and it has been lost. */
function isLetGo(picture: Picture, staff: Staff, { at, size, owner }: Town): boolean {
  return size === 'C' && !picture.isFriend(owner) && seemsUntenable(picture, staff, at);
}

/** The enemy's towns that a staff would go for, less those that one of its commanders is after. */
function openTargets(picture: Picture): Town[] {
  const isClaimed = ({ at }: Town): boolean =>
    picture.army.aimingAt(at).some(({ march, memory }) => march && memory.plan?.purpose === 'take');
  return picture.enemyTowns().filter((town) => isConcernOf(picture, town) && !isClaimed(town));
}

function objectiveFor(
  picture: Picture,
  staff: Staff,
  town: Town,
  purpose: 'take' | 'raid',
): Objective {
  const isOwn = picture.isFriend(town.owner);
  return {
    kind: isOwn ? 'retake' : purpose,
    target: town.at,
    why: () => reasonToTake(picture, town, purpose),
    opposition: oppositionIn(picture, staff, town),
    men: purpose === 'take' ? GARRISON_MARGIN * garrisonFor(picture, town) : 0,
    cost: -(isOwn ? 2 * WORTH[town.size] + WORTH.ownTown : WORTH[town.size]),
  };
}

function raids(picture: Picture, staff: Staff): Objective[] {
  return openTargets(picture).map((town) => objectiveFor(picture, staff, town, 'raid'));
}

/** The towns to take or free. A staff works outwards from its own country, so that it has a front. */
function conquests(picture: Picture, staff: Staff, { at: focus }: Aim): Objective[] {
  const { known, isFriend } = picture;
  const homeland = picture.friendlyTowns().filter(({ owner }) => isFriend(owner));
  // A small occupied town is no base from which to support the next one.
  const bases = picture
    .friendlyTowns()
    .filter(({ size, owner }) => size !== 'C' || isFriend(owner));
  const fromHomeland = homeland[0] ? distanceToNearest(picture, homeland) : () => 0;
  const fromBases = bases[0] ? distanceToNearest(picture, bases) : () => 0;
  const targets = openTargets(picture)
    .filter((town) => sameHex(town.at, focus) || !isLetGo(picture, staff, town))
    .map((town) => ({ town, reach: fromBases(town.at) }));
  const farthest = minOf(targets, ({ reach }) => reach) + hexesInDays(known, FRONT_DAYS);
  const support = hexesInDays(known, SUPPORT_DAYS);
  const isMuchStronger = muchStrongerTest(picture);
  const isInReach = ({ size, owner, holder, at }: Town, reach: number): boolean =>
    isFriend(owner) ||
    sameHex(at, focus) ||
    (reach <= farthest && !(size === 'C' && reach > support && isMuchStronger(holder)));
  return targets
    .filter(({ town, reach }) => isInReach(town, reach))
    .map(({ town, reach }) => {
      const objective = objectiveFor(picture, staff, town, 'take');
      const depth = Math.max(reach, fromHomeland(town.at));
      const losses = Math.max(0, timesLost(staff, town.at) - 1);
      const risk = LOSS_COST * losses + exposureCost(picture, town);
      return { ...objective, cost: objective.cost + (reach + depth) / 2 + risk };
    });
}

/** Marches to a town that a stronger enemy is near, and attacks on enemies near any town. */
function defences(picture: Picture): Objective[] {
  const { known, between, army } = picture;
  const towns = townsToProtect(picture);
  const range = hexesInDays(known, THREAT_DAYS);
  const isNear = (a: Hex, b: Hex): boolean => between(a, b) <= range;
  const intruders = picture.enemiesInTheField();
  const fresh = intruders.flatMap(({ enemies }) => enemies);
  const reliefs = towns.flatMap(({ at: target, size }): Objective[] => {
    const threats = fresh.filter(({ at }) => isNear(at, target));
    if (threats.length === 0) return [];
    const defenders = army.at(target);
    const gap = strengthIn(threats) - sum(defenders, (unit) => strengthOf(known.settings, unit));
    // Holding a town takes only as much strength as the enemy has, which is a third of an attack's.
    const why = (): Reason => becauseOf('threatened', threats);
    const cost = -WORTH.relief - WORTH[size];
    return gap > 0 ? [{ kind: 'relieve', target, why, opposition: gap / 3, men: 0, cost }] : [];
  });
  const attacks = intruders
    .filter(({ at: target }) => towns.some(({ at }) => isNear(at, target)))
    .map(({ at: target, enemies }): Objective => {
      const why = (): Reason => becauseOf('weaker', enemies);
      const opposition = strengthIn(enemies);
      return { kind: 'attack', target, why, opposition, men: 0, cost: -WORTH.intruder };
    });
  return [...reliefs, ...attacks];
}

function standGuard(target: Hex, why: Reason, cost: number): Objective {
  return { kind: 'guard', target, why: () => why, opposition: 0, men: 0, cost };
}

/** The frontier towns, or the place that the GM has named. Any threat comes before them. */
function watches(picture: Picture, { at: focus }: Aim): Objective[] {
  if (focus) return [standGuard(focus, { cause: 'aim' }, WORTH.aim)];
  const { depthOf } = frontierOf(picture, null);
  return picture
    .friendlyTowns()
    .filter(({ holder }) => holder === picture.faction)
    .map(({ at, size }) =>
      standGuard(at, { cause: 'frontier' }, WORTH.aim + depthOf(at) - WORTH[size]),
    )
    .filter(({ cost }) => cost < Infinity);
}

/** The place that the GM has named or the faction's home, or else its towns, or the map's edges. */
function escapes(picture: Picture, { aim, home, staff }: Faction): Objective[] {
  const { known, army } = picture;
  const { cols, rows } = groundOf(known.map).grid;
  const goal = aim?.at ?? home;
  const isVetoed = staff.shelved.some(({ at }) => sameHex(at, goal));
  const towns = picture.friendlyTowns().map(({ at }) => at);
  const [col = 0, row = 0] = army.units[0]?.at ?? [];
  const edges: Hex[] = [
    [0, row],
    [cols - 1, row],
    [col, 0],
    [col, rows - 1],
  ];
  const places = goal && !isVetoed ? [goal] : towns[0] ? towns : edges;
  return places.map((target) => ({ ...standGuard(target, { cause: 'aim' }, 0), kind: 'escape' }));
}

export function objectivesOf(picture: Picture, faction: Faction, aim: Aim): Objective[] {
  const { known, between, isFriend } = picture;
  const { goal, at: focus } = aim;
  if (goal === 'escape') return escapes(picture, faction);
  const isWon = focus && isFriend(townAt(known, focus)?.holder ?? null);
  const towns =
    goal === 'plunder' ? raids(picture, faction.staff) : conquests(picture, faction.staff, aim);
  const isDefending = goal === 'defend' || (goal === 'conquer' && isWon);
  const all = isDefending
    ? [
        ...defences(picture),
        ...towns.filter(({ kind }) => kind === 'retake'),
        ...watches(picture, aim),
      ]
    : [...towns, ...defences(picture)];
  if (!focus) return all;
  return all.map((objective) => {
    const away = between(objective.target, focus);
    const isAim = away === 0 && ['take', 'retake'].includes(objective.kind);
    const why = isAim ? (): Reason => ({ cause: 'aim' }) : objective.why;
    return { ...objective, cost: objective.cost + away, why };
  });
}
