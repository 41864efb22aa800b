import * as z from 'zod';
import { id, multiplier, rating, record, whole } from './fields';
import { edgeSchema } from './scouting';

export const ROLES = ['attacker', 'defender'] as const;
export type Role = (typeof ROLES)[number];

export function enemyOf(role: Role): Role {
  return role === 'attacker' ? 'defender' : 'attacker';
}

export function bySide<Value>(valueOf: (role: Role) => Value): Record<Role, Value> {
  return { attacker: valueOf('attacker'), defender: valueOf('defender') };
}

export const COLUMNS = ['1:3', '1:2', '1:1', '3:2', '2:1', '3:1', '4:1', '5:1'] as const;
export type Column = (typeof COLUMNS)[number];

export const REACTIONS = ['fight on', 'fall back', 'retreat', 'flee'] as const;
export type Reaction = (typeof REACTIONS)[number];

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
});

export type PausedBattle = z.output<typeof pausedBattleSchema>;
