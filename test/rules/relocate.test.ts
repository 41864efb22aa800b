import { expect, test } from 'vitest';
import * as z from 'zod';
import { relocate } from '../../src/rules/map/relocate';
import { anyHex, hex } from '../../src/rules/model/fields';

const GRID = { cols: 10, rows: 10, orientation: 'flat', stagger: 'odd' };
const shifted = (schema, value) => relocate(schema, value, [2, -3], GRID);

test.each([
  ['optional', hex.optional()],
  ['nullable', hex.nullable()],
  ['defaulted', hex.default([0, 0])],
  ['prefaulted', hex.prefault([0, 0])],
  ['required again', hex.optional().nonoptional()],
  ['read-only', hex.readonly()],
  ['caught', hex.catch([0, 0])],
  ['one of a union', z.union([z.string(), hex])],
])('a hex field moves with the map when it is %s', (_, at) => {
  expect(shifted(z.object({ at }), { at: [4, 5] })).toEqual({ at: [6, 2] });
});

test('the tag of a union decides which of its fields are hexes', () => {
  const schema = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('size'), pair: z.tuple([z.int(), z.int()]) }),
    z.object({ kind: z.literal('place'), pair: hex }),
  ]);
  expect(shifted(schema, { kind: 'size', pair: [4, 5] }).pair).toEqual([4, 5]);
  expect(shifted(schema, { kind: 'place', pair: [4, 5] }).pair).toEqual([6, 2]);
});

test('a hex that falls off the map becomes null or leaves its list, unless it is history', () => {
  const schema = z.object({
    home: hex.nullable(),
    towns: z.array(z.object({ at: hex })),
    was: anyHex,
  });
  const before = { home: [0, 0], towns: [{ at: [0, 0] }, { at: [0, 3] }], was: [0, 0] };
  expect(shifted(schema, before)).toEqual({ home: null, towns: [{ at: [2, 0] }], was: [2, -3] });
});
