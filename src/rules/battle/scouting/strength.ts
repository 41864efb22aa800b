import { sum } from '../../../util';
import { enemyOf } from '../../model/battle';
import type { Role } from '../../model/battle';
import type { JournalEntryOf } from '../../model/journal';
import type { Settings } from '../../model/settings';
import type { ScoutingSituation } from './situation';
import { isStillScouting, skirmishToHit } from './skirmish';
import type { Skirmisher } from './skirmish';

export type ScoutingStrength = Omit<JournalEntryOf<'scouted'>[Role], 'edge'>;

/** (Exp + Tech + Comm) × ((Mob − fortification − terrain mod) + hits) */
function scoutStrength(scout: Skirmisher, hindrance: number): number | null {
  const { exp, tech, comm, mob, hits, hitsTaken } = scout;
  return isStillScouting(scout)
    ? (exp + tech + comm) * (Math.max(0, mob - hindrance) + hits - hitsTaken)
    : null;
}

function generalshipOf({ generalship, house }: Settings, ccr: number): number {
  const factor = generalship[`ccr${ccr}` as keyof Settings['generalship']];
  return house.halfGeneralship ? (1 + factor) / 2 : factor;
}

/** (√(own elements + scouts' strengths + enemy elements ÷ 2) + external factors) × generalship */
export function scoutingStrength(
  settings: Settings,
  situation: ScoutingSituation,
  role: Role,
  skirmishers: Skirmisher[],
): ScoutingStrength {
  const { units, elements, frontage, ccr } = situation[role];
  const facesFortification = situation.engagement === 'fortification' && situation.dugIn !== role;
  const hindrance =
    situation.rating / 2 + (facesFortification ? settings.scouting.fortification : 0);
  const scouts = skirmishers.map((scout) => ({
    ...scout,
    unit: scout.unit.id,
    strength: scoutStrength(scout, hindrance),
  }));
  const scoutSum = sum(scouts, ({ strength }) => strength ?? 0);
  const root =
    (elements + scoutSum + situation[enemyOf(role)].elements / 2) **
    (settings.house.gentlerRoot ? 2 / 3 : 1 / 2);
  const aids = situation[role].aids.map((aid) => ({
    aid,
    points: aid === 'home' ? (root * settings.scouting.home) / 100 : settings.scouting[aid],
  }));
  const generalship = generalshipOf(settings, ccr);
  const strength = (root + sum(aids, ({ points }) => points)) * generalship;
  return {
    units,
    elements,
    frontage,
    scouts,
    toHit: skirmishToHit(settings, situation, role),
    hindrance,
    scoutSum,
    root,
    aids,
    generalship,
    strength,
  };
}
