import * as z from 'zod';
import { anyHex, day, hex, id, name, notes, rating, record, tally } from './fields';
import { UNIT_TYPES, unitSchema } from './unit';

/** A unit's card, before it is in play. */
const reinforcement = unitSchema.pick({
  ...{ id: true, name: true, faction: true, men: true, afvs: true, morale: true },
  ...{ commander: true, travel: true, type: true, echelon: true, notes: true, orders: true },
} as const);

/** Something that the GM has put on the calendar. */
export const gmEventSchema = record({
  id,
  date: day,
  title: name,
  notes: notes.default(''),
  at: hex.nullable().default(null),
  /** They arrive at its hex on its morning. With no hex, they wait off the map. */
  units: z
    .array(reinforcement)
    .max(100)
    .default(() => []),
  happened: z.boolean().default(false),
});

export type GmEvent = z.output<typeof gmEventSchema>;
export type Reinforcement = z.output<typeof reinforcement>;

/** As much of a unit as its counter shows. */
const sighting = z.object({
  id,
  name,
  faction: id,
  type: z.enum(UNIT_TYPES),
  at: anyHex,
  men: tally,
  afvs: tally,
  morale: rating,
  ccr: rating,
});

/** For each night, only what differs from the night before. */
export const chronicleSchema = z.array(
  z.object({
    date: day,
    units: z.array(sighting.partial().extend({ id, trail: z.array(anyHex).optional() })).optional(),
    gone: z.array(id).optional(),
    towns: z.array(z.object({ id, holder: id.nullable() })).optional(),
  }),
);

export type Sighting = z.output<typeof sighting>;
export type Chronicle = z.output<typeof chronicleSchema>;
