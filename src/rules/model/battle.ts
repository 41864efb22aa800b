import * as z from 'zod';
import { boardSchema, groundSchema, verdictSchema } from './board';
import { id, multiplier, rating, record, whole } from './fields';
import { edgeSchema } from './scouting';

export * from './sides';

export const MOST_VERDICTS = 2;

export const COLUMNS = ['1:3', '1:2', '1:1', '3:2', '2:1', '3:1', '4:1', '5:1'] as const;
export type Column = (typeof COLUMNS)[number];

const side = record({
  units: z.array(id).min(1),
  /** Fixed when the battle starts. */
  morale: rating,
  /** Each round's percentage, kept apart so that they compound exactly. */
  losses: z.array(whole(0, 100)).max(1000),
  multiplier,
  edge: edgeSchema.nullable().default(null),
});

export const pausedBattleSchema = record({
  attacker: side,
  defender: side,
  column: z.enum(COLUMNS).nullable().default(null),
  /** The ground of its last board, so that a second referee fights on the same ground. */
  ground: groundSchema.nullable().default(null),
  /** The board on which it is being fought. */
  board: boardSchema.nullable().default(null),
  /** Results that are waiting to be accepted. */
  verdicts: z
    .array(verdictSchema)
    .max(MOST_VERDICTS)
    .default(() => []),
});

export type PausedBattle = z.output<typeof pausedBattleSchema>;
