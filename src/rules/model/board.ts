import * as z from 'zod';
import { ELEMENT_KINDS, traitsSchema } from './element';
import { numbersByCode, id, quantity, integer, text } from './fields';
import { REACTIONS, ROLES } from './sides';

// Every system's board has the same shape, so that a new system needs no change to the file format.

export const GROUND_BY_LETTER = {
  '.': 'open',
  w: 'wood',
  v: 'village',
  m: 'mountain',
  s: 'marsh',
} as const;
export type SquareGround = (typeof GROUND_BY_LETTER)[keyof typeof GROUND_BY_LETTER];
export const SQUARE_GROUNDS = Object.values(GROUND_BY_LETTER);

export const LARGEST_BOARD = 15;
export const MOST_PIECES = 150;

/** Pieces that do not fight, and take up no room. */
const TRAIN_KINDS = ['hq', 'wagon', 'limber'] as const;
export type TrainKind = (typeof TRAIN_KINDS)[number];

const [side, index] = [z.enum(ROLES), integer(0, 100_000)];

/** Column and row, counted from 0 at the left end of the defenders' edge. */
export const squareSchema = z.tuple([integer(0, LARGEST_BOARD - 1), integer(0, LARGEST_BOARD - 1)]);

const pieceSchema = z.object({
  /** Its unit's letter and its own number, as `A3`. */
  tag: z.string(),
  name: z.string(),
  kind: z.enum([...ELEMENT_KINDS, ...TRAIN_KINDS]),
  side,
  /** The index of its unit in its side. */
  unit: index,
  /** Its index in its unit's list of elements, or null if the unit lists none. */
  element: index.nullable(),
  /** The weight of its loss in its unit's loss. */
  men: z.number().min(0),
  rides: z.enum(['foot', 'horse', 'motor']),
  at: squareSchema.nullable(),
  /** The system's own markers. One that is left out is 0. */
  marks: z.record(z.string(), z.number()),
});

const lineSchema = z.object({
  turn: quantity,
  side: side.nullable(),
  text: z.string(),
  /** For an attack: the pieces and squares involved, and whether it hit. */
  shot: z
    .object({
      by: z.string().nullable(),
      at: z.string(),
      from: squareSchema.nullable(),
      to: squareSchema,
      hit: z.boolean(),
    })
    .optional(),
});

const boardSideSchema = z.object({
  /** Scales the side's chances to hit. `later` replaces it once the side has deployed. */
  multiplier: z.number().min(0),
  later: z.number().min(0),
  undeployed: z.boolean(),
  /** Whether the side has been attacked from an adjoining square. */
  engaged: z.boolean(),
  /** Command points or pips: those of each of its units, and those of the side as a whole. */
  points: z.array(quantity),
  ownPoints: quantity,
});

export const groundSchema = z
  .array(z.string().regex(/^[.wvms]+$/, 'must have only the letters . w v m s'))
  .min(3)
  .max(LARGEST_BOARD)
  .refine((rows) => rows.every((row) => row.length === rows.length), 'must be a square');

export const boardSchema = z.object({
  system: id,
  ground: groundSchema,
  scale: z.object({ men: z.number().positive(), afvs: z.number().positive() }),
  /** 0 while the sides set up. */
  turn: quantity,
  phase: index,
  attacker: boardSideSchema,
  defender: boardSideSchema,
  /** The sides that the automatic commander leaves alone. */
  byHand: z.array(side).default(() => []),
  pieces: z.array(pieceSchema).max(10 * MOST_PIECES),
  log: z.array(lineSchema),
});

const sideResultSchema = z.object({
  /** A percentage for each of its units. */
  losses: z.array(integer(0, 100)),
  withdraws: z.enum(REACTIONS),
});

/** The result of a whole battle under any system, before it is applied to the campaign. */
export const battleResultSchema = z.object({
  system: id,
  referee: text.max(200),
  hours: z.number().min(0).max(100_000).nullable(),
  attacker: sideResultSchema,
  defender: sideResultSchema,
  /** Lasting changes to elements, or to a unit that lists none. */
  scars: z.array(
    z.object({
      side,
      unit: index,
      element: index.nullable(),
      lost: z.boolean(),
      traits: traitsSchema,
    }),
  ),
  board: boardSchema.nullable(),
});

/** A result as a referee types or sends it. A unit that is left out has lost nothing. */
export const typedResultSchema = z.strictObject({
  losses: numbersByCode(integer(0, 100)).default(() => ({})),
  attacker: z.enum(REACTIONS).default('fight on'),
  defender: z.enum(REACTIONS).default('fight on'),
  hours: battleResultSchema.shape.hours.default(null),
  referee: battleResultSchema.shape.referee.default(''),
  system: id.default('tabletop'),
  /** Like a result's `scars`, but with each unit named by its code. */
  elements: z
    .array(
      z.strictObject({
        unit: id,
        element: index.nullable().default(null),
        lost: z.boolean().default(false),
        traits: traitsSchema.default(() => ({})),
      }),
    )
    .optional(),
});

/** An order to one piece. It must match one of the options that the board offers. */
export const boardOrderSchema = z.strictObject({
  piece: z.string(),
  do: z.string(),
  to: squareSchema.optional(),
  target: z.string().optional(),
});

export type Square = z.output<typeof squareSchema>;
export type Piece = z.output<typeof pieceSchema>;
export type LogLine = z.output<typeof lineSchema>;
export type Board = z.output<typeof boardSchema>;
export type BattleResult = z.output<typeof battleResultSchema>;
export type ElementChange = BattleResult['scars'][number];
export type TypedResult = z.output<typeof typedResultSchema>;
export type BoardOrder = z.output<typeof boardOrderSchema>;
