import * as z from 'zod';

// prettier-ignore
export const CAUSES = [
  // For going after a target.
  'undefended', 'unseen', 'weaker', 'own-people', 'threatened', 'frontier', 'aim',
  // For a unit's other plans.
  'orders', 'posted', 'quiet', 'hiding', 'hungry', 'winter', 'crowded-winter', 'summer', 'losses',
  'driven-back', 'post-lost',
  // For giving up.
  'stronger', 'vanished', 'friendly', 'neutral', 'fallen', 'no-way', 'no-food', 'too-slow',
  'no-units', 'vetoed', 'new-aim',
  // For a staff that has finished, or has nothing to do.
  'done', 'no-target', 'too-weak', 'no-threat', 'arrived',
] as const;
export type Cause = (typeof CAUSES)[number];

/** Why a commander or a staff decided something. src/text turns it into words. */
export const reasonSchema = z.object({
  cause: z.enum(CAUSES),
  /** The unit that the cause is about, and its men. An enemy's men are an estimate. */
  name: z.string().optional(),
  men: z.number().optional(),
});

export type Reason = z.output<typeof reasonSchema>;
