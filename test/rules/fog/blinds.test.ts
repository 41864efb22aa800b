import { describe, expect, test } from 'vitest';
import { entryText } from '../../../src/text';
import { statusOf } from '../../../src/reports';
import { bestScouts, elementGroups, execute, roomAt, supplyTonight } from '../../../src/rules';
import {
  along,
  campaign,
  days,
  entries,
  get,
  getTown,
  play,
  sample,
  shifts,
  town,
  unit,
} from '../../support/campaigns';

const [GERMAN, MOTORISED, POLISH] = [
  'german-infantry-1939',
  'german-motorised-1939',
  'polish-infantry-1939',
];
const blind = (id, faction, at, table, rest) =>
  unit(id, faction, at, { blind: table, men: undefined, ...rest });
const division = (table) => campaign({ units: [blind('d', 'red', [0, 0], table)] });
const counts = (state, id = 'd') =>
  elementGroups(state.settings, get(state, id)).map(({ count }) => count);
const reveal = (dice, nasty) => ({ do: 'reveal', unit: 'd', dice, nasty });

describe('the printed examples', () => {
  test('the German division rolls 5, 3, 4, 1 under the nasty rule: 9 + 0 + 2 + 1', () => {
    const after = play(division(GERMAN), reveal([5, 3, 4, 1], true));
    expect(entries(after, 'revealed')[0]).toMatchObject({
      rows: [9, 0, 2, 1].map((count) => ({ count })),
      unrolled: 1,
    });
    expect(statusOf(after).units[0]).toMatchObject({ elements: 12, men: 9 * 700 + 2 * 150 + 100 });
    expect(get(after, 'd').blind).toBeNull();
  });

  test('the Polish division rolls 6, 6, 1 under the nasty rule: 7 + 6 + 0', () => {
    const after = play(division(POLISH), reveal([6, 6, 1], true));
    expect(counts(after)).toEqual([7, 6]);
    expect(get(after, 'd').men).toBe(13 * 700);
    expect(entryText(after, entries(after, 'revealed')[0]).headline).toBe(
      'd is revealed: 13 elements, 9,100 men.',
    );
  });

  test('without the nasty rule a 1 ends nothing, and with it a die is left over', () => {
    expect(counts(play(division(GERMAN), reveal([5, 3, 4, 1, 6])))).toEqual([9, 2, 1, 2]);
    expect(execute(division(GERMAN), reveal([5, 3, 4, 1, 6], true)).reason).toBe(
      'Dice left over: 6.',
    );
  });
});

// Each column of each printed table, from the top row down.
test.each([
  [GERMAN, 1, [6, 0, 1, 1, 0]],
  [GERMAN, 2, [9, 0, 2, 1, 1]],
  [GERMAN, 5, [9, 3, 3, 2, 2]],
  [GERMAN, 6, [9, 6, 3, 3, 2]],
  [MOTORISED, 1, [4, 1, 1, 0, 0, 0]],
  [MOTORISED, 3, [6, 2, 2, 1, 1, 0]],
  [MOTORISED, 5, [6, 3, 2, 2, 1, 0]],
  [MOTORISED, 6, [8, 3, 3, 2, 1, 1]],
  [POLISH, 1, [4, 0, 0, 0, 0, 0]],
  [POLISH, 4, [6, 0, 1, 0, 1, 1]],
  [POLISH, 5, [6, 4, 1, 1, 2, 1]],
  [POLISH, 6, [7, 6, 2, 2, 3, 1]],
])('%s on %i', (table, roll, column) => {
  const [{ rows }] = entries(play(division(table), reveal(column.map(() => roll))), 'revealed');
  expect(rows.map(({ count }) => count)).toEqual(column);
});

test('a tank base is 300 men and 40 AFVs, and a tankette base 100 and 13', () => {
  expect(get(play(division(MOTORISED), reveal([1, 1, 1, 1, 1, 6])), 'd')).toMatchObject({
    men: 4 * 700 + 150 + 100 + 300,
    afvs: 40,
  });
  expect(get(play(division(POLISH), reveal([1, 1, 1, 1, 1, 6])), 'd')).toMatchObject({
    men: 4 * 700 + 100,
    afvs: 13,
  });
});

test('until it is revealed, it is the 2-4 column, whatever its file says', () => {
  const state = campaign({
    units: [unit('d', 'red', [0, 0], { blind: 'German-Infantry-1939', men: 5 })],
  });
  expect(statusOf(state).units[0]).toMatchObject({
    men: 9 * 700 + 2 * 150 + 100 + 200,
    elements: 13,
  });
});

test('nothing can be added to a blind, or taken from it', () => {
  for (const command of [
    { do: 'split', unit: 'd', men: 10 },
    { do: 'edit-unit', unit: 'd', set: { men: 10 } },
    { do: 'muster', units: [{ id: 'd', afvs: 10 }] },
    { do: 'list-elements', unit: 'd', elements: [{ kind: 'recon' }] },
  ])
    expect(execute(division(GERMAN), command).reason).toMatch(/is a blind/);
});

test('each faction numbers its blinds from 1, and a stated number stands', () => {
  const state = campaign({
    units: [
      blind('a', 'red', [0, 0], GERMAN),
      blind('b', 'red', [1, 0], 'dummy', { blindNumber: 1 }),
      blind('c', 'blue', [5, 0], POLISH),
      unit('e', 'red', [2, 0]),
    ],
  });
  const after = play(
    state,
    { do: 'blind', unit: 'e', table: MOTORISED },
    { do: 'duplicate', unit: 'c' },
  );
  expect(after.units.map(({ blindNumber }) => blindNumber)).toEqual([2, 1, 1, 3, 2]);
});

test('a file names a table that is not there, and men that no blind stands for', () => {
  expect(() => division('french-1940')).toThrow(
    /"french-1940" is not a table for blinds; there are: german-infantry-1939/,
  );
  expect(() => division(null)).toThrow(/units\[0\]\.men \(d\): is missing/);
});

test('the GM’s own table is rolled like the printed ones, and its blinds follow its changes', () => {
  const horde = (counts) => ({
    do: 'edit-settings',
    set: {
      blindTables: [
        {
          id: 'horde',
          name: 'Horde',
          rows: [{ name: 'Riders', kind: 'cavalry', men: 50, counts }],
        },
      ],
    },
  });
  const start = play(campaign({ units: [unit('d', 'red', [0, 0])] }), horde([0, 2, 3, 4]), {
    do: 'blind',
    unit: 'd',
    table: 'horde',
  });
  expect(get(start, 'd').men).toBe(100);
  expect(get(play(start, horde([0, 3, 3, 4])), 'd').men).toBe(150);
  expect(get(play(start, reveal([6])), 'd').men).toBe(200);
  expect(play(start, reveal([1])).units).toEqual([]);
  expect(execute(start, { do: 'edit-settings', set: { blindTables: [] } }).reason).toBe(
    'd is still a blind on that table.',
  );
});

describe('contact and reconnaissance', () => {
  const facing = (ours, theirs) => campaign({ units: [ours, theirs] });
  const onward = { do: 'march', unit: 'a', via: [[3, 0]] };

  test('standing side by side reveals nothing, and a march that runs into a blind reveals both', () => {
    const start = facing(blind('a', 'blue', [2, 0], POLISH), blind('d', 'red', [3, 0], GERMAN));
    expect(entries(play(start, shifts(1)), 'revealed')).toEqual([]);
    const after = play(start, onward, shifts(1));
    expect(entries(after, 'revealed').map(({ unit, cause }) => [unit.id, cause])).toEqual([
      ['a', 'contact'],
      ['d', 'contact'],
    ]);
    expect(get(after, 'a').at).toEqual([2, 0]);
  });

  test('a battle reveals its blinds before its first die, and is fought with what they hold', () => {
    const start = facing(
      unit('a', 'blue', [2, 0], { men: 4450 }),
      blind('d', 'red', [3, 0], GERMAN),
    );
    const after = play(start, {
      do: 'battle',
      attackers: ['a'],
      defenders: ['d'],
      rounds: 1,
      dice: [1, 1, 1, 1, 1, 7],
    });
    // 6 × 700 + 150 + 100 men a side.
    expect(entries(after, 'round')[0]).toMatchObject({
      odds: { column: '1:1', defender: { sum: 4450 * 4 + 6 } },
      roll: { total: 7 },
    });
  });

  test('a dummy does not hold up a march, or stand a battle', () => {
    const start = facing(unit('a', 'blue', [2, 0]), blind('d', 'red', [3, 0], 'dummy'));
    expect(play(start, onward, shifts(1)).units).toMatchObject([{ id: 'a', at: [3, 0] }]);
    const fought = play(start, { do: 'battle', attackers: ['a'], defenders: ['d'] });
    expect(entries(fought).map(({ kind }) => kind)).toEqual(['revealed']);
    expect(fought.units).toEqual([get(start, 'a')]);
  });

  test('a dummy that runs into a blind is gone, and has learnt nothing', () => {
    const after = play(
      facing(blind('a', 'blue', [2, 0], 'dummy'), blind('d', 'red', [3, 0], GERMAN)),
      onward,
      shifts(1),
    );
    expect(after.units).toMatchObject([{ id: 'd', blind: GERMAN }]);
  });

  test('a dummy eats nothing, takes up no room and takes no town', () => {
    const start = campaign({
      roads: [along(0, 0, 3)],
      towns: [town('ours', 'red', [0, 0]), town('theirs', 'blue', [9, 5])],
      units: [
        unit('full', 'red', [0, 0], { men: 400 }),
        blind('d', 'red', [0, 0], 'dummy'),
        blind('e', 'red', [9, 5], 'dummy'),
      ],
    });
    expect(supplyTonight(start).units.get('full').by).toBe('hex');
    const after = play(start, days(20));
    expect(get(after, 'e')).toMatchObject({ hungry: false, mutiny: 12 });
    expect(getTown(after, 'theirs').holder).toBe('blue');
  });

  test('reconnaissance succeeds at or under the scouts’ morale, from beside the blind, once a shift', () => {
    const start = facing(unit('a', 'blue', [2, 0]), blind('d', 'red', [3, 0], GERMAN));
    const look = (...dice) => ({ do: 'reconnoitre', unit: 'a', blind: 'd', dice });
    expect(counts(play(start, look(4, 6, 6, 6, 6, 6)))).toEqual([9, 6, 3, 3, 2]);
    const failed = play(start, look(5));
    expect(get(failed, 'd').blind).toBe(GERMAN);
    expect(execute(failed, look(1))).toMatchObject({
      rule: 'fog',
      reason: expect.stringMatching(/once in this shift/),
    });
    expect(get(play(failed, shifts(1), look(1)), 'd').blind).toBeNull();
    expect(execute(play(start, { do: 'place', unit: 'a', to: [0, 0] }), look(1)).reason).toMatch(
      /does not stand beside/,
    );
  });
});

test('a unit that is a blind no more has its own card back', () => {
  const start = campaign({
    units: [unit('d', 'red', [0, 0], { men: 450, afvs: 3, elements: [{ kind: 'recon' }] })],
  });
  const as = (table) => ({ do: 'blind', unit: 'd', table });
  expect(play(start, as(GERMAN), as('dummy'), as(null)).units).toEqual(start.units);
});

test('a blind that changes sides takes a free number, and one that mutinies is rolled first', () => {
  const start = campaign({
    units: [blind('a', 'blue', [0, 0], POLISH), blind('d', 'red', [5, 0], GERMAN, { mutiny: 0 })],
  });
  for (const command of [
    { do: 'edit-unit', unit: 'd', set: { faction: 'blue' } },
    { do: 'muster', units: [{ id: 'd', faction: 'blue' }] },
  ])
    expect(play(start, command).units.map(({ blindNumber }) => blindNumber)).toEqual([1, 2]);
  expect(get(play(start, days(1, { dice: [1, 1, 1, 1, 1, 4] })), 'd')).toMatchObject({
    men: 4450,
    state: 'refusing',
  });
});

test.each(['dummy', POLISH])(
  'time goes on in the sample with every other unit a blind: %s',
  (table) => {
    for (const odd of [0, 1]) {
      const start = sample();
      const codes = start.units.filter((_, index) => index % 2 === odd).map(({ id }) => id);
      expect(play(start, { do: 'blind', unit: codes, table }, days(30, { fight: true })).date).toBe(
        '2000-07-31',
      );
    }
  },
);

test('a stack sends the best scouts that have not yet gone out in this shift', () => {
  const start = campaign({
    units: [
      unit('keen', 'blue', [0, 0], { morale: 5 }),
      unit('dull', 'blue', [0, 0], { morale: 2 }),
      unit('b', 'red', [1, 0], { blind: 'dummy' }),
    ],
  });
  const best = (state) => bestScouts(state, state.units.slice(0, 2)).id;
  expect(best(start)).toBe('keen');
  expect(best(play(start, { do: 'reconnoitre', unit: 'keen', blind: 'b', dice: [6] }))).toBe(
    'dull',
  );
});

test('a dummy takes up no room in a hex', () => {
  const units = [
    unit('a', 'blue', [0, 0], { men: 150 }),
    unit('b', 'blue', [0, 0], { blind: 'dummy' }),
  ];
  expect(roomAt(campaign({ units }), [0, 0])).toBe(200 - 150);
});

test('a blind that is recalled does not share a number with one of its old faction', () => {
  const start = campaign({
    units: [
      unit('stayed', 'blue', [0, 0], { blind: 'dummy' }),
      unit('left', 'red', [3, 0], { blind: 'dummy', state: 'homeward', formerFaction: 'blue' }),
    ],
  });
  const { units } = play(start, { do: 'recall', unit: 'left' });
  expect(units.map(({ blindNumber }) => blindNumber)).toEqual([1, 2]);
});
