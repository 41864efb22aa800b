import * as z from 'zod';
import { id, multiplier, name, record, tally, whole } from './fields';

const travelMode = record({ id, name, speed: whole(1, 100) });

function byTownClass(
  A: number,
  B: number,
  C: number,
): Record<'A' | 'B' | 'C', z.ZodDefault<typeof tally>> {
  return { A: tally.default(A), B: tally.default(B), C: tally.default(C) };
}

/** The numbers of the rules, with the rulebook's values as defaults. */
export const settingsSchema = record({
  travel: z
    .array(travelMode)
    .min(1)
    .default(() => [
      { id: 'foot', name: 'Foot', speed: 2 },
      { id: 'motorized', name: 'Motorized', speed: 6 },
    ]),
  afvStrength: whole(0, 1000).default(10),
  ccrStrength: whole(0, 1000).default(2),

  supports: record({
    ...byTownClass(5000, 3000, 400),
    D: tally.default(200),
    E: tally.default(100),
    F: tally.default(25),
  }).prefault({}),
  recruits: record(byTownClass(500, 400, 300)).prefault({}),
  garrison: record(byTownClass(300, 200, 100)).prefault({}),

  hemisphere: z.enum(['north', 'south']).default('north'),
  winterMonths: z.array(whole(1, 12)).default(() => [12, 1, 2, 3, 4, 5]),
  winterPercent: whole(0, 100).default(50),
  supplyDays: whole(1, 365).default(2),
  spentDays: whole(0, 3650).default(14),

  preparedDefences: multiplier.default(1.2),
  overrunOdds: whole(2, 1000).default(10),

  mutinyPerMorale: whole(1, 100).default(3),
  poorCcr: whole(0, 6).default(2),
  mutinyLossPercent: whole(1, 100).default(25),
});

export type Settings = z.output<typeof settingsSchema>;
export type TravelMode = z.output<typeof travelMode>;
