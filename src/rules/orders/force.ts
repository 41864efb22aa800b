import { hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { sortBy, sum } from '../../util';
import { columnFor } from '../battle/table/odds';
import { COLUMNS } from '../model/battle';
import type { Column } from '../model/battle';
import type { Campaign } from '../model/campaign';
import type { Reason } from '../model/reason';
import { speedOf } from '../movement/pace';
import { isDummy, strengthOf } from '../units';
import type { Stack } from '../units';
import { ordersOf } from './commander';
import type { Picture } from './picture';
import type { Sighting } from './sightings';

// How a commander weighs his own men against the enemy's.

/** One unit, or several that march and fight together. */
export class Force {
  men = 0;
  strength = 0;
  speed = Infinity;
  supplies = Infinity;
  forages = true;
  /** The worst odds at which it attacks. If null, it never does. */
  readonly odds: Column | null;

  constructor(
    campaign: Campaign,
    readonly units: Stack,
    readonly at: Hex = units[0].at,
  ) {
    for (const unit of units) {
      if (!isDummy(unit)) this.men += unit.men;
      this.strength += strengthOf(campaign.settings, unit);
      this.speed = Math.min(this.speed, speedOf(campaign, unit));
      this.supplies = Math.min(this.supplies, unit.supplies);
      this.forages &&= !!ordersOf(unit)?.forage;
    }
    this.odds = ordersOf(units[0])?.odds ?? null;
  }
}

/** An enemy this many times as strong is one to keep away from. */
const DANGEROUS = 1.5;

export function strengthIn(enemies: Pick<Sighting, 'strength'>[]): number {
  return sum(enemies, ({ strength }) => strength);
}

/** Whether the force seems to have the odds that its orders ask for. */
export function hasOdds(
  { settings }: Campaign,
  { strength, odds }: Pick<Force, 'strength' | 'odds'>,
  enemies: Pick<Sighting, 'strength'>[],
): boolean {
  if (!odds) return false;
  const { column, overrun } = columnFor(settings, strength, strengthIn(enemies));
  return overrun !== 'attacker' && COLUMNS.indexOf(column) >= COLUMNS.indexOf(odds);
}

export function isTooStrong(enemy: number, { strength }: Pick<Force, 'strength'>): boolean {
  return enemy > DANGEROUS * strength;
}

function isDangerous(enemies: Sighting[], force: Pick<Force, 'strength'>): boolean {
  return isTooStrong(strengthIn(enemies), force);
}

export function enemiesBeside(picture: Picture, hex: Hex): Sighting[] {
  return picture.enemiesNearby().get(hexKey(hex)) ?? [];
}

/** No enemy is known to be in the hex, and none that is dangerous beside it. */
export function isSafe(picture: Picture, force: Force, hex: Hex): boolean {
  return !picture.enemyHexes.has(hexKey(hex)) && !isDangerous(enemiesBeside(picture, hex), force);
}

/** A reason that names the strongest of these enemies, and counts the men of all. */
export function becauseOf(cause: Reason['cause'], enemies: Sighting[]): Reason {
  const strongest = sortBy(enemies, ({ strength }) => -strength)[0]?.name;
  const name = strongest && enemies.length > 1 ? `the force round ${strongest}` : strongest;
  return { cause, ...(name && { name }), men: sum(enemies, ({ men }) => men) };
}
