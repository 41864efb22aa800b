import * as z from 'zod';

/** As a field's new value: it becomes null if it may, or else the list item that holds it is dropped. */
export const GONE = Symbol('gone');

/** The schemas that hold one other schema, which `unwrap` returns. */
const WRAPPERS = [
  z.ZodOptional,
  z.ZodNullable,
  z.ZodDefault,
  z.ZodPrefault,
  z.ZodNonOptional,
  z.ZodReadonly,
  z.ZodCatch,
  z.ZodLazy,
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
function optionFor(union: z.ZodUnion, item: unknown): z.core.SomeType {
  // Parsing each entry of a long journal would be slow, so a tagged union is matched by its tag.
  const fits = (option: z.core.SomeType): boolean =>
    union instanceof z.ZodDiscriminatedUnion && option instanceof z.ZodObject
      ? hasLiteralsOf(option, item as object)
      : z.safeParse(option as z.ZodType, item).success;
  return union.options.find(fits) ?? z.unknown();
}

/**
 * Replaces every field that has one of these schemas, wherever it is in a value. It finds them by
 * walking the value's own schema, so none can be forgotten. The result is a copy, which a rule
 * may go on to change.
 */
export function mapFields<Value, Field>(
  schema: z.ZodType,
  value: Value,
  fields: z.ZodType<Field>[],
  change: (field: Field, schema: z.core.SomeType) => Field | typeof GONE,
): Value {
  const wanted = new Set<z.core.SomeType>(fields);

  function walk(part: z.core.SomeType | undefined, item: unknown): unknown {
    if (!part || item === null || item === undefined) return item;
    if (wanted.has(part)) return change(item as Field, part);
    if (part instanceof z.ZodArray)
      return (item as unknown[])
        .map((each) => walk(part.element, each))
        .filter((each) => each !== GONE);
    if (part instanceof z.ZodObject) {
      const shape: Record<string, z.ZodType> = part.shape;
      return walkEach(item, (key) => (Object.hasOwn(shape, key) ? shape[key] : undefined));
    }
    if (part instanceof z.ZodRecord) return walkEach(item, () => part.valueType);
    if (part instanceof z.ZodTuple) return walkEach(item, (key) => part.def.items[Number(key)]);
    if (part instanceof z.ZodUnion) return walk(optionFor(part, item), item);
    if (!isWrapper(part)) return item;
    const inner = walk(part.unwrap(), item);
    return inner === GONE && part instanceof z.ZodNullable ? null : inner;
  }

  function walkEach(item: object, schemaOf: (key: string) => z.core.SomeType | undefined): unknown {
    const entries = Object.entries(item).map(([key, each]) => [key, walk(schemaOf(key), each)]);
    if (entries.some(([, each]) => each === GONE)) return GONE;
    return Array.isArray(item) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
  }

  return walk(schema, value) as Value;
}
