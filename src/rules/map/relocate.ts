import * as z from 'zod';
import { contains } from '../../hex';
import type { Grid, Hex } from '../../hex';
import { anyHex, hex } from '../model/fields';

const GONE = Symbol('off the map');

/**
 * Moves every hex in a value, wherever its schema has one, so that no field can be forgotten.
 * What falls off the grid becomes null where it may, and else is left out of its list.
 */
export function relocate<Value>(
  schema: z.ZodType,
  value: Value,
  [cols, rows]: Hex,
  grid: Grid,
): Value {
  function walk(part: z.core.SomeType, item: unknown): unknown {
    if (typeof item !== 'object' || item === null) return item;
    if (part === hex || part === anyHex) {
      const moved: Hex = [(item as Hex)[0] + cols, (item as Hex)[1] + rows];
      return part === anyHex || contains(grid, moved) ? moved : GONE;
    }
    if (part instanceof z.ZodArray)
      return (item as unknown[])
        .map((each) => walk(part.element, each))
        .filter((each) => each !== GONE);
    if (part instanceof z.ZodObject) return walkFields(part.shape, item);
    if (part instanceof z.ZodUnion) return walk(optionFor(part, item), item);
    if (!('innerType' in part._zod.def)) return item;
    const inner = walk(part._zod.def.innerType as z.ZodType, item);
    return inner === GONE && part instanceof z.ZodNullable ? null : inner;
  }

  function walkFields(shape: Record<string, z.ZodType>, item: object): unknown {
    const fields = Object.entries(item).map(([key, each]) => [
      key,
      Object.hasOwn(shape, key) ? walk(shape[key] as z.ZodType, each) : (each as unknown),
    ]);
    return fields.some(([, each]) => each === GONE) ? GONE : Object.fromEntries(fields);
  }

  return walk(schema, value) as Value;
}

function optionFor(union: z.ZodUnion, item: object): z.core.SomeType {
  const tag = union instanceof z.ZodDiscriminatedUnion ? union.def.discriminator : null;
  const fits = (option: z.core.SomeType): boolean =>
    tag === null
      ? z.safeParse(option as z.ZodType, item).success
      : ((option as z.ZodObject).shape[tag] as z.ZodLiteral).value === Reflect.get(item, tag);
  return union.options.find(fits) ?? z.unknown();
}
