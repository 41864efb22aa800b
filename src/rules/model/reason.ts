import * as z from 'zod';

export const CAUSES = ['undefended', 'weaker', 'vetoed', 'new-aim'] as const;
export type Cause = (typeof CAUSES)[number];

/** Why a commander or a staff decided something. src/text turns it into words. */
export const reasonSchema = z.object({
  cause: z.enum(CAUSES),
  /** The unit or place that the cause is about. */
  name: z.string().optional(),
  men: z.number().optional(),
});

export type Reason = z.output<typeof reasonSchema>;
