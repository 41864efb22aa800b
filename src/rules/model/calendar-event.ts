import * as z from 'zod';
import { day, hex, id, name, notes, looseObject } from './fields';
import { unitSchema } from './unit';

/** A unit that has not yet entered play. */
const reinforcement = unitSchema.pick({
  ...{ id: true, name: true, faction: true, men: true, afvs: true, morale: true },
  ...{ commander: true, travel: true, type: true, echelon: true, notes: true, orders: true },
} as const);

/** Something that the GM has put on the calendar. */
export const calendarEventSchema = looseObject({
  id,
  date: day,
  title: name,
  notes: notes.default(''),
  at: hex.nullable().default(null),
  /**
   * Reinforcements, which arrive at `at` on the morning of `date`. If `at` is null they wait off
   * the map.
   */
  units: z
    .array(reinforcement)
    .max(100)
    .default(() => []),
  happened: z.boolean().default(false),
});

export type CalendarEvent = z.output<typeof calendarEventSchema>;
export type Reinforcement = z.output<typeof reinforcement>;
