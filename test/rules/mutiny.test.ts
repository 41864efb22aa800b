import { describe, expect, test } from 'vitest';
import { execute, relationOf } from '../../src/rules';
import { campaign, days, entries, FACTIONS, get, play, shifts, unit } from '../support/campaigns';

/** One hungry night from a factor of 0. */
const onEdge = (card = {}, { units = [], ...rest } = {}) =>
  campaign({
    units: [
      unit('u', 'blue', [3, 4], { men: 250, afvs: 4, mutiny: 1, supplies: 0, ...card }),
      ...units,
    ],
    ...rest,
  });
const night = (...dice) => days(1, { dice });
const forage = { do: 'forage', unit: 'u' };

describe('on 1-3 it breaks into bands', () => {
  test.each([
    [20, [10, 10]],
    [201, [67, 67, 67]],
    [250, [84, 83, 83]],
    [1201, [201, 200, 200, 200, 200, 200]],
  ])('%i men make %j', (men, bands) => {
    expect(play(onEdge({ men }), night(3)).units.map((band) => band.men)).toEqual(bands);
  });

  test('each has its own commander and factor, marauders’ orders, and everyone for an enemy', () => {
    const after = play(onEdge({ supplies: 0.5 }), night(1, 2, 3, 6));
    expect(
      after.units.map(({ afvs, commander, mutiny, supplies, orders }) => [
        afvs,
        commander.ccr,
        mutiny,
        supplies,
        orders.task,
      ]),
    ).toEqual([
      [2, 2, 11, 0.5, 'raid'],
      [1, 3, 12, 0.5, 'raid'],
      [1, 6, 12, 0.5, 'raid'],
    ]);
    expect(relationOf(after, after.units[0].faction, 'grey')).toBe('hostile');
  });

  test.each([
    ['a unit under 20 men', { men: 19 }],
    ['a band of marauders', { faction: 'bandits' }],
  ])('%s dissolves into stragglers', (_, card) => {
    const after = play(
      onEdge(card, { factions: [...FACTIONS, { id: 'bandits', marauders: true }] }),
      night(2),
    );
    expect([after.units, after.stragglers.length]).toEqual([[], 1]);
  });
});

describe('on 4 it refuses', () => {
  const refusing = play(
    onEdge({}, { units: [unit('e', 'red', [3, 3], { encamped: true })] }),
    night(4),
  );

  test.each([
    { do: 'move', unit: 'u', to: [3, 5] },
    { do: 'march', unit: 'u', via: [[9, 5]] },
    { do: 'battle', attackers: ['u'], defenders: ['e'] },
  ])('to $do, unless the GM overrides', (command) => {
    expect(execute(refusing, command).reason).toContain('has mutinied');
    expect(execute(refusing, { ...command, override: true }).status).toBe('done');
  });

  test('but defends itself, and a victory brings it round', () => {
    const after = play(refusing, { do: 'battle', attackers: ['e'], defenders: ['u'], dice: [2] });
    expect(get(after, 'u')).toMatchObject({ state: 'ready', mutiny: 1 });
  });

  test('and does not roll for a defeat, even on the day of its next roll', () => {
    const attack = {
      do: 'battle',
      attackers: ['e'],
      defenders: ['u'],
      column: '1:1',
      dice: [11, 99],
    };
    const beaten = play(refusing, days(6), attack);
    expect(entries(beaten, 'battle-ended')).toMatchObject([{ result: 'attacker' }]);
    expect(entries(beaten, 'mutiny')).toHaveLength(1);
  });

  test('and rolls again on the seventh night after', () => {
    expect([6, 7].map((count) => entries(play(refusing, days(count)), 'mutiny').length)).toEqual([
      1, 2,
    ]);
  });
});

describe('on 5 it goes home', () => {
  test('unaligned, under a new commander, by the nearest edge', () => {
    const homeward = play(onEdge(), night(5, 1));
    expect(get(homeward, 'u')).toMatchObject({
      state: 'homeward',
      mutiny: 0,
      commander: { ccr: 1 },
    });
    expect(relationOf(homeward, get(homeward, 'u').faction, 'red')).toBe('neutral');
    expect(get(play(homeward, shifts(1)), 'u').at[0]).toBe(1);
    expect(entries(play(homeward, shifts(2)), 'left')).toMatchObject([
      { men: 250, at: [0, expect.any(Number)] },
    ]);
  });

  test('or to its faction’s home', () => {
    const factions = [{ id: 'blue', home: [9, 4] }];
    expect(entries(play(onEdge({}, { factions }), night(5), days(2)), 'left')).toMatchObject([
      { at: [9, 4] },
    ]);
  });

  test('and dissolves if there is no way', () => {
    const island = onEdge({ at: [1, 1] }, { rows: ['~~~', '~.~', '~~~'] });
    expect(entries(play(island, night(5)), 'dissolved')).toHaveLength(1);
  });

  test('it can be recalled once its factor is above 0', () => {
    const homeward = play(
      onEdge({ men: 100, at: [6, 4] }, { factions: [{ id: 'blue', home: [13, 0] }] }),
      night(5),
    );
    const recall = { do: 'recall', unit: 'u' };
    expect(execute(homeward, recall).rule).toBe('mutiny');
    expect(get(play(homeward, forage, days(1), recall), 'u')).toMatchObject({
      state: 'ready',
      faction: 'blue',
      march: null,
    });
  });
});

describe('on 6 it joins the enemy', () => {
  test('the nearest, with its factor back at the ceiling', () => {
    const factions = [...FACTIONS, { id: 'pink', enemies: ['blue'] }];
    const units = [
      unit('far', 'red', [12, 4]),
      unit('neutral', 'grey', [3, 5]),
      unit('near', 'pink', [7, 4]),
    ];
    expect(get(play(onEdge({}, { factions, units }), night(6)), 'u')).toMatchObject({
      faction: 'pink',
      mutiny: 12,
    });
  });

  test('or, with none, breaks up', () => {
    expect(play(onEdge(), night(6)).units).toHaveLength(3);
  });
});

test('a battle’s mutiny waits until the battle is over', () => {
  const start = onEdge({ morale: 5, men: 80 }, { units: [unit('e', 'red', [3, 3])] });
  const fight = (dice) => ({
    do: 'battle',
    attackers: ['u'],
    defenders: ['e'],
    column: '1:1',
    rounds: 1,
    dice,
  });
  const paused = play(start, fight([4, 99, 99]));
  expect(get(paused, 'u')).toMatchObject({ mutiny: 0, state: 'ready' });
  expect(get(play(paused, fight([5, 99, 4])), 'u').state).toBe('refusing');
});

describe('reorganising', () => {
  const pair = campaign({
    units: [
      unit('u', 'blue', [2, 2], { men: 300, afvs: 2, morale: 2, mutiny: 4, supplies: 1 }),
      unit('v', 'green', [2, 2], { afvs: 1, morale: 6, ccr: 5, travel: 'motorized' }),
    ],
  });

  test('a merge averages by men, and keeps the receiver’s commander and the slower mode', () => {
    // Mutiny (300 × 4 + 100 × 18) ÷ 400 = 7.5; its ceiling (300 × 6 + 100 × 18) ÷ 400 = 9.
    expect(play(pair, { do: 'merge', unit: 'u', into: 'v' }).units).toMatchObject([
      {
        id: 'v',
        men: 400,
        afvs: 3,
        morale: 3,
        mutiny: 8,
        mutinyCeiling: 9,
        supplies: 1.25,
        travel: 'foot',
        commander: { ccr: 5 },
      },
    ]);
  });

  test('a split copies them, and rolls a commander', () => {
    const { units } = play(pair, { do: 'split', unit: 'u', men: 120, afvs: 2, dice: [1] });
    expect(units[0]).toMatchObject({ men: 180, afvs: 0 });
    expect(units[2]).toMatchObject({
      at: [2, 2],
      men: 120,
      afvs: 2,
      morale: 2,
      mutiny: 4,
      mutinyCeiling: 6,
      supplies: 1,
      commander: { ccr: 1 },
    });
  });

  test.each([
    { do: 'split', unit: 'u', men: 300 },
    { do: 'split', unit: 'u', men: 1, afvs: 3 },
    { do: 'merge', unit: 'u', into: 'u' },
  ])('%j is refused', (command) => {
    expect(execute(pair, { ...command, override: true }).status).toBe('refused');
  });

  test('a new commander’s name suits his faction', () => {
    const named = (faction) => {
      const start = campaign({
        factions: [{ id: 'f', ...faction }],
        units: [unit('u', 'f', [0, 0])],
      });
      return play(start, { do: 'split', unit: 'u', men: 1 }).units[1].commander.name;
    };
    expect(named({ name: 'Soviet Army' })).toMatch(/(ov|ev|in)$/);
    expect(named({ name: 'Reds', names: 'russian' })).toMatch(/(ov|ev|in)$/);
    expect(named({ name: 'US' })).not.toMatch(/(ov|ev|in)$/);
  });
});

test.each([{ do: 'move', unit: 'e', to: [3, 2] }, shifts(1)])(
  'a battle that is broken off by $do is over, and the mutiny comes',
  (command) => {
    const start = onEdge({ morale: 6, men: 70 }, { units: [unit('e', 'red', [3, 3])] });
    const paused = play(start, {
      do: 'battle',
      attackers: ['u'],
      defenders: ['e'],
      rounds: 1,
      dice: [4, 99, 99],
    });
    expect(get(play(paused, { ...command, dice: [4] }), 'u').state).toBe('refusing');
  },
);
