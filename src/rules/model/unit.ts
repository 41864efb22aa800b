import * as z from 'zod';
import type { Hex } from '../../hex';
import { groupBy, roundHalfUp } from '../../util';
import { numbersIn, usualBases } from './blinds';
import { elementsSchema, oneByOne, traitsSchema } from './element';
import type { Element } from './element';
import { day, hex, id, name, notes, rating, record, tally, whole } from './fields';
import { ordersSchema } from './orders';
import type { Settings } from './settings';

export const UNIT_TYPES = [
  'infantry',
  'motorized',
  'mechanized',
  'armour',
  'recon',
  'artillery',
  'anti-tank',
  'air-defence',
  'engineer',
  'aviation',
  'supply',
  'medical',
  'headquarters',
  'irregular',
] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

/** From the smallest up. */
export const ECHELONS = [
  'team',
  'squad',
  'section',
  'platoon',
  'company',
  'battalion',
  'regiment',
  'brigade',
  'division',
  'corps',
  'army',
  'army-group',
] as const;
export type Echelon = (typeof ECHELONS)[number];

export const MOST_MEN = 10_000_000;

const factor = whole(0, 1000);

/** What the GM can write on a unit card. */
export const cardFields = {
  id,
  name,
  faction: id,
  men: whole(1, MOST_MEN),
  afvs: tally,
  /** The exact mean. Formulas and tables use it rounded. */
  morale: z.number().min(1).max(6),
  commander: record({ name: z.string().normalize().max(200).default(''), ccr: rating }),
  travel: id,
  /** Only for the counter's symbol. Without one, the card decides. */
  type: z.enum(UNIT_TYPES).nullable(),
  /** Likewise. Without one, its men decide. */
  echelon: z.enum(ECHELONS).nullable(),
  /** A NATO symbol's code, for a symbol that no type gives. */
  sidc: z
    .string()
    .regex(/^\d{20}$/, 'must be a symbol code of 20 digits')
    .nullable(),
  /** The unit at the head of the formation that it belongs to. */
  parent: id.nullable(),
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
  /** The unit chose it on its standing orders, and may give it up. The GM's marches stand. */
  own: z.boolean().default(false),
  /** The speed of slower units that it marches with. */
  pace: whole(1, 100).nullable().default(null),
  /** What it has already paid toward a hex that costs more than a shift's rest. */
  progress: z.number().min(0).max(20).default(0),
  /** A pick among three plans that the GM hides from himself, and the routes that its steps so far fit. */
  secret: record({
    plans: z.array(name).length(3),
    roll: z.object({ total: rating, typed: z.boolean() }),
    routes: z.array(z.array(hex)).max(3),
  })
    .nullable()
    .default(null),
});

export const unitSchema = record({
  ...cardFields,
  name: name.optional(),
  /** Null while the unit waits off the map. */
  at: hex.nullable(),
  afvs: cardFields.afvs.default(0),
  travel: cardFields.travel.default('foot'),
  type: cardFields.type.default(null),
  echelon: cardFields.echelon.default(null),
  sidc: cardFields.sidc.default(null),
  parent: cardFields.parent.default(null),
  notes: notes.default(''),
  mutiny: factor.optional(),
  mutinyCeiling: factor.optional(),
  supplies: cardFields.supplies.optional(),
  lostToHunger: factor.default(0),
  /** Last night: whether it went without, and whether neither its hex nor a line fed it. */
  hungry: z.boolean().default(false),
  cutOff: z.boolean().default(false),
  encamped: z.boolean().default(false),
  foragedOn: day.nullable().default(null),
  hexesMoved: z.number().min(0).default(0),
  /** Its way today, from where it set out. Empty if it has not moved. */
  trail: z.array(hex).default(() => []),
  march: marchSchema.nullable().default(null),
  orders: ordersSchema.nullable().default(null),
  /** It would attack, and the GM has been told so. */
  poised: z.boolean().default(false),
  state: z.enum(['ready', 'refusing', 'homeward']).default('ready'),
  /** While refusing: the day of its next roll. */
  rollsAgain: day.nullable().default(null),
  /** While homeward: whom it belonged to. */
  formerFaction: id.nullable().default(null),
  quietNights: tally.default(0),
  /** The town whose revolt raised it. */
  roseIn: id.nullable().default(null),
  /** Without a list, its men and AFVs make its elements. */
  elements: elementsSchema.default(() => []),
  /** Those of all its elements, if it lists none. */
  traits: traitsSchema.default(() => ({})),
  /** The table on which it has yet to be rolled, or `dummy`. */
  blind: id.nullable().default(null),
  blindNumber: whole(1, 100_000).nullable().default(null),
  /** What its card said before it became a blind, in case the GM changes his mind. */
  unblinded: record({ men: cardFields.men, afvs: tally, elements: elementsSchema })
    .nullable()
    .default(null),
  /** Who sees it wherever it is, and who does not see it at all, by the GM's word. */
  shownTo: z.array(id).default(() => []),
  hiddenFrom: z.array(id).default(() => []),
});

/** A blind need not state its men, for its table gives them. */
export const statedUnitSchema = unitSchema
  .partial({ men: true })
  .refine(({ men, blind }) => men !== undefined || !!blind, {
    path: ['men'],
    error: 'is missing',
    when: ({ value }) => typeof value === 'object' && value !== null,
  });

type StatedUnit = z.output<typeof statedUnitSchema>;
export interface Unit extends Required<StatedUnit> {
  elements: Element[];
}

/**
 * A unit without the fields that a rule has chosen to leave alone. Each rule that combines, copies
 * or shows units gives its result this type, so a new field does not compile until each handles it.
 */
export type UnitExcept<Field extends keyof Unit> = Omit<Unit, Field>;

export type PlacedUnit = Unit & { at: Hex };
export type March = z.output<typeof marchSchema>;

/** A march along these hexes, to the last of them. */
export function marchAlong(route: Hex[]): March {
  return {
    via: route.slice(-1),
    route,
    roads: false,
    halted: false,
    own: false,
    pace: null,
    progress: 0,
    secret: null,
  };
}

/** As the rules start it. */
export function firstMutinyFactor(
  settings: Settings,
  { morale, commander }: Pick<Unit, 'morale' | 'commander'>,
): Pick<Unit, 'mutiny' | 'mutinyCeiling'> {
  const full = settings.mutinyPerMorale * roundHalfUp(morale);
  const penalty = commander.ccr <= settings.poorCcr ? settings.mutinyPenalties.commander : 0;
  return { mutiny: Math.max(0, full - penalty), mutinyCeiling: full };
}

export function completeUnit(stated: StatedUnit, settings: Settings): Unit {
  const first = firstMutinyFactor(settings, stated);
  const {
    id,
    name = id,
    faction,
    at,
    men = 1,
    mutiny = Math.min(stated.mutinyCeiling ?? Infinity, first.mutiny),
    mutinyCeiling = Math.max(first.mutinyCeiling, mutiny),
    supplies = settings.supplyDays,
    ...rest
  } = stated;
  const own = { elements: oneByOne(rest.elements) };
  const force = rest.blind === null ? own : blindForce(settings, rest.blind);
  return { id, name, faction, at, men, ...rest, ...force, mutiny, mutinyCeiling, supplies };
}

/** A blind's card is its table's usual column. */
export function blindForce(
  { blindTables }: Settings,
  blind: string,
): Pick<Unit, 'men' | 'afvs' | 'elements'> {
  return { ...numbersIn(usualBases(blindTables, blind)), elements: [] };
}

/** Gives each blind that has no number of its own the lowest that is free in its faction. */
export function numberBlinds(units: Unit[]): void {
  for (const unit of units)
    if (unit.blind === null && unit.blindNumber !== null) unit.blindNumber = null;
  const blinds = units.filter(({ blind }) => blind !== null);
  for (const side of groupBy(blinds, ({ faction }) => faction).values()) {
    const bearers = new Map(side.toReversed().map((unit) => [unit.blindNumber, unit]));
    let number = 1;
    for (const unit of side.filter(
      (each) => each.blindNumber === null || bearers.get(each.blindNumber) !== each,
    )) {
      while (bearers.has(number)) number++;
      unit.blindNumber = number++;
    }
  }
}
