import * as z from 'zod';
import { MAX_SIDE, NUMBER_STYLES } from '../../hex';
import { hex, name, record } from './fields';

export const TERRAIN_BY_LETTER = {
  '.': 'open',
  w: 'woods',
  r: 'river',
  s: 'swamp',
  h: 'hills',
  m: 'mountains',
  x: 'rubble',
  '~': 'water',
} as const;

export type TerrainLetter = keyof typeof TERRAIN_BY_LETTER;
export type Terrain = (typeof TERRAIN_BY_LETTER)[TerrainLetter];

const chains = z.array(z.array(hex)).default(() => []);

export const numbering = record({ style: z.enum(NUMBER_STYLES).default('0101') });

export const mapSchema = record({
  orientation: z.enum(['flat', 'pointy']).default('flat'),
  stagger: z.enum(['odd', 'even']).default('odd'),
  km: z.number().min(0.001).max(10_000).default(10),
  numbering: numbering.prefault({}),
  /** A letter for each hex. Rows of text let an undo step share nearly all of the map. */
  rows: z.array(z.string().min(1).max(MAX_SIDE)).min(1).max(MAX_SIDE),
  roads: chains,
  rails: chains,
  /** Only drawn: for the rules, a river is the terrain of its hexes. */
  rivers: chains,
  labels: z
    .array(record({ text: name, at: hex, kind: z.enum(['land', 'water']).default('land') }))
    .default(() => []),
  /** Whom the map's data comes from. */
  credit: z.string().max(1000).default(''),
});

export type HexMap = z.output<typeof mapSchema>;
