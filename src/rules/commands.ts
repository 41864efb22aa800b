import * as z from 'zod';
import { MAX_SIDE } from '../hex';
import { SYSTEMS } from './battle/systems';
import { SHIFTS_A_DAY } from './calendar';
import { COLUMNS, ROLES } from './model/battle';
import { deedSchema, resultSchema, square, SQUARE_GROUNDS } from './model/board';
import { breakdownSchema } from './model/breakdown';
import { LIMITS } from './model/campaign';
import { elementsSchema, traitsSchema } from './model/element';
import { factionFields, factionSchema, RELATIONS } from './model/faction';
import { day, hex, id, multiplier, name, notes, rating, whole } from './model/fields';
import {
  km,
  labelKind,
  LINES,
  mapSchema,
  numberingFields,
  pictureSchema,
  TERRAINS,
} from './model/hex-map';
import { contactSchema } from './model/fog';
import { gmEventSchema } from './model/calendar-event';
import { scoutingTermsSchema } from './model/scouting';
import { ordersSchema } from './model/orders';
import { systemNumber, travelModeSchema } from './model/settings';
import { townFields, townSchema } from './model/town';
import { cardFields, statedUnitSchema } from './model/unit';
import { STOP_REASONS } from './time/stop-reasons';

/** What any command may carry. */
const common = {
  dice: z.array(z.number()).optional(),
  /** When the typed dice run out, wait for another instead of rolling. */
  ask: z.boolean().optional(),
  /** 1 gives other dice than the first try, 2 others again. */
  reroll: whole(0, 1_000_000).optional(),
  override: z.boolean().optional(),
};

function command<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<{ do: z.ZodLiteral<Name> } & typeof common & Shape, z.core.$strict> {
  return z.strictObject({ do: z.literal(name), ...common, ...shape });
}

const ids = z.array(id).min(1);
const oneOrMore = z.union([id, ids], { error: 'must be a unit’s code, or a list of them' });

const way = { via: z.array(hex).min(1).max(100), roads: z.boolean().default(false) };

/** The first unit goes where it is told, and the others keep their places beside it. */
const formation = z.boolean().optional();

const cardChange = z
  .strictObject({
    ...cardFields,
    commander: z.strictObject({ name: z.string().normalize().max(200), ccr: rating }).partial(),
  })
  .partial();

const stroke = z.array(hex).min(1).max(10_000);
const edge = whole(-MAX_SIDE, MAX_SIDE).default(0);
const ground = z.strictObject({
  map: mapSchema,
  towns: z
    .array(townSchema)
    .max(LIMITS.towns)
    .default(() => []),
});

const commands = [
  command('move', { unit: oneOrMore, to: hex }),
  command('march', { unit: oneOrMore, ...way, formation }),
  command('halt', { unit: oneOrMore }),
  command('place', { unit: oneOrMore, to: hex.nullable(), formation }),
  command('advance', {
    shifts: whole(0, LIMITS.advanceDays * SHIFTS_A_DAY).optional(),
    days: whole(0, LIMITS.advanceDays).optional(),
    to: day.optional(),
    fight: z.boolean().default(false),
    /** It stops early, at the end of a shift in which one of these happens. */
    until: z.array(z.enum(STOP_REASONS)).default(() => []),
  }),
  command('plan', {
    unit: id,
    plans: z.array(z.strictObject({ name, ...way })).length(3),
    hidden: z.boolean().default(false),
  }),
  command('orders', {
    unit: oneOrMore,
    orders: ordersSchema.strict().nullable(),
    /** Only these fields are given, and each unit keeps the rest of its own. */
    only: z.array(ordersSchema.keyof()).optional(),
  }),
  command('battle', {
    attackers: ids,
    defenders: ids,
    system: z.enum(Object.keys(SYSTEMS)).default('table'),
    attack: multiplier.default(1),
    defence: multiplier.default(1),
    column: z.enum(COLUMNS).optional(),
    scouting: z
      .union([z.boolean(), scoutingTermsSchema], {
        error: 'must be true, false, or the terms of the scouting phase',
      })
      .optional(),
    /** With 0, it pauses once the blinds are revealed and the scouts are back. */
    rounds: whole(0, 1000).optional(),
    /** On a board: new ground, units that join, orders by hand, and then so many phases. */
    paint: z.array(z.strictObject({ at: square, ground: z.enum(SQUARE_GROUNDS) })).optional(),
    reserves: ids.optional(),
    deeds: z.array(deedSchema).optional(),
    steps: whole(0, 10_000).optional(),
    /** The sides to which the automatic commander gives no orders, from now on. */
    byHand: z.array(z.enum(ROLES)).optional(),
    /** From the tabletop, or from another referee. */
    result: resultSchema.optional(),
    /** The result does not count yet, but waits to be accepted. */
    hold: z.boolean().optional(),
    accept: z.literal([1, 2, 'mean']).optional(),
    /** Gives up the board, or sets a waiting result aside. */
    drop: z.literal([1, 2, 'board']).optional(),
    /** The GM's choice of hex for a unit's stack, should it have to withdraw. */
    withdraw: z.array(z.strictObject({ unit: id, to: hex })).default(() => []),
  }),
  command('encamp', { unit: oneOrMore }),
  command('decamp', { unit: oneOrMore }),
  command('forage', { unit: id }),
  command('take', { unit: id }),
  command('recruit', { unit: id, men: cardFields.men, pressed: z.boolean().default(false) }),
  command('mistreat', { town: id }),
  command('merge', { unit: id, into: id }),
  command('split', {
    unit: id,
    men: cardFields.men,
    afvs: cardFields.afvs.default(0),
    name: name.optional(),
  }),
  command('recall', { unit: id }),
  command('schedule', { event: gmEventSchema.strict() }),
  command('unschedule', { event: id }),

  command('blind', { unit: oneOrMore, table: id.nullable() }),
  command('reveal', { unit: id, nasty: z.boolean().optional() }),
  command('reconnoitre', { unit: id, blind: id, nasty: z.boolean().optional() }),
  command('party', { to: hex.nullable().optional(), name: name.optional() }),
  command('tell', {
    viewer: id,
    unit: oneOrMore,
    how: z.enum(['shown', 'hidden', 'by-sight', 'reported']),
  }),
  command('plant', {
    viewer: id,
    contact: contactSchema.omit({ unit: true }).partial({ date: true }).strict(),
  }),
  command('forget', { viewer: id, at: hex.optional() }),

  command('add-unit', { unit: statedUnitSchema.strict() }),
  command('list-elements', {
    unit: id,
    elements: elementsSchema.optional(),
    traits: traitsSchema.optional(),
  }),
  command('edit-unit', { unit: id, set: cardChange }),
  command('muster', {
    units: z.array(cardChange.extend({ id, at: hex.nullable().optional() })).max(LIMITS.units),
    factions: z.array(factionSchema.strict()).default(() => []),
    travel: z.array(travelModeSchema.strict()).default(() => []),
  }),
  command('form', { unit: oneOrMore, name: name.default('New formation') }),
  command('duplicate', { unit: oneOrMore, copies: whole(1, LIMITS.units).default(1) }),
  command('roll-ratings', {
    unit: oneOrMore,
    ratings: z
      .array(z.enum(['morale', 'ccr']))
      .min(1)
      .default(['morale', 'ccr']),
  }),
  command('remove-unit', { unit: oneOrMore }),
  command('add-town', { town: townSchema.strict() }),
  command('edit-town', { town: id, set: z.strictObject(townFields).partial() }),
  command('remove-town', { town: id }),
  command('add-faction', { faction: factionSchema.strict() }),
  command('edit-faction', { faction: id, set: z.strictObject(factionFields).partial() }),
  command('remove-faction', { faction: id }),
  command('relate', { faction: id, to: id, relation: z.enum(RELATIONS) }),
  command('edit-campaign', {
    set: z
      .strictObject({ name, date: day, numbering: z.strictObject(numberingFields).partial() })
      .partial(),
  }),
  command('edit-settings', { set: z.record(z.string(), z.unknown()) }),
  command('edit-system', { system: id, set: z.record(z.string(), systemNumber) }),
  command('clear-stragglers', { at: hex }),

  command('paint', { terrain: z.enum(TERRAINS), hexes: z.array(hex).min(1) }),
  command('fill', { terrain: z.enum(TERRAINS), at: hex }),
  command('draw', { line: z.enum(LINES), along: stroke }),
  command('cut', { lines: z.array(z.enum(LINES)).default(['road', 'rail']), along: stroke }),
  command('give', { towns: ids, faction: id.nullable() }),
  command('annotate', {
    at: hex,
    set: z
      .strictObject({ label: z.string().normalize().trim().max(200), kind: labelKind, notes })
      .partial(),
  }),
  command('edit-ground', {
    at: hex,
    set: z
      .strictObject({ breakdown: breakdownSchema.strict().nullable(), fortified: z.boolean() })
      .partial(),
  }),
  command('edit-map', { set: z.strictObject({ km, picture: pictureSchema.nullable() }).partial() }),
  command('resize-map', {
    north: edge,
    south: edge,
    east: edge,
    west: edge,
    /** A map of the new size, from which the new hexes are filled. */
    ground: ground.optional(),
  }),
  command('replace-map', { ground }),
] as const;

export const commandSchema = z.discriminatedUnion('do', commands, {
  error: ({ code }) =>
    code === 'invalid_union'
      ? `must be one of: ${commands.map(({ shape }) => shape.do.value).join(', ')}`
      : undefined,
});

/** A command as its caller writes it. */
export type Command = z.input<typeof commandSchema>;
export type CommandName = Command['do'];

/** A command as the rules receive it: checked, and with its defaults. A unit's standing orders are `Orders`. */
export type ParsedCommand<Name extends CommandName = CommandName> = Extract<
  z.output<typeof commandSchema>,
  { do: Name }
>;
