import { distance } from '../../../hex';
import { elementCount, elementsOf, scaleOf } from '../../elements';
import { friendly } from '../../factions';
import { groundOf } from '../../ground';
import { rankBy, sum } from '../../../util';
import { breakdownAt, isFortified, terrainRating } from '../../breakdown';
import { bySide, ROLES } from '../../model/battle';
import type { Role } from '../../model/battle';
import type { Campaign } from '../../model/campaign';
import { isScout } from '../../model/element';
import { nameOf } from '../../model/journal-parts';
import type { Named } from '../../model/journal-parts';
import { AIDS } from '../../model/scouting';
import type {
  Aid,
  EngagementType,
  ScoutingTerms,
  ScoutRating,
  Weapons,
} from '../../model/scouting';
import type { Unit } from '../../model/unit';
import { speedOf } from '../../movement/pace';
import { bestLed, moraleOf } from '../../units';
import type { Engagement } from '../engagement';

/** The years from which muskets, and then modern weapons, are the default. */
const [MUSKETS_FROM, MODERN_FROM] = ['1600', '1880'];

export interface Scout extends Record<ScoutRating, number> {
  unit: Named;
  morale: number;
}

export interface ScoutingForce {
  units: Named[];
  elements: number;
  /** In metres. */
  frontage: number;
  scouts: Scout[];
  weapons: Weapons;
  aids: Aid[];
  ccr: number;
}

/** All that is known of a scouting phase before a die is rolled. */
export interface Situation extends Record<Role, ScoutingForce> {
  engagement: EngagementType;
  /** The side that stands on the defensive, if one does. */
  dugIn: Role | null;
  /** Each side's frontage fills the hex, so neither can scout. */
  deadlock: boolean;
  /** The hex's terrain rating. */
  rating: number;
}

function isMarching({ march, trail }: Unit): boolean {
  return march !== null || trail.length > 0;
}

function engagementType(
  campaign: Campaign,
  engagement: Engagement,
): Pick<Situation, 'engagement' | 'dugIn'> {
  const [stationary, other] = ROLES.filter((role) => !engagement[role].units.some(isMarching));
  if (!stationary || other)
    return { engagement: stationary ? 'continued' : 'meeting', dugIn: null };
  const fortified = stationary === 'defender' && isFortified(campaign, engagement.at);
  return { engagement: fortified ? 'fortification' : 'defence', dugIn: stationary };
}

/** A side is on home ground if the nearest town's owner is friendly to it. */
function isAtHome(campaign: Campaign, engagement: Engagement, role: Role): boolean {
  const { grid } = groundOf(campaign.map);
  const [town] = rankBy(campaign.towns, ({ at }) => distance(grid, at, engagement.at));
  return engagement[role].units.some(({ faction }) =>
    friendly(campaign, faction, town?.owner ?? null),
  );
}

/**
 * The unit of each scout. Scouts are the recon and cavalry elements or, if there are none, one
 * element in every `elementsAScout`, rounded up.
 */
function scoutingUnits(fielded: { unit: Unit; scout: boolean }[], elementsAScout: number): Unit[] {
  const trained = fielded.filter(({ scout }) => scout);
  return (
    trained.length > 0 ? trained : fielded.filter((_, index) => index % elementsAScout === 0)
  ).map(({ unit }) => unit);
}

export function situationOf(
  campaign: Campaign,
  engagement: Engagement,
  terms: ScoutingTerms,
): Situation {
  const { settings, date, map } = campaign;
  const scale = scaleOf(
    settings,
    ROLES.map((role) => engagement[role].units),
  );
  const usualWeapons =
    date >= MODERN_FROM ? 'modern' : date >= MUSKETS_FROM ? 'muskets' : 'earlier';

  const forces = bySide((role): ScoutingForce => {
    const { units } = engagement[role];
    const stated = terms[role] ?? {};
    const fielded = units.flatMap((unit) =>
      elementsOf(settings, unit, scale).map((element) => ({ unit, scout: isScout(element) })),
    );
    return {
      units: units.map(nameOf),
      elements: fielded.length,
      // A larger scale puts fewer pieces on the field, but does not make the force narrower.
      frontage: settings.scouting.frontage * sum(units, (unit) => elementCount(settings, unit)),
      scouts: scoutingUnits(fielded, settings.elementsAScout).map((unit) => ({
        unit: nameOf(unit),
        morale: moraleOf(unit),
        exp: stated.exp ?? moraleOf(unit),
        tech: stated.tech ?? settings.scouting.tech,
        comm: stated.comm ?? settings.scouting.comm,
        mob: stated.mob ?? speedOf(campaign, unit),
        hits: stated.hits ?? Math.max(1, settings.scouting.hits),
      })),
      weapons: stated.weapons ?? usualWeapons,
      aids: AIDS.filter(
        (aid) => stated[aid] ?? (aid === 'home' && isAtHome(campaign, engagement, role)),
      ),
      ccr: bestLed(units)?.commander.ccr ?? 1,
    };
  });

  const found = engagementType(campaign, engagement);
  const type = terms.engagement ?? found.engagement;
  const isDefence = type === 'defence' || type === 'fortification';
  return {
    ...forces,
    engagement: type,
    dugIn: type === found.engagement ? found.dugIn : isDefence ? 'defender' : null,
    deadlock: ROLES.every((role) => forces[role].frontage >= map.km * 1000),
    rating: terrainRating(breakdownAt(campaign, engagement.at)),
  };
}
