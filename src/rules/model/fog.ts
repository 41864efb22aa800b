import * as z from 'zod';
import { anyHex, day, hex, id, name, record, whole } from './fields';
import { ECHELONS, UNIT_TYPES } from './unit';

/** What another side can tell about a unit by seeing it. */
export const appearanceFields = {
  name: name.nullable().default(null),
  type: z.enum(UNIT_TYPES).nullable().default(null),
  /** The echelon that matches its number of men. */
  size: z.enum(ECHELONS).nullable().default(null),
  /** A blind shows its number, and nothing else. */
  blind: whole(1, 100_000).nullable().default(null),
};

export const contactSchema = record({
  /** The code of the real unit, which only the GM knows. Null for a false contact. */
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
  /** Where the party has been and until when, to work out which news it heard. */
  stays: z.array(record({ at: anyHex, until: day })).default(() => []),
});

export type Contact = z.output<typeof contactSchema>;
export type Knowledge = z.output<typeof knowledgeSchema>;
export type Party = z.output<typeof partySchema>;
