import * as z from 'zod';
import { boardSchema, groundSchema, battleResultSchema } from './board';
import { id, multiplier, rating, looseObject, integer } from './fields';
import { scoutingEdgeSchema } from './scouting';

export { bySide, enemyOf, REACTIONS, ROLES } from './sides';
export type { Reaction, Role } from './sides';

export const MOST_WAITING_RESULTS = 2;

export const COLUMNS = ['1:3', '1:2', '1:1', '3:2', '2:1', '3:1', '4:1', '5:1'] as const;
export type Column = (typeof COLUMNS)[number];

const side = looseObject({
  units: z.array(id).min(1),
  /** Fixed when the battle starts, unless a unit's own morale changes. */
  morale: rating,
  /** Each round's percentage, kept apart so that they compound exactly. */
  losses: z.array(integer(0, 100)).max(1000),
  multiplier,
  edge: scoutingEdgeSchema.nullable().default(null),
});

export const pausedBattleSchema = looseObject({
  attacker: side,
  defender: side,
  column: z.enum(COLUMNS).nullable().default(null),
  /** The ground of its last board, so that a second referee fights on the same ground. */
  ground: groundSchema.nullable().default(null),
  /** The board on which it is being fought. */
  board: boardSchema.nullable().default(null),
  /** Results that are waiting to be accepted. */
  verdicts: z
    .array(battleResultSchema)
    .max(MOST_WAITING_RESULTS)
    .default(() => []),
  /** It has been sent to another referee, whose result has not come back. */
  withReferee: z.boolean().default(false),
});

export type PausedBattle = z.output<typeof pausedBattleSchema>;
