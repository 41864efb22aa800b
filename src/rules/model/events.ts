import * as z from 'zod';
import { COLUMNS, REACTIONS, ROLES } from './battle';
import { RELATIONS } from './faction';
import { day, hex, shift } from './fields';

// Events hold names beside ids, so that the journal still reads when a unit or town is gone.
const named = z.object({ id: z.string(), name: z.string() });
const units = z.array(named);
const change = z.object({ from: z.number(), to: z.number() });

export const RULES = [
  'movement',
  'supply',
  'towns',
  'battle',
  'mutiny',
  'factions',
  'dice',
] as const;
export type Rule = (typeof RULES)[number];

export const CUT_CAUSES = ['off-road', 'no-town', 'blocked', 'no-room'] as const;

const roll = z.object({ total: z.number(), typed: z.boolean() });
const strength = z.object({ sum: z.number(), multiplier: z.number(), total: z.number() });

const odds = z.object({
  attacker: strength,
  defender: strength,
  column: z.enum(COLUMNS),
  forced: z.boolean(),
  overrun: z.enum(ROLES).nullable(),
});

const mutinyPoints = z.object({
  cause: z.enum(['losses', 'commander', 'victory', 'defeat']),
  points: z.number(),
});

const unitReport = named.extend({
  men: change,
  afvs: change,
  commander: z
    .object({
      name: z.string(),
      roll,
      successor: z.object({ name: z.string(), ccr: roll }).nullable(),
    })
    .nullable(),
  mutiny: change.extend({ points: z.array(mutinyPoints) }),
});

const sideReport = z.object({
  units: z.array(unitReport),
  eliminated: z.boolean(),
  loss: z.number(),
  lossesSoFar: z.number(),
  morale: z.number(),
  reaction: z.enum(REACTIONS),
  starred: z.boolean(),
});

const subject = z.enum(['unit', 'town', 'faction', 'campaign', 'stragglers']);
const value = z.union([z.string(), z.number(), z.boolean(), hex, z.null()]);

const stamp = { when: z.union([shift, z.literal('night')]), at: hex.nullable() };

function event<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & typeof stamp & Shape> {
  return z.object({ kind: z.literal(kind), ...stamp, ...shape });
}

export const entrySchema = z.discriminatedUnion('kind', [
  event('moved', { units, from: hex, hexes: z.number() }),
  event('placed', { units }),
  event('ordered', {
    units,
    via: z.array(hex),
    hexes: z.number(),
    roads: z.boolean(),
    arrives: z.object({ date: day, shift }),
  }),
  event('march-cancelled', { units }),
  event('arrived', { unit: named }),
  event('contact', { unit: named, enemies: units }),

  event('night', { fed: z.number(), onStores: z.number(), hungry: z.number() }),
  event('cut-off', { unit: named, cause: z.enum(CUT_CAUSES), by: units, supplies: change }),
  event('hungry', { unit: named, supplies: z.number(), mutiny: change }),
  event('resupplied', { unit: named, source: named.nullable() }),
  event('encamped', { units }),
  event('decamped', { units }),
  event('foraged', {
    unit: named,
    supports: z.number(),
    men: z.number(),
    supplies: change,
    yieldsAgain: day,
    town: named.nullable(),
  }),

  event('town-taken', { town: named, unit: named, faction: named }),
  event('town-reverted', { town: named, faction: named.nullable() }),

  event('round', {
    round: z.number(),
    odds,
    roll: roll.nullable(),
    cell: z.string().nullable(),
    attacker: sideReport,
    defender: sideReport,
  }),
  event('withdrew', {
    units,
    role: z.enum(ROLES),
    reaction: z.enum(REACTIONS),
    route: z.array(hex),
    /** Where else the rules let it end. */
    choices: z.array(hex),
    afvsLost: z.number(),
  }),
  event('surrendered', { units, men: z.number(), afvs: z.number() }),
  event('battle-ended', {
    attackers: units,
    defenders: units,
    result: z.enum([...ROLES, 'neither', 'broken-off']),
  }),

  event('added', { subject, name: z.string() }),
  event('removed', { subject, name: z.string() }),
  event('edited', {
    subject,
    name: z.string(),
    changes: z.array(z.object({ field: z.string(), from: value, to: value })),
  }),
  event('related', { factions: z.array(named), relation: z.enum(RELATIONS) }),
  event('override', { rule: z.enum(RULES), reason: z.string() }),
]);

/** By day, so that a new entry leaves all earlier days shared between undo steps. */
export const journalSchema = z.array(z.object({ date: day, entries: z.array(entrySchema) }));

export type Entry = z.output<typeof entrySchema>;
export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;
export type Event = { [Kind in Entry['kind']]: Omit<EntryOf<Kind>, 'when'> }[Entry['kind']];
export type Journal = z.output<typeof journalSchema>;

export type Named = z.output<typeof named>;
export type Roll = z.output<typeof roll>;
export type Odds = z.output<typeof odds>;
export type MutinyPoints = z.output<typeof mutinyPoints>;
export type UnitReport = z.output<typeof unitReport>;
export type SideReport = z.output<typeof sideReport>;
export type FieldValue = z.output<typeof value>;

export function nameOf({ id, name }: Named): Named {
  return { id, name };
}
