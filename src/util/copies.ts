/**
 * `{ ...value }`, except that all copies with the same fields get the same hidden class. Spreading
 * frozen objects makes ever new classes, and each makes the engine compile the rules again.
 */
export function shallowCopy<Value extends object>(value: Value): Value {
  // To assign this field would set the copy's prototype.
  return Object.hasOwn(value, '__proto__') ? { ...value } : Object.assign({}, value);
}

/**
 * A deep copy of plain JSON: `undefined` and `Infinity` do not survive it. An object with as many
 * fields as a unit becomes a slow dictionary if it is copied a field at a time, but not if parsed.
 */
export function deepCopy<Value extends object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/**
 * A hint to the JavaScript engine, which leaves `value` as it was. The engine compiles code on the
 * guess that a field never changes, or always holds a whole number, and compiles it all again each
 * time that a guess fails. Writing other values to each field first stops it from guessing, for all
 * objects with the same fields. So the first item of a list is enough.
 */
export function expectChanges(value: unknown): void {
  if (Object.isFrozen(value)) return;
  if (Array.isArray(value)) return expectChanges(value[0]);
  const fields = value as Record<string, unknown>;
  for (const [key, field] of Object.entries(fields)) {
    for (const each of [0, null, field]) fields[key] = each;
    expectChanges(field);
  }
}
