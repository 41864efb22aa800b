import * as z from 'zod';
import { NAME_STYLES } from '../names/lists';
import { hex, id, name, looseObject } from './fields';
import { aimSchema, operationSchema, staffSchema } from './staff';
import { letterText } from './turn';

export const RELATIONS = ['friendly', 'neutral', 'hostile'] as const;
export type Relation = (typeof RELATIONS)[number];

/** The field of a faction that lists the other factions in each relation to it. */
export const RELATION_FIELDS = {
  friendly: 'allies',
  neutral: 'neutrals',
  hostile: 'enemies',
} as const;

export const FACTION_COLOURS = [
  ...['#5b7f45', '#b8402f', '#3f6c9e', '#d9a93c', '#4a4541'],
  ...['#84558f', '#3a8a86', '#d97b3a', '#c9879b', '#e9e2cf'],
];

export const factionFields = {
  name,
  colour: z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour written as #b8402f'),
  marauders: z.boolean(),
  names: z.enum(NAME_STYLES).nullable(),
  /** The GM's own names for its commanders. If there are any, they are used instead of `names`. */
  ownNames: z.array(name).max(2000),
  home: hex.nullable(),
  aim: aimSchema.strict().nullable(),
  /** A person leads it, by sending orders to the umpire. */
  played: z.boolean(),
};

const others = z.array(id).default(() => []);

/** The viewer id of the player characters, used wherever a faction's id can name a viewer. */
export const PARTY = '@party';

export const factionSchema = looseObject({
  id: id.refine((text) => text !== PARTY, 'is kept for the party'),
  name: name.optional(),
  colour: factionFields.colour.optional(),
  marauders: factionFields.marauders.default(false),
  names: factionFields.names.default(null),
  ownNames: factionFields.ownNames.default(() => []),
  home: factionFields.home.default(null),
  aim: aimSchema.nullable().default(null),
  operation: operationSchema.nullable().default(null),
  staff: staffSchema.prefault({}),
  /** Null until it has taken part in the war, so that an empty faction is never called beaten. */
  fate: z.enum(['fighting', 'beaten']).nullable().default(null),
  /** The faction that a town's rising joins when it has no side of its own to rise for. */
  rebels: z.boolean().default(false),
  played: factionFields.played.default(false),
  /** Its player has sent orders for this turn. */
  ordersIn: z.boolean().default(false),
  /** The code of the unit that its couriers ride to and from. */
  headquarters: id.nullable().default(null),
  /** The umpire's letter, which goes out in its report. */
  letter: letterText.default(''),
  /** Its report for this turn has been saved, with the letter as it now stands. */
  reportSaved: z.boolean().default(false),
  enemies: others,
  allies: others,
  neutrals: others,
});

type FactionInput = z.output<typeof factionSchema>;
export type Faction = Required<FactionInput>;

export function completeFaction(input: FactionInput, earlier: Faction[]): Faction {
  const unused = FACTION_COLOURS.find((colour) => earlier.every((each) => each.colour !== colour));
  const { id, name = id, colour = unused ?? '#888888', ...rest } = input;
  return { id, name, colour, ...rest };
}
