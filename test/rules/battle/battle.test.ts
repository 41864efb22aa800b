import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/hex';
import { execute, groundOf, strengthOf } from '../../../src/rules';
import {
  campaign,
  days,
  entries,
  get,
  getTown,
  plain,
  play,
  sample,
  shifts,
  town,
  unit,
} from '../../support/campaigns';

const fight = (dice, rest) => ({
  do: 'battle',
  attackers: ['a'],
  defenders: ['d'],
  column: '1:1',
  dice,
  ...rest,
});
const round = (dice, rest) => fight(dice, { rounds: 1, ...rest });

function duel(attacker = {}, defender = {}, { units = [], ...rest } = {}) {
  const row = rest.rows?.length === 1 ? 0 : 4;
  return campaign({
    units: [unit('a', 'red', [5, row], attacker), unit('d', 'blue', [6, row], defender), ...units],
    ...rest,
  });
}

describe('the rulebook’s example, at Dobrodzień', () => {
  const attack = {
    do: 'battle',
    attackers: ['SOV-129-01'],
    defenders: ['US-116-01'],
    defence: 1.2,
  };
  const card = (state, id) => {
    const { men, afvs, mutiny, commander } = get(state, id);
    return [men, afvs, commander.ccr, strengthOf(state.settings, get(state, id)), mutiny];
  };

  test('starts from the printed cards', () => {
    expect(card(sample(), 'SOV-129-01')).toEqual([60, 2, 3, 266, 12]);
    expect(card(sample(), 'US-116-01')).toEqual([65, 9, 5, 360, 12]);
  });

  test('ends with the printed cards when its 1:1 column is forced', () => {
    const after = play(sample(), { ...attack, column: '1:1', rounds: 1, dice: [4, 5, 84, 1] });
    expect(card(after, 'SOV-129-01')).toEqual([42, 1, 1, 180, 10]);
    expect(card(after, 'US-116-01')).toEqual([58, 8, 5, 322, 12]);
    expect(get(after, 'SOV-129-01').commander.name).not.toBe('LT Valeriy Zhukov');
    expect(get(after, 'US-116-01').commander.name).toBe('CPT Molly Warren');
    expect(after.battles).toHaveLength(1);
  });

  test('at its true odds of 1:2 drives the Soviets back to Olesno', () => {
    const after = play(sample(), { ...attack, dice: [4, 5, 1] });
    expect(entries(after, 'round')).toMatchObject([
      { cell: '*30%/-', odds: { column: '1:2', defender: { total: 432 } } },
    ]);
    expect(card(after, 'SOV-129-01')).toEqual([42, 1, 1, 180, 9]);
    expect(get(after, 'SOV-129-01').at).toEqual(getTown(after, 'olesno').at);
    expect(entries(after, 'battle-ended')).toMatchObject([{ result: 'defender' }]);
  });
});

describe('losses and commanders', () => {
  test('each unit loses its own share, rounded half up', () => {
    const start = duel(
      { men: 65, afvs: 5 },
      {},
      { units: [unit('b', 'red', [6, 3], { men: 14, afvs: 4 })] },
    );
    const after = play(start, round([7, 99, 99], { attackers: ['a', 'b'] }));
    expect(get(after, 'a')).toMatchObject({ men: 58, afvs: 4 });
    expect(get(after, 'b')).toMatchObject({ men: 13, afvs: 4 });
  });

  test('typed dice go to every D100, as listed, before any successor', () => {
    const start = duel({}, {}, { units: [unit('b', 'red', [5, 4])] });
    const after = play(start, round([8, 10, 11, 1, 6, 2], { attackers: ['b', 'a'] }));
    expect(['b', 'a', 'd'].map((id) => get(after, id).commander.ccr)).toEqual([6, 3, 2]);
  });

  test('the odds are worked out anew each round', () => {
    const after = play(
      duel({ morale: 5, men: 80 }),
      fight([4, 99, 99, 2], { column: undefined, defence: 1.2 }),
    );
    // 406 against 487.2, and then 286 against 439.2.
    expect(entries(after, 'round').map(({ odds }) => odds.column)).toEqual(['1:1', '1:2']);
  });

  test('an eliminated side leaves stragglers', () => {
    const after = play(duel(), fight([2]));
    expect(after.stragglers).toMatchObject([
      { at: [5, 4], unit: 'a', men: 100, date: '2000-07-01' },
    ]);
  });
});

describe('mutiny factors', () => {
  test('fall for each quarter as it is reached, and with a defeat', () => {
    const start = duel({ morale: 5 }, { mutiny: 5 });
    const first = play(start, round([6, 99, 99]));
    const second = play(first, round([7, 99]));
    const third = play(second, round([3, 99]));
    // 20%, then 28%, then 49.6% with a star.
    expect([first, second, third].map((state) => get(state, 'a').mutiny)).toEqual([15, 14, 13]);
    expect(get(third, 'd').mutiny).toBe(6);
  });

  test.each([
    [2, 5],
    [3, 7],
  ])('go from 6, under a new commander of CCR %i, to %i', (ccr, factor) => {
    expect(get(play(duel({ mutiny: 6 }), round([7, 10, ccr])), 'a').mutiny).toBe(factor);
  });

  test('fall twice as fast for a unit that was hungry last night', () => {
    expect(get(play(duel({ supplies: 0 }), days(1), round([4, 99, 99])), 'a').mutiny).toBe(
      12 - 1 - 2,
    );
  });

  test('add up one round’s changes before the ceiling and the floor', () => {
    // A good successor, a quarter lost and a defeat: +1 −1 −1.
    expect(get(play(duel(), fight([3, 1, 6])), 'a').mutiny).toBe(11);
    // The winner's poor successor and his victory cancel out.
    const after = play(duel({ morale: 2, men: 200 }, { mutiny: 1 }), fight([6, 99, 1, 1]));
    expect(get(after, 'd').mutiny).toBe(1);
  });

  test('do not move for a victory or defeat when both sides withdraw', () => {
    const after = play(duel({ morale: 1 }, { morale: 1, mutiny: 2 }), fight([8, 99, 99]));
    expect([get(after, 'a').mutiny, get(after, 'd').mutiny]).toEqual([3, 2]);
    expect(entries(after, 'battle-ended')).toMatchObject([{ result: 'neither' }]);
  });
});

describe('withdrawal', () => {
  const corridor = (cols) => ({ rows: [`${'~'.repeat(6 - cols)}${'.'.repeat(cols + 4)}`] });

  test.each([
    [4, 1, 7, 2],
    [3, 1, 7, 2],
    [2, 2, 7, 2],
    [1, 3, 0, 0],
  ])(
    '30%% and a star at morale %i: %i hexes, %i AFVs, %i days',
    (morale, hexes, afvs, supplies) => {
      const after = play(duel({ morale, afvs: 10 }), fight([3, 99]));
      expect(distance(groundOf(after.map).grid, [6, 4], get(after, 'a').at)).toBe(1 + hexes);
      expect(get(after, 'a')).toMatchObject({ afvs, supplies });
    },
  );

  test('a Retreat cut short loses the AFVs', () => {
    const after = play(duel({ morale: 2, afvs: 10 }, {}, corridor(2)), fight([3, 99]));
    expect(get(after, 'a')).toMatchObject({ at: [4, 0], afvs: 0, supplies: 2 });
  });

  test('a side with nowhere to go surrenders, hemmed in by water or by the enemy', () => {
    expect(get(play(duel({}, {}, corridor(1)), fight([3, 99])), 'a')).toBeUndefined();
    const surrounded = duel({}, {}, { rows: plain(14, 1), units: [unit('e', 'blue', [4, 0])] });
    expect(entries(play(surrounded, fight([3, 99])), 'surrendered')).toMatchObject([{ men: 70 }]);
  });

  test('a hex that is no farther from the defenders is nowhere to go', () => {
    // Water takes the three hexes behind [5, 4], and leaves [5, 3] and [6, 5] at its sides.
    const rows = plain().with(4, '....~.........').with(5, '....~~........');
    expect(entries(play(duel({}, {}, { rows }), fight([3, 99])), 'surrendered')).toHaveLength(1);
  });

  test('goes farthest from the nearest enemy first, and then nearest a friendly town', () => {
    // From [6, 4], these three are two hexes from the attacker: [6, 3], [7, 3] and [7, 4].
    const retreat = (rest) => get(play(duel({}, {}, rest), fight([11, 99])), 'd').at;
    expect(retreat({ towns: [town('t', 'blue', [6, 0])] })).toEqual([6, 3]);
    expect(retreat({ towns: [town('t', 'green', [11, 8])] })).toEqual([7, 4]);
    expect(
      retreat({ towns: [town('t', 'blue', [6, 0])], units: [unit('e', 'red', [7, 2])] }),
    ).toEqual([7, 4]);
  });

  test('the GM may pick another hex, and override the rule to pick any', () => {
    const pick = (to, rest) =>
      execute(duel(), fight([11, 99], { withdraw: [{ unit: 'd', to }], ...rest }));
    expect(get(pick([6, 5]).campaign, 'd').at).toEqual([6, 5]);
    expect(pick([9, 4])).toMatchObject({ status: 'refused', rule: 'battle' });
    expect(get(pick([9, 4], { override: true }).campaign, 'd').at).toEqual([9, 4]);
  });

  test('ends a camp and a march, while the winner stays where it is', () => {
    const start = play(duel({}, { encamped: true }), { do: 'march', unit: 'd', via: [[9, 0]] });
    const after = play(start, fight([11, 99]));
    expect(get(after, 'd')).toMatchObject({ encamped: false, march: null });
    expect(get(after, 'a').at).toEqual([5, 4]);
  });

  test('a winner who stands in the enemy’s town takes it', () => {
    const start = duel({ at: [6, 4] }, {}, { towns: [town('t', 'blue', [6, 4])] });
    expect(getTown(play(start, fight([11, 99])), 't').holder).toBe('red');
  });
});

describe('a paused battle', () => {
  const paused = play(duel({}, {}, { units: [unit('b', 'red', [5, 4])] }), round([4, 99, 99]));
  const lossesAfter = (...commands) =>
    entries(play(paused, ...commands), 'round').at(-1).attacker.lossesSoFar;

  test('goes on with its losses when the same sides fight again', () => {
    expect(lossesAfter(round([7, 99]))).toBe(37);
    expect(lossesAfter(round([7, 99], { attackers: ['d'], defenders: ['a'] }))).toBe(19);
  });

  test('survives a change of unit code', () => {
    expect(
      lossesAfter(
        { do: 'edit-unit', unit: 'a', set: { id: 'z' } },
        round([7, 99], { attackers: ['z'] }),
      ),
    ).toBe(37);
  });

  test.each([
    ['time advances', shifts(1), ['a']],
    ['a unit moves', { do: 'move', unit: 'a', to: [6, 5] }, ['a']],
    ['other sides fight', { do: 'encamp', unit: 'b' }, ['a', 'b']],
  ])('ends with no victor when %s', (_, command, attackers) => {
    const after = play(paused, command, round([7], { attackers }));
    expect(entries(after, 'battle-ended')[0].result).toBe('broken-off');
    expect(entries(after, 'round').at(-1).attacker.lossesSoFar).toBe(10);
  });
});

describe('who may fight', () => {
  test.each([
    ['from a distance', duel({ at: [3, 4] }), 'in or beside'],
    ['against a neutral', duel({ faction: 'grey' }), 'not hostile'],
  ])('nobody %s, unless the GM overrides', (_, start, reason) => {
    expect(execute(start, round([7]))).toMatchObject({
      rule: 'battle',
      reason: expect.stringContaining(reason),
    });
    expect(entries(play(start, round([7], { override: true })), 'override')).toHaveLength(1);
  });

  test('no neutral is swept in among the defenders', () => {
    const start = duel({}, {}, { units: [unit('n', 'grey', [6, 4])] });
    expect(execute(start, fight([], { defenders: ['d', 'n'] })).reason).toBe(
      'n is not hostile to the attackers.',
    );
  });

  test('nobody on both sides, whatever the GM says', () => {
    expect(execute(duel(), fight([], { attackers: ['a', 'd'], override: true }))).toMatchObject({
      status: 'refused',
      rule: null,
    });
  });
});
