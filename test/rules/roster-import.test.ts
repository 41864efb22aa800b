import { expect, test } from 'vitest';
import { setupAfterImport } from '../../src/rules';
import { campaign, days, play, town, unit } from '../support/campaigns';

const PLACEHOLDERS = [
  { id: 'blue', name: 'Blue' },
  { id: 'red', name: 'Red' },
];
const NOTHING = { giveTowns: [], unusedFactions: [] };
const importOf = (...units) => ({
  do: 'muster',
  factions: [
    { id: 'us', name: 'US' },
    { id: 'soviet', name: 'Soviet' },
  ],
  units,
});
const offered = (before, ...units) =>
  setupAfterImport(before, play(before, importOf(...units)), PLACEHOLDERS);
const setup = (parts, ...units) =>
  offered(campaign({ factions: PLACEHOLDERS, ...parts }), ...units);

test('an unowned town goes to the one faction that stands in it', () => {
  const towns = [
    town('first', null, [1, 1]),
    town('second', null, [2, 1]),
    town('third', null, [3, 1]),
    town('shared', null, [4, 1]),
    town('empty', null, [5, 1]),
    town('owned', 'blue', [6, 1]),
  ];
  const { giveTowns } = setup(
    { towns },
    ...[1, 2, 4, 6].map((col) => unit(`us-${col}`, 'us', [col, 1])),
    ...[3, 4].map((col) => unit(`soviet-${col}`, 'soviet', [col, 1])),
  );
  expect(giveTowns).toEqual([
    { do: 'give', faction: 'us', towns: ['first', 'second'] },
    { do: 'give', faction: 'soviet', towns: ['third'] },
  ]);
});

test('the placeholder factions are unused if the roster brings its own', () => {
  expect(setup({}, unit('u', 'us', null)).unusedFactions).toMatchObject(PLACEHOLDERS);
});

test.each([
  ['one gets a unit', {}, 'red'],
  ['one has a town', { towns: [town('t', 'blue', [1, 1])] }, 'us'],
  ['one was renamed', { factions: [PLACEHOLDERS[0], { id: 'red', name: 'Rebels' }] }, 'us'],
])('all the placeholders stay if %s', (_, parts, faction) => {
  expect(setup(parts, unit('u', faction, null)).unusedFactions).toEqual([]);
});

test('nothing is offered once a night has passed', () => {
  const start = campaign({ factions: PLACEHOLDERS, towns: [town('t', null, [1, 1])] });
  const inTown = unit('u', 'us', [1, 1]);
  expect(offered(start, inTown).giveTowns).toHaveLength(1);
  expect(offered(play(start, days(1)), inTown)).toEqual(NOTHING);
});
