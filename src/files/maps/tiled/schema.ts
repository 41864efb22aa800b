import * as z from 'zod';

// The parts of Tiled's JSON format that we use. Its XML format is converted to the same shape.

const text = z.string().default('');
const offset = z.number().default(0);
const size = z.int().min(0).default(0);
const points = z.array(z.object({ x: z.number(), y: z.number() })).optional();
const properties = z.array(z.object({ name: text, value: z.unknown().optional() })).default([]);
const data = z.union([z.string(), z.array(z.number())], {
  error: 'must be a list of numbers, or base64 text',
});

export const tilesetSchema = z.object({
  firstgid: z.int().default(1),
  source: text,
  name: text,
  tiles: z
    .array(z.object({ id: z.int(), type: text, class: text, image: text, properties }))
    .default([]),
});

const objectSchema = z.object({
  name: text,
  type: text,
  class: text,
  x: offset,
  y: offset,
  width: offset,
  height: offset,
  rotation: offset,
  gid: z.number().default(0),
  visible: z.boolean().default(true),
  polyline: points,
  polygon: points,
  text: z.object({ text }).optional(),
});

const leafSchema = z.object({
  type: text,
  name: text,
  encoding: text,
  compression: text,
  offsetx: offset,
  offsety: offset,
  visible: z.boolean().default(true),
  data: data.optional(),
  chunks: z.array(z.object({ x: z.int(), y: z.int(), width: size, height: size, data })).optional(),
  objects: z.array(objectSchema).default([]),
});

export type Layer = z.output<typeof leafSchema> & { layers?: Layer[] };

const layerSchema: z.ZodType<Layer> = leafSchema.extend({
  get layers(): z.ZodType<Layer[] | undefined> {
    return z.array(layerSchema).optional();
  },
});

export const tiledSchema = z.object({
  orientation: z.string(),
  width: size,
  height: size,
  tilewidth: z.number().min(1),
  tileheight: z.number().min(1),
  hexsidelength: offset,
  staggeraxis: z.enum(['x', 'y']).default('y'),
  staggerindex: z.enum(['odd', 'even']).default('odd'),
  infinite: z.boolean().default(false),
  tilesets: z.array(tilesetSchema).default([]),
  layers: z.array(layerSchema),
});

export type TiledMap = z.output<typeof tiledSchema>;
export type Tileset = z.output<typeof tilesetSchema>;

export type TiledObject = z.output<typeof objectSchema>;
