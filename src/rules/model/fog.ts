import * as z from 'zod';
import { anyHex, day, hex, id, name, record, whole } from './fields';
import { ECHELONS, UNIT_TYPES } from './unit';

/** As much of a foreign unit as can be told by looking at it. */
export const appearanceFields = {
  name: name.nullable().default(null),
  type: z.enum(UNIT_TYPES).nullable().default(null),
  /** The echelon that its men would make. */
  size: z.enum(ECHELONS).nullable().default(null),
  /** A blind shows its number, and nothing else. */
  blind: whole(1, 100_000).nullable().default(null),
};

export const contactSchema = record({
  /** The unit behind it, which only the GM knows. A false contact has none. */
  unit: id.nullable().default(null),
  faction: id,
  at: hex,
  date: day,
  ...appearanceFields,
});

/** What a faction or the party remembers of things that are out of its sight. */
export const knowledgeSchema = record({
  viewer: id,
  contacts: z.array(contactSchema).default(() => []),
  towns: z.array(record({ id, holder: id.nullable(), date: day })).default(() => []),
});

/** The player characters. */
export const partySchema = record({
  name: name.default('The party'),
  at: hex,
  /** Where it has been before, and until when, so that the news can follow it. */
  stays: z.array(record({ at: anyHex, until: day })).default(() => []),
});

export type Contact = z.output<typeof contactSchema>;
export type Knowledge = z.output<typeof knowledgeSchema>;
export type Party = z.output<typeof partySchema>;
