import * as z from 'zod';
import { REACTIONS, ROLES } from './battle';
import { verdictSchema } from './board';
import { change, force, named, numbers, roll, units } from './journal-parts';
import { RELATIONS } from './faction';
import { anyHex, day, record, shift } from './fields';
import { LINES, TERRAINS } from './hex-map';
import { ordersSchema } from './orders';
import { odds, scoutingSide, sideReport } from './reports';
import { ENGAGEMENT_TYPES } from './scouting';
import { MUTINY_RESULTS } from './settings';

/** The chapters of the rules, by which a refusal says what the GM may override. */
const RULES = [
  'units',
  'movement',
  'supply',
  'towns',
  'battle',
  'mutiny',
  'factions',
  'map',
  'fog',
  'dice',
] as const;
export type Rule = (typeof RULES)[number];

const CUT_CAUSES = ['off-road', 'no-town', 'blocked', 'no-room', 'too-far'] as const;

export const REVOLT_CAUSES = ['pressed', 'overcrowded', 'illTreated', 'garrison'] as const;
export type RevoltCause = (typeof REVOLT_CAUSES)[number];

const causes = z.array(z.enum(REVOLT_CAUSES));
const newCommander = { commander: z.string(), ccr: roll };
const body = z.object({ men: z.number(), morale: z.number() });
const subject = z.enum([
  'unit',
  'town',
  'faction',
  'campaign',
  'settings',
  'stragglers',
  'map',
  'party',
]);
const value = z.union([z.string(), z.number(), z.boolean(), anyHex, z.null()]);

const stamp = { when: z.union([shift, z.literal('night')]), at: anyHex.nullable() };

function event<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & typeof stamp & Shape> {
  return record({ kind: z.literal(kind), ...stamp, ...shape });
}

export const entrySchema = z.discriminatedUnion('kind', [
  event('moved', { units, from: anyHex, route: z.array(anyHex) }),
  event('placed', { units }),
  event('ordered', {
    units,
    via: z.array(anyHex),
    hexes: z.number(),
    roads: z.boolean(),
    arrives: z.object({ date: day, shift }),
    changed: z.boolean(),
  }),
  // The roll is left out while the GM hides it from himself.
  event('planned', { unit: named, plans: z.array(z.string()), roll: roll.nullable() }),
  event('plan-revealed', { unit: named, plans: z.array(z.string()), roll }),
  event('orders', {
    units,
    orders: ordersSchema.extend({ post: anyHex.nullable().default(null) }).nullable(),
  }),
  event('march-cancelled', { units }),
  event('arrived', { unit: named }),
  event('contact', { unit: named, enemies: units, halted: z.boolean() }),

  event('night', { fed: z.number(), onStores: z.number(), hungry: z.number() }),
  event('cut-off', {
    unit: named,
    cause: z.enum(CUT_CAUSES),
    by: units,
    crowd: z.object({ men: z.number(), supports: z.number() }).nullable(),
    supplies: change,
  }),
  event('hungry', { unit: named, supplies: z.number(), mutiny: change, again: z.boolean() }),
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
  event('recruited', {
    unit: named,
    town: named,
    pressed: z.boolean(),
    draft: body,
    before: body,
    left: z.number(),
  }),
  event('mistreated', { town: named }),
  event('unrest', {
    town: named,
    causes,
    factor: z.number(),
    roll,
  }),
  event('revolt', { causes, town: named, unit: named, men: z.number(), ...newCommander }),

  event('mutiny', { unit: named, roll, result: z.enum(MUTINY_RESULTS) }),
  event('disbanded', { unit: named, bands: z.array(named.extend({ ...numbers, ccr: roll })) }),
  event('dissolved', { unit: named, ...numbers }),
  event('homeward', { unit: named, ...newCommander }),
  event('left', { unit: named, ...numbers }),
  event('defected', { unit: named, faction: named }),
  event('obeys', { unit: named, recalled: z.boolean() }),
  event('merged', { unit: named, into: named, men: z.number(), morale: change }),
  event('split', { unit: named, part: named, ...numbers, ...newCommander }),
  event('event', { title: z.string(), units: force }),

  event('blinded', { units, table: z.string().nullable(), men: change, afvs: change }),
  event('reconnoitred', { unit: named, blind: named, roll, morale: z.number() }),
  event('revealed', {
    unit: named,
    cause: z.enum(['order', 'contact', 'reconnaissance', 'mutiny']),
    rows: z.array(z.object({ name: z.string(), roll, count: z.number() })),
    /** The rows that the nasty rule left unrolled. */
    unrolled: z.number(),
    men: change,
    afvs: change,
  }),
  event('told', {
    viewer: z.string(),
    of: z.string(),
    how: z.enum(['shown', 'hidden', 'by-sight', 'reported', 'planted', 'forgotten']),
  }),
  event('party-moved', { name: z.string() }),

  event('scouted', {
    engagement: z.enum(ENGAGEMENT_TYPES),
    deadlock: z.boolean(),
    rating: z.number(),
    range: z.object({
      start: z.number(),
      shifts: z.array(z.object({ cause: z.enum(['mobility', 'home', 'terrain']), by: z.number() })),
      total: z.number(),
    }),
    gentlerRoot: z.boolean(),
    attacker: scoutingSide,
    defender: scoutingSide,
    leader: z.enum(ROLES).nullable(),
    /** The die for the house rule that varies the benefit. */
    luck: roll.nullable(),
    benefit: z.number(),
    surprise: roll.nullable(),
  }),
  event('round', {
    round: z.number(),
    odds,
    roll: roll.nullable(),
    cell: z.string().nullable(),
    attacker: sideReport,
    defender: sideReport,
  }),
  event('refereed', { system: z.string(), referee: z.string() }),
  event('fought', {
    ...verdictSchema.pick({ system: true, referee: true, hours: true, board: true }).shape,
    attacker: sideReport,
    defender: sideReport,
  }),
  event('withdrew', {
    units,
    role: z.enum(ROLES),
    reaction: z.enum(REACTIONS),
    route: z.array(anyHex),
    /** Where else the rules let it end. */
    choices: z.array(anyHex),
    afvsLost: z.number(),
  }),
  event('surrendered', { units, ...numbers }),
  event('battle-ended', {
    attackers: force,
    defenders: force,
    result: z.enum([...ROLES, 'neither', 'broken-off']),
  }),

  event('added', { subject, name: z.string() }),
  event('removed', { subject, name: z.string() }),
  event('edited', {
    subject,
    name: z.string(),
    changes: z.array(z.object({ field: z.string(), from: value, to: value })),
  }),
  event('mustered', { added: z.number(), changed: z.number(), names: z.array(z.string()) }),
  event('rated', {
    units: z.array(named.extend({ morale: roll.nullable(), ccr: roll.nullable() })),
  }),
  event('painted', { terrain: z.enum(TERRAINS), hexes: z.number() }),
  event('drawn', { line: z.enum(LINES), to: anyHex }),
  event('cut', { lines: z.array(z.enum(LINES)) }),
  event('given', { towns: z.array(named), faction: named.nullable() }),
  event('reframed', { cols: z.number(), rows: z.number(), replaced: z.boolean() }),
  event('related', { factions: z.array(named), relation: z.enum(RELATIONS) }),
  event('override', { rule: z.enum(RULES), reason: z.string() }),
]);

/** By day, so that a new entry leaves all earlier days shared between undo steps. */
export const journalSchema = z.array(record({ date: day, entries: z.array(entrySchema) }));

export type JournalEntry = z.output<typeof entrySchema>;
export type JournalEntryOf<Kind extends JournalEntry['kind']> = Extract<
  JournalEntry,
  { kind: Kind }
>;
export type Event = {
  [Kind in JournalEntry['kind']]: Omit<JournalEntryOf<Kind>, 'when'>;
}[JournalEntry['kind']];
export type Journal = z.output<typeof journalSchema>;

export type FieldValue = z.output<typeof value>;

/** A round on the table, or a whole battle under another system. */
export function isBlow(entry: JournalEntry): entry is JournalEntryOf<'round' | 'fought'> {
  return entry.kind === 'round' || entry.kind === 'fought';
}
