import type * as z from 'zod';
import { day, hex, id, looseObject, name, quantity } from './fields';

/** What is left of a unit that was eliminated or dissolved. */
export const stragglersSchema = looseObject({
  at: hex,
  /** The unit's name, and its men at the end. */
  unit: name,
  men: quantity,
  date: day,
  faction: id.nullable().default(null),
  /** How many of those men a friendly unit can gather in. */
  remaining: quantity.default(0),
});

export type Stragglers = z.output<typeof stragglersSchema>;
