import type * as z from 'zod';

/** Something wrong with a file or a command: where it is, and why. */
export interface Problem {
  path: PropertyKey[];
  cause: string;
}

export type Validated<T> = { value: T } | { problems: Problem[] };

const TYPE_NAMES: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
  map: 'an object in { }',
};

function valueText(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (value !== null && typeof value === 'object') return 'an object';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

function boundText(origin: string, limit: string, input: unknown): string {
  if (origin === 'string') return `must have ${limit} characters`;
  if (origin === 'array') return `must have ${limit} entries`;
  return `must be ${limit}, not ${valueText(input)}`;
}

const inPlainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, not ${valueText(issue.input)}`;
    case 'invalid_value':
      return `must be ${issue.values.map(valueText).join(' or ')}, not ${valueText(issue.input)}`;
    case 'too_small':
      if (issue.minimum === 1 && issue.origin !== 'number') return 'must not be empty';
      return boundText(issue.origin, `at least ${issue.minimum}`, issue.input);
    case 'too_big':
      return boundText(issue.origin, `at most ${issue.maximum}`, issue.input);
    case 'unrecognized_keys':
      return `has no field ${issue.keys.map(valueText).join(' or ')}`;
    default:
      return undefined;
  }
};

/** Parses input with a schema, and words any problems for a GM. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): Validated<z.output<Schema>> {
  const parsed = schema.safeParse(input, { error: inPlainWords });
  if (parsed.success) return { value: parsed.data };
  return { problems: parsed.error.issues.map(({ path, message }) => ({ path, cause: message })) };
}

/** `units[3].commander.ccr` */
export function pathText(path: PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

/** `men must be at least 1, not 0; morale is missing` */
export function problemsText(problems: Problem[]): string {
  return problems.map(({ path, cause }) => `${pathText(path)} ${cause}`).join('; ');
}
