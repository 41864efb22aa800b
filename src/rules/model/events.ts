import * as z from 'zod';
import { COLUMNS, REACTIONS, ROLES } from './battle';
import { verdictSchema } from './board';
import { PARTY, RELATIONS } from './faction';
import { anyHex, day, record, shift } from './fields';
import { LINES, TERRAINS } from './hex-map';
import { ordersSchema } from './orders';
import { AIDS, edgeSchema, ENGAGEMENT_TYPES } from './scouting';
import { MUTINY_RESULTS } from './settings';

// Events hold names beside ids, so that the journal still reads when a unit or town is gone.
const named = z.object({
  id: z.string(),
  name: z.string(),
  faction: z.string().optional(),
  /** It was a blind, or hidden from the party, and so is kept out of the party's news. */
  secret: z.boolean().optional(),
});
const numbers = { men: z.number(), afvs: z.number() };
const force = z.array(named.extend(numbers));
const units = z.array(named);
const change = z.object({ from: z.number(), to: z.number() });

export const RULES = [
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

export const CUT_CAUSES = ['off-road', 'no-town', 'blocked', 'no-room', 'too-far'] as const;

export const REVOLT_CAUSES = ['pressed', 'overcrowded', 'illTreated', 'garrison'] as const;
export type RevoltCause = (typeof REVOLT_CAUSES)[number];

const roll = z.object({ total: z.number(), typed: z.boolean() });
const causes = z.array(z.enum(REVOLT_CAUSES));
const newCommander = { commander: z.string(), ccr: roll };
const body = z.object({ men: z.number(), morale: z.number() });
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
  /** Its own percentage, if that is not its side's. */
  loss: z.number().optional(),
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

const scoutReport = z.object({
  /** The code of its unit. */
  unit: z.string(),
  ...{ exp: z.number(), tech: z.number(), comm: z.number(), mob: z.number(), hits: z.number() },
  shot: roll.nullable(),
  hitsTaken: z.number(),
  /** Whether it carries on, if it is damaged. */
  test: roll.nullable(),
  /** Null once it is no longer at work. */
  strength: z.number().nullable(),
});

const scoutingSide = z.object({
  units,
  elements: z.number(),
  frontage: z.number(),
  scouts: z.array(scoutReport),
  toHit: z.number(),
  /** What comes off each scout's Mob. */
  hindrance: z.number(),
  scoutSum: z.number(),
  root: z.number(),
  aids: z.array(z.object({ aid: z.enum(AIDS), points: z.number() })),
  generalship: z.number(),
  strength: z.number(),
  edge: edgeSchema,
});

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
export type ScoutReport = z.output<typeof scoutReport>;
export type FieldValue = z.output<typeof value>;

/** A round on the table, or a whole battle under another system. */
export function isBlow(entry: Entry): entry is EntryOf<'round' | 'fought'> {
  return entry.kind === 'round' || entry.kind === 'fought';
}

export function nameOf({
  id,
  name,
  faction,
  blind,
  hiddenFrom,
}: Named & { blind?: string | null; hiddenFrom?: string[] }): Named {
  const secret = !!blind || hiddenFrom?.includes(PARTY);
  return { id, name, ...(faction !== undefined && { faction }), ...(secret && { secret }) };
}

export function forceOf(
  unit: Named & { men: number; afvs: number },
): z.output<typeof force>[number] {
  return { ...nameOf(unit), men: unit.men, afvs: unit.afvs };
}
