import * as z from 'zod';
import type { Hex } from '../../hex';
import { hex, id, name, notes, rating, record, tally, whole } from './fields';
import type { Settings } from './settings';

export const UNIT_TYPES = [
  ...(['infantry', 'motorized', 'mechanized', 'armour'] as const),
  ...(['recon', 'artillery', 'headquarters', 'irregular'] as const),
] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

const factor = whole(0, 1000);

/** What the GM can write on a unit card. */
export const cardFields = {
  id,
  name,
  faction: id,
  men: whole(1, 10_000_000),
  afvs: tally,
  /** The exact mean. Formulas and tables use it rounded. */
  morale: z.number().min(1).max(6),
  commander: record({ name: z.string().normalize().max(200).default(''), ccr: rating }),
  travel: id,
  /** Only for the counter's symbol. Without one, the card decides. */
  type: z.enum(UNIT_TYPES).nullable(),
  notes,
  mutiny: factor,
  mutinyCeiling: factor,
  supplies: z.number().min(0).max(3650),
};

const marchSchema = record({
  /** The waypoints still ahead; the last is the destination. */
  via: z.array(hex).min(1),
  /** Every hex still to be entered. */
  route: z.array(hex).min(1),
  roads: z.boolean().default(false),
  halted: z.boolean().default(false),
});

export const unitSchema = record({
  ...cardFields,
  name: name.optional(),
  /** Null while the unit waits off the map. */
  at: hex.nullable(),
  afvs: cardFields.afvs.default(0),
  travel: cardFields.travel.default('foot'),
  type: cardFields.type.default(null),
  notes: notes.default(''),
  mutiny: factor.optional(),
  mutinyCeiling: factor.optional(),
  supplies: cardFields.supplies.optional(),
  lostToHunger: factor.default(0),
  /** Last night: whether it went without, and whether neither its hex nor a line fed it. */
  hungry: z.boolean().default(false),
  cutOff: z.boolean().default(false),
  encamped: z.boolean().default(false),
  hexesMoved: tally.default(0),
  movedToday: z.boolean().default(false),
  march: marchSchema.nullable().default(null),
});

type StatedUnit = z.output<typeof unitSchema>;
export type Unit = Required<StatedUnit>;
export type PlacedUnit = Unit & { at: Hex };
export type March = z.output<typeof marchSchema>;

export function completeUnit(stated: StatedUnit, settings: Settings): Unit {
  const full = settings.mutinyPerMorale * Math.round(stated.morale);
  const {
    id,
    name = id,
    faction,
    at,
    mutiny = full - (stated.commander.ccr <= settings.poorCcr ? 1 : 0),
    mutinyCeiling = Math.max(full, mutiny),
    supplies = settings.supplyDays,
    ...rest
  } = stated;
  return { id, name, faction, at, ...rest, mutiny, mutinyCeiling, supplies };
}
