import type { Dice } from '../../dice';
import { sum } from '../../../util';
import { bySide, enemyOf, ROLES } from '../../model/battle';
import type { Role } from '../../model/battle';
import type { Roll } from '../../model/journal-parts';
import type { JournalEntryOf } from '../../model/journal';
import type { Settings } from '../../model/settings';
import type { Scout, ScoutingSituation } from './situation';

type Range = JournalEntryOf<'scouted'>['range'];

export interface Skirmisher extends Scout {
  shot: Roll | null;
  hitsTaken: number;
  test: Roll | null;
}

/**
 * The range of the skirmish. The more mobile side and the home side each shift it: longer if their
 * weapons outrange the enemy's, otherwise shorter.
 */
export function skirmishRange({ scouting, reach }: Settings, situation: ScoutingSituation): Range {
  const mobility = (role: Role): number =>
    sum(situation[role].scouts, ({ mob }) => mob) / situation[role].scouts.length;
  const preferredShift = (role: Role): number =>
    reach[situation[role].weapons] > reach[situation[enemyOf(role)].weapons]
      ? scouting.rangeShift
      : -scouting.rangeShift;
  const shifts: Range['shifts'] = [
    ...ROLES.filter((role) => mobility(role) > mobility(enemyOf(role))).map((role) => ({
      cause: 'mobility' as const,
      by: preferredShift(role),
    })),
    ...ROLES.filter((role) => situation[role].aids.includes('home')).map((role) => ({
      cause: 'home' as const,
      by: preferredShift(role),
    })),
    { cause: 'terrain', by: -scouting.rangePerRating * situation.rating },
  ];
  const total = scouting.range + sum(shifts, ({ by }) => by);
  return { start: scouting.range, shifts: shifts.filter(({ by }) => by !== 0), total };
}

export function skirmishToHit(
  settings: Settings,
  situation: ScoutingSituation,
  role: Role,
): number {
  return (
    settings.scouting.toHit +
    settings.reach[situation[role].weapons] -
    skirmishRange(settings, situation).total
  );
}

export function unhurt(scouts: Scout[]): Skirmisher[] {
  return scouts.map((scout) => ({ ...scout, shot: null, hitsTaken: 0, test: null }));
}

/** A scout drops out when it has no hits left, or fails its morale test. */
export function isStillScouting({ hits, hitsTaken, test, morale }: Skirmisher): boolean {
  return hitsTaken < hits && (!test || test.total <= morale);
}

/**
 * All scouts shoot at once, with the attackers' dice first. Then each damaged scout tests its
 * morale, in the same order.
 */
export function skirmish(
  settings: Settings,
  situation: ScoutingSituation,
  dice: Dice,
): Record<Role, Skirmisher[]> {
  const sides = bySide((role) => unhurt(situation[role].scouts));
  for (const role of ROLES) {
    const [needed, targets] = [skirmishToHit(settings, situation, role), sides[enemyOf(role)]];
    for (const scout of needed > 0 ? sides[role] : []) {
      const prompt = `A scout of ${scout.unit.name} hits on ${needed} or less`;
      scout.shot = dice.roll({ die: 'D100', purpose: 'skirmish', subject: scout.unit.id, prompt });
      const target = scout.shot.total <= needed && targets[dice.draw('skirmish', targets.length)];
      if (target) target.hitsTaken += 1;
    }
  }
  for (const scout of [...sides.attacker, ...sides.defender]) {
    if (scout.hitsTaken === 0 || !isStillScouting(scout)) continue;
    const prompt = `A damaged scout of ${scout.unit.name} carries on at ${scout.morale} or less`;
    scout.test = dice.roll({ die: 'D6', purpose: 'scout', subject: scout.unit.id, prompt });
  }
  return sides;
}
