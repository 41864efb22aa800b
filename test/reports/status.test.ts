import { expect, test } from 'vitest';
import { statusOf } from '../../src/reports';
import { campaign, town, unit } from '../support/campaigns';

test('a script that moves things on its own copy of a campaign gets fresh answers', () => {
  // The town feeds 400: one of these units, but not both.
  const copy = structuredClone(
    campaign({
      towns: [town('t', 'blue', [0, 0])],
      units: [unit('a', 'blue', [0, 0], { men: 300 }), unit('b', 'blue', [5, 5], { men: 300 })],
    }),
  );
  const sources = () => statusOf(copy).units.map(({ source }) => source);
  expect(sources()).toEqual(['t', null]);
  copy.units[1].at = [0, 0];
  expect(sources()).toEqual([null, null]);
  copy.units[1].at = copy.towns[0].at = [5, 5];
  expect(sources()).toEqual([null, 't']);
});
