import { freeze } from 'immer';
import * as z from 'zod';
import { pausedBattleSchema } from './battle';
import { chronicleSchema } from './chronicle';
import { journalSchema } from './journal';
import { completeFaction, factionSchema } from './faction';
import type { Faction } from './faction';
import { day, hex, name, record, shift, tally } from './fields';
import { knowledgeSchema, partySchema } from './fog';
import { gmEventSchema } from './calendar-event';
import { mapSchema } from './hex-map';
import { settingsSchema } from './settings';
import { completeTown, townSchema } from './town';
import type { Town } from './town';
import { completeUnit, numberBlinds, statedUnitSchema } from './unit';
import type { Unit } from './unit';

export const FORMAT = 'cantonment';
export const VERSION = 1;

export const LIMITS = { factions: 200, towns: 20_000, units: 20_000, advanceDays: 3660 };

function list<Item extends z.ZodType>(
  item: Item,
  max: number = Infinity,
): z.ZodDefault<z.ZodArray<Item>> {
  return z
    .array(item)
    .max(max)
    .default(() => []);
}

/** A campaign as a GM may write it: most fields can be left out. */
export const campaignSchema = record({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  name: name.default('Untitled campaign'),
  seed: z.int().default(1),
  date: day.default('2000-07-01'),
  shift: shift.default(1),
  // Each faction may come to have its rebels, and there are marauders and the unaligned.
  factions: list(factionSchema, 3 * LIMITS.factions),
  map: mapSchema,
  towns: list(townSchema, LIMITS.towns),
  units: list(statedUnitSchema, LIMITS.units),
  spent: list(record({ at: hex, yieldsAgain: day })),
  stragglers: list(record({ at: hex, unit: name, men: tally, date: day })),
  battles: list(pausedBattleSchema),
  /** It is one battle, sent to another referee, who is to send its result back. */
  refereeing: z.boolean().default(false),
  events: list(gmEventSchema),
  party: partySchema.nullable().default(null),
  knowledge: list(knowledgeSchema),
  /** How often each kind of die has been rolled in this shift. */
  rolls: z.record(z.string(), tally).default(() => ({})),
  settings: settingsSchema.prefault({}),
  journal: journalSchema.default(() => []),
  chronicle: chronicleSchema.default(() => []),
});

type StatedCampaign = z.output<typeof campaignSchema>;

export interface Campaign extends Omit<StatedCampaign, 'factions' | 'towns' | 'units'> {
  factions: Faction[];
  towns: Town[];
  units: Unit[];
}

/** Fills in the defaults that depend on other fields. */
export function completeCampaign(stated: StatedCampaign): Campaign {
  const factions: Faction[] = [];
  for (const faction of stated.factions) factions.push(completeFaction(faction, factions));
  const towns = stated.towns.map(completeTown);
  const units = stated.units.map((unit) => completeUnit(unit, stated.settings));
  numberBlinds(units);
  return freeze({ ...stated, factions, towns, units }, true);
}

/** A campaign from parts that our own code has made. */
export function newCampaign(
  parts: Omit<z.input<typeof campaignSchema>, 'format' | 'version'>,
): Campaign {
  return completeCampaign(campaignSchema.parse({ format: FORMAT, version: VERSION, ...parts }));
}
