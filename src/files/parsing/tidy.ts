import * as z from 'zod';
import { check, daySchema, pathText } from '../../rules';
import { normalizeText } from '../../util';
import type { Checked, Problem } from '../../rules';
import { readDay } from './dates';
import { FileError } from './file-error';

type Path = PropertyKey[];

interface Findings {
  problems: Problem[];
  /** Fields that the schema does not know. */
  strangers: Path[];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The choice that this text means: itself, or the only one that it folds to. */
export function meant(text: string, choices: readonly string[]): string {
  if (choices.includes(text)) return text;
  const [only, another] = choices.filter((choice) => normalizeText(choice) === normalizeText(text));
  return only !== undefined && another === undefined ? only : text;
}

// "1,200" and "1.200" are a thousand and more in one country, and one and a bit in the next.
const AMBIGUOUS_NUMBER = /^-?[1-9]\d{0,2}[.,]\d{3}$/;

export function readNumber(text: string): number | null {
  const bare = text.trim();
  if (AMBIGUOUS_NUMBER.test(bare)) return null;
  const plain = /^-?\d{1,3}([\s,']\d{3})+$/.test(bare)
    ? bare.replace(/[\s,']/g, '')
    : bare.replace(',', '.');
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : null;
}

function tidyObject(
  schema: z.ZodObject,
  value: Record<string, unknown>,
  path: Path,
  found: Findings,
): unknown {
  const shape: Record<string, z.ZodType> = schema.shape;
  const fields = Object.keys(shape);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      const field = meant(key, fields);
      const known = Object.hasOwn(shape, field) && (field === key || !Object.hasOwn(value, field));
      if (known) return [field, tidy(shape[field] as z.ZodType, item, [...path, field], found)];
      found.strangers.push([...path, key]);
      return [key, item];
    }),
  );
}

/** The member of a union that the value's tag selects, such as the command that its `do` names. */
function optionFor(
  schema: z.ZodDiscriminatedUnion,
  value: Record<string, unknown>,
): z.ZodType | undefined {
  const options = schema.options as z.ZodObject[];
  // The discriminator is the field that is a literal in every member.
  const key = Object.keys(options[0]?.shape ?? {}).find((field) =>
    options.every(({ shape }) => shape[field] instanceof z.ZodLiteral),
  );
  const tag = Object.entries(value).find(([field]) => normalizeText(field) === key)?.[1];
  if (key === undefined || typeof tag !== 'string') return undefined;
  return options.find(
    ({ shape }) => normalizeText((shape[key] as z.ZodLiteral<string>).value) === normalizeText(tag),
  );
}

function tidyText(schema: z.ZodType, text: string, path: Path, found: Findings): unknown {
  if (schema === daySchema) {
    const read = readDay(text);
    if ('day' in read) return read.day;
    found.problems.push({ path, cause: read.cause });
  }
  if (schema instanceof z.ZodNumber) {
    if (AMBIGUOUS_NUMBER.test(text)) {
      const readings = ['', '.'].map((point) => Number(text.replace(/[.,]/, point))).join(' or ');
      found.problems.push({
        path,
        cause: `"${text}" could be ${readings}; write one, without quotes`,
      });
    }
    return readNumber(text) ?? text;
  }
  if (schema instanceof z.ZodEnum) return meant(text, schema.options.map(String));
  if (schema instanceof z.ZodLiteral) {
    return (
      [...schema.values].find((choice) => normalizeText(String(choice)) === normalizeText(text)) ??
      text
    );
  }
  if (schema instanceof z.ZodBoolean && /^(true|false)$/i.test(text))
    return normalizeText(text) === 'true';
  return text;
}

/** A list up to this long is cheap to check in full, so its length is left for Zod to check. */
const SHORT_LIST = 1000;
const listLimits = new WeakMap<z.ZodArray, number>();

function maxItemsOf(schema: z.ZodArray): number {
  const limit =
    listLimits.get(schema) ??
    z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }).maxItems ??
    Infinity;
  listLimits.set(schema, limit);
  return limit;
}

/** Whether the schema wraps another, as `optional`, `nullable` and `default` do. */
function isWrapper(schema: z.ZodType): schema is z.ZodType & { unwrap: () => z.ZodType } {
  return 'unwrap' in schema && !(schema instanceof z.ZodArray);
}

/** Every tuple in our schemas is a pair of coordinates: a hex, or a square of a board. */
const COORDINATE = z.number();

function tidy(schema: z.ZodType, value: unknown, path: Path, found: Findings): unknown {
  const inner = (each: z.core.SomeType, item: unknown, ...key: Path): unknown =>
    tidy(each as z.ZodType, item, [...path, ...key], found);

  if (isWrapper(schema)) {
    // An explicit null says the same as leaving an optional field out.
    const absent = value === null && !schema.safeParse(null).success;
    return absent ? undefined : inner(schema.unwrap(), value);
  }
  if (typeof value === 'string') return tidyText(schema, value, path, found);
  if (typeof value === 'number' && schema instanceof z.ZodString) return String(value);
  if (Array.isArray(value)) {
    if (schema instanceof z.ZodArray) {
      // A list past its limit is refused before any of it is read.
      const most = value.length > SHORT_LIST ? maxItemsOf(schema) : Infinity;
      if (value.length <= most)
        return value.map((item, index) => inner(schema.element, item, index));
      found.problems.push({ path, cause: `must have at most ${most} entries` });
      return [];
    }
    return schema instanceof z.ZodTuple
      ? value.map((item, index) => inner(COORDINATE, item, index))
      : value;
  }
  if (!isRecord(value)) return value;
  if (schema instanceof z.ZodPipe)
    return inner(schema.out instanceof z.ZodTransform ? schema.in : schema.out, value);
  if (schema instanceof z.ZodRecord || schema instanceof z.ZodMap)
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, inner(schema.valueType, item, key)]),
    );
  if (schema instanceof z.ZodObject) return tidyObject(schema, value, path, found);
  const option = schema instanceof z.ZodDiscriminatedUnion && optionFor(schema, value);
  return option ? inner(option, value) : value;
}

/**
 * Checks a value that a person may have typed. First it mends whatever has only one meaning:
 * letter case, numbers in quotes, other spellings of a date.
 */
export function checkTyped<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): Checked<z.output<Schema>> & Pick<Findings, 'strangers'> {
  const found: Findings = { problems: [], strangers: [] };
  const tidied = tidy(schema, value, [], found);
  return found.problems.length > 0
    ? found
    : { ...check(schema, tidied), strangers: found.strangers };
}

/** As `checkTyped`, for another tool's file: any problem refuses it. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const result = checkTyped(schema, value);
  if ('value' in result) return result.value;
  throw FileError.of(
    result.problems,
    ({ path, cause }) => `${pathText(path) || 'The file'} ${cause}.`,
  );
}
