import * as z from 'zod';
import { multiplier, looseObject, integer } from './fields';

export const ENGAGEMENT_TYPES = ['meeting', 'defence', 'fortification', 'continued'] as const;
export type EngagementType = (typeof ENGAGEMENT_TYPES)[number];

export const WEAPONS = ['modern', 'muskets', 'earlier'] as const;
export type Weapons = (typeof WEAPONS)[number];

/** The rulebook's "external factors": home ground, air, a listening post and a spy. */
export const AIDS = ['home', 'air', 'post', 'spy'] as const;
export type Aid = (typeof AIDS)[number];

export const SCOUT_RATINGS = ['exp', 'tech', 'comm', 'mob', 'hits'] as const;
export type ScoutRating = (typeof SCOUT_RATINGS)[number];

const [aid, value] = [z.boolean(), integer(0, 100)];

const sideTerms = z
  .strictObject({
    ...{ home: aid, air: aid, post: aid, spy: aid },
    ...{ exp: value, tech: value, comm: value, mob: value, hits: integer(1, 100) },
    weapons: z.enum(WEAPONS),
  })
  .partial();

/** The GM's choices for a scouting phase. The rules work out whatever is left out. */
export const scoutingTermsSchema = z
  .strictObject({ engagement: z.enum(ENGAGEMENT_TYPES), attacker: sideTerms, defender: sideTerms })
  .partial();

/** The advantages and penalties that a side has from the scouting phase. */
export const scoutingEdgeSchema = looseObject({
  /** 1 unless it is dug in or fortified. */
  defence: multiplier,
  /** The percentage added to its firepower. */
  firepower: integer(0, 100),
  undeployed: z.boolean(),
});

export type ScoutingTerms = z.output<typeof scoutingTermsSchema>;
export type ScoutingEdge = z.output<typeof scoutingEdgeSchema>;
