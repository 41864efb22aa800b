import { describe, expect, test } from 'vitest';
import { arrivalOf, execute, reachableHexes } from '../../src/rules';
import {
  along,
  campaign,
  days,
  entries,
  get,
  play,
  shifts,
  sourceOf,
  town,
  unit,
} from '../support/campaigns';

/** Runs a query without the house rule and with it, and returns both answers. */
const withAndWithout = (house, parts, ask) =>
  [{}, house].map((rules) => ask(campaign({ ...parts, settings: { house: rules } })));

const road = (...units) => ({
  roads: [along(2, 0, 9)],
  towns: [town('base', 'blue', [0, 2])],
  units,
});
const duel = (card) => ({ units: [unit('a', 'red', [5, 4], card), unit('d', 'blue', [6, 4])] });
const fight = (rest) => ({ do: 'battle', attackers: ['a'], defenders: ['d'], ...rest });
const source = (state) => sourceOf(state, 'u');

describe('house rules', () => {
  test('lines carry any load', () => {
    expect(
      withAndWithout({ anyLoad: true }, road(unit('u', 'blue', [6, 2], { men: 900 })), source),
    ).toEqual([null, 'base']);
  });

  test.each([
    [6, 'base'],
    [5, null],
  ])('a longest line of %i, for a unit six hexes out', (longestLine, expected) => {
    expect(withAndWithout({ longestLine }, road(unit('u', 'blue', [6, 2])), source)).toEqual([
      'base',
      expected,
    ]);
  });

  test('units block the six hexes round them', () => {
    expect(
      withAndWithout(
        { zonesOfControl: true },
        road(unit('u', 'blue', [6, 2]), unit('e', 'red', [3, 3])),
        source,
      ),
    ).toEqual(['base', null]);
  });

  test('hunger from the first night cut off, which foraging keeps away', () => {
    const parts = road(unit('u', 'blue', [6, 6]));
    expect(
      withAndWithout(
        { hungerAtOnce: true },
        parts,
        (state) => get(play(state, days(1)), 'u').mutiny,
      ),
    ).toEqual([12, 11]);
    expect(
      withAndWithout(
        { hungerAtOnce: true },
        parts,
        (state) => get(play(state, { do: 'forage', unit: 'u' }, days(1)), 'u').mutiny,
      ),
    ).toEqual([12, 12]);
  });

  test('there, it is the unit that foraged that eats, wherever it has gone', () => {
    const start = campaign({
      units: [unit('u', 'blue', [6, 6]), unit('v', 'blue', [6, 6])],
      settings: { house: { hungerAtOnce: true } },
    });
    const after = play(
      start,
      { do: 'forage', unit: 'u' },
      { do: 'move', unit: 'u', to: [6, 7] },
      days(1),
    );
    expect(after.units.map(({ hungry, supplies }) => [hungry, supplies])).toEqual([
      [false, 1],
      [true, 2],
    ]);
  });

  test('fuel', () => {
    const parts = road(unit('u', 'blue', [0, 2], { travel: 'motorized', supplies: 0 }));
    const gone = (state) =>
      get(play(state, { do: 'march', unit: 'u', via: [[9, 2]] }, shifts(1)), 'u').at[0];
    expect(withAndWithout({ fuel: true }, parts, gone)).toEqual([6, 2]);
  });

  test('fuel lasts while there are any supplies at all', () => {
    const parts = road(unit('u', 'blue', [0, 2], { travel: 'motorized', supplies: 0.5 }));
    const reach = (state) => Math.max(...reachableHexes(state, state.units).map(([col]) => col));
    expect(withAndWithout({ fuel: true }, parts, reach)).toEqual([6, 6]);
  });

  test('terrain costs: roads double the reach, and a swamp takes a shift and a half', () => {
    const reach = (state) => Math.max(...reachableHexes(state, state.units).map(([col]) => col));
    expect(withAndWithout({ terrainCosts: true }, road(unit('u', 'blue', [0, 2])), reach)).toEqual([
      2, 4,
    ]);

    const start = campaign({
      rows: ['.ss.'],
      units: [unit('u', 'blue', [0, 0])],
      settings: { house: { terrainCosts: true } },
    });
    const ordered = play(start, { do: 'march', unit: 'u', via: [[3, 0]] });
    expect([1, 2, 3, 4].map((count) => get(play(ordered, shifts(count)), 'u').at[0])).toEqual([
      0, 1, 2, 3,
    ]);
    expect(arrivalOf(ordered, ordered.units)).toEqual({ date: '2000-07-02', shift: 2 });
  });

  test('no overruns', () => {
    const cell = (state) => entries(play(state, fight({ attack: 20 })), 'round')[0].odds.overrun;
    expect(withAndWithout({ noOverruns: true }, duel(), cell)).toEqual(['defender', null]);
  });

  test.each([
    [1.99, 1, '2:1', '3:2'],
    [2, 1, '2:1', '2:1'],
    [1, 1.01, '1:1', '1:2'],
    [1, 2.01, '1:2', '1:3'],
  ])('odds of %d to %d rounded down', (attack, defence, ...columns) => {
    expect(
      withAndWithout(
        { roundDown: true },
        duel(),
        (state) => entries(play(state, fight({ attack, defence })), 'round')[0].odds.column,
      ),
    ).toEqual(columns);
  });

  test('one round to a battle', () => {
    const ending = (state) =>
      entries(play(state, fight({ dice: [7], rounds: 1 })), 'battle-ended').map(
        ({ result }) => result,
      );
    expect(withAndWithout({ oneRound: true }, duel(), ending)).toEqual([[], ['neither']]);
  });

  test('a point for each quiet, fed month', () => {
    const after = (state) => [29, 30, 60].map((count) => get(play(state, days(count)), 'u').mutiny);
    expect(
      withAndWithout({ quietMonths: true }, road(unit('u', 'blue', [0, 2], { mutiny: 5 })), after),
    ).toEqual([
      [5, 5, 5],
      [5, 6, 7],
    ]);
  });

  test('a month with a battle in it is not quiet', () => {
    const start = campaign({
      ...duel({ mutiny: 5, quietNights: 29 }),
      settings: { house: { quietMonths: true } },
    });
    const fought = play(start, fight({ rounds: 1, column: '1:1', dice: [7, 99] }));
    expect([start, fought].map((state) => get(play(state, days(1)), 'a').mutiny)).toEqual([6, 5]);
  });

  test('no ceiling', () => {
    expect(
      withAndWithout(
        { noCeiling: true },
        duel(),
        (state) => get(play(state, fight({ dice: [2] })), 'd').mutiny,
      ),
    ).toEqual([12, 13]);
  });
});

describe('settings', () => {
  const start = campaign(duel({ travel: 'motorized' }));
  const edit = (set) => ({ do: 'edit-settings', set });
  const everywhere = (cell) => Array(10).fill(Array(8).fill(cell));

  test('change one number of a group, and are journalled', () => {
    const after = play(start, edit({ supports: { C: 600 } }));
    expect(after.settings.supports).toMatchObject({ B: 3000, C: 600 });
    expect(entries(after)[0].changes).toEqual([{ field: 'supports.C', from: 400, to: 600 }]);
  });

  test('a table of the GM’s own is the one in force', () => {
    expect(
      get(play(start, edit({ resultsTable: everywhere('-/45%') }), fight({ rounds: 1 })), 'd').men,
    ).toBe(55);
  });

  test.each([
    [{ resultsTable: everywhere('-/-') }, 'must hurt at least one side'],
    [{ moraleTable: Array(5).fill(Array(6).fill('fight on')) }, 'must end in a withdrawal'],
    [{ travel: [{ id: 'foot', name: 'Foot', speed: 2 }] }, 'a still travels by "Motorized"'],
    [{ house: { fule: true } }, 'There is no setting "fule"'],
    [{ supplyDays: 0 }, 'supplyDays must be at least 1'],
  ])('refuse what would break the game (%#)', (set, reason) => {
    expect(execute(start, edit(set)).reason).toContain(reason);
  });
});
