import * as z from 'zod';
import { contains } from '../../hex';
import type { Grid, Hex } from '../../hex';
import { anyHex, hex } from '../model/fields';

const GONE = Symbol('off the map');

/** The schemas that hold one other schema, which `unwrap` returns. */
const WRAPPERS = [
  z.ZodOptional,
  z.ZodNullable,
  z.ZodDefault,
  z.ZodPrefault,
  z.ZodNonOptional,
  z.ZodReadonly,
  z.ZodCatch,
];

function isWrapper(schema: z.core.SomeType): schema is InstanceType<(typeof WRAPPERS)[number]> {
  return WRAPPERS.some((wrapper) => schema instanceof wrapper);
}

/** Whether the value has every literal field of this object schema, such as a journal entry's `kind`. */
function hasLiteralsOf({ shape }: z.ZodObject, item: object): boolean {
  return Object.keys(shape).every((key) => {
    const field: unknown = shape[key];
    return !(field instanceof z.ZodLiteral) || field.values.has(Reflect.get(item, key) as string);
  });
}

/** The member of a union that the value belongs to. */
function optionFor(union: z.ZodUnion, item: object): z.core.SomeType {
  // Parsing each entry of a long journal would be slow, so a tagged union is matched by its tag.
  const fits = (option: z.core.SomeType): boolean =>
    union instanceof z.ZodDiscriminatedUnion && option instanceof z.ZodObject
      ? hasLiteralsOf(option, item)
      : z.safeParse(option as z.ZodType, item).success;
  return union.options.find(fits) ?? z.unknown();
}

/**
 * Shifts every hex in a value. It finds them by walking the schema, so no hex field can be forgotten.
 * A hex that falls off the grid becomes null if its field is nullable. Otherwise the list item
 * that holds it is dropped.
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
    if (!isWrapper(part)) return item;
    const inner = walk(part.unwrap(), item);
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
