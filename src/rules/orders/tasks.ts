import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { hashFraction } from '../dice';
import { factionById } from '../factions';
import { groundOf, placeName } from '../ground';
import { sortBy } from '../../util';
import type { Task } from '../model/orders';
import { supportOf } from '../supply/support';
import type { Objective, Surroundings } from './surroundings';

/**
 * A repeatable random fraction that shuffles similar choices, so that a unit does not always take
 * the same path.
 */
function jitter({ campaign, unit }: Surroundings, hex: Hex): number {
  return hashFraction([campaign.seed, campaign.date, unit.id, ...hex].join());
}

function goTo(surroundings: Surroundings, hex: Hex | null | undefined): Objective[] {
  const { campaign, unit, open } = surroundings;
  if (!hex || sameHex(hex, unit.at) || !open(hex)) return [];
  return [{ name: `Go to ${placeName(campaign, hex)}`, via: [hex], stay: 8 }];
}

function nearestFriendlyTown({ friendlyTowns, away, open }: Surroundings): Hex | undefined {
  return sortBy(friendlyTowns(), ({ at }) => away(at)).find(({ at }) => open(at))?.at;
}

/** A unit whose post is held by a stronger enemy goes to the nearest friendly town. */
function fallBack(surroundings: Surroundings): Objective[] {
  return goTo(surroundings, nearestFriendlyTown(surroundings));
}

function toPost(surroundings: Surroundings): Objective[] {
  const { post } = surroundings.unit.orders;
  return post && surroundings.open(post) ? goTo(surroundings, post) : fallBack(surroundings);
}

/** The objectives that the unit has the odds for, roughly nearest first. */
function rankTargets(surroundings: Surroundings, objectives: Objective[]): Objective[] {
  const { away, open } = surroundings;
  const goal = ({ via }: Objective): Hex => via[0] as Hex;
  const possible = objectives.filter(
    (objective) => away(goal(objective)) > 0 && open(goal(objective)),
  );
  return sortBy(
    possible,
    (objective) => away(goal(objective)) + 3 * jitter(surroundings, goal(objective)),
  );
}

function enemyTargets(surroundings: Surroundings, stay: number): Objective[] {
  const { campaign, enemiesInRange } = surroundings;
  return enemiesInRange().map(([{ name, at }]) => ({
    name: `Attack ${name} at ${placeName(campaign, at)}`,
    via: [at],
    stay,
  }));
}

function townTargets(surroundings: Surroundings, verb: string, stay: number): Objective[] {
  const { hostileTownsInRange, enemiesAt } = surroundings;
  return hostileTownsInRange()
    .filter(({ at }) => enemiesAt(at).length === 0)
    .map(({ name, at }) => ({ name: `${verb} ${name}`, via: [at], stay }));
}

/**
 * Safe hexes at least half of `range` from the post, in random order but with road and railway
 * hexes first.
 */
function outlyingHexes(surroundings: Surroundings, range: number): Hex[] {
  const { campaign, unit, around, between, safe } = surroundings;
  const from = unit.orders.post ?? unit.at;
  const { links } = groundOf(campaign.map);
  const hexes = around(from, range).filter(
    (hex) => between(from, hex) * 2 >= range && !sameHex(hex, unit.at) && safe(hex),
  );
  return sortBy(hexes, (hex) => jitter(surroundings, hex) + (links(hex).length > 0 ? 0 : 1));
}

function patrol(surroundings: Surroundings): Objective[] {
  const { campaign, unit } = surroundings;
  const { range } = unit.orders;
  const post = unit.orders.post ?? unit.at;
  if (!surroundings.open(post)) return fallBack(surroundings);
  const rounds = outlyingHexes(surroundings, range)
    .slice(0, 3)
    .map((hex) => ({
      name: `Patrol to ${placeName(campaign, hex)} and back`,
      via: [hex, post],
      stay: 16,
    }));
  return [
    ...rankTargets(surroundings, [
      ...enemyTargets(surroundings, 4),
      ...townTargets(surroundings, 'Seize', 10),
    ]).slice(0, 2),
    ...rounds,
  ];
}

function raid(surroundings: Surroundings): Objective[] {
  const { campaign, unit } = surroundings;
  const hideouts = outlyingHexes(surroundings, Math.min(4, unit.orders.range)).filter(
    (hex) => supportOf(campaign, hex) >= unit.men,
  );
  const ambushes = hideouts.slice(0, 3).map((hex) => ({
    name: `Lie in wait at ${placeName(campaign, hex)}`,
    via: [hex],
    stay: 12,
  }));
  const objectives = [
    ...rankTargets(surroundings, [
      ...townTargets(surroundings, 'Raid', 14),
      ...enemyTargets(surroundings, 5),
    ]),
    ...ambushes,
  ];
  return objectives.length > 0 ? objectives : toPost(surroundings);
}

function attack(surroundings: Surroundings): Objective[] {
  const objectives = rankTargets(surroundings, [
    ...enemyTargets(surroundings, 14),
    ...townTargets(surroundings, 'Take', 24),
  ]);
  return objectives.length > 0 ? objectives : toPost(surroundings);
}

/** The possible objectives for each task, best first. With none, the unit stays where it is. */
export const OBJECTIVES_BY_TASK: Record<Task, (surroundings: Surroundings) => Objective[]> = {
  hold: (surroundings) =>
    goTo(surroundings, surroundings.unit.orders.forage ? null : surroundings.unit.orders.post),
  garrison: toPost,
  patrol,
  raid,
  attack,
  home: (surroundings) => {
    const { campaign, unit } = surroundings;
    return goTo(
      surroundings,
      unit.orders.post ??
        factionById(campaign, unit.faction).home ??
        nearestFriendlyTown(surroundings),
    );
  },
};
