import { describe, expect, test } from 'vitest';
import { lossesSoFar, reactionTo, sideMorale } from '../../../src/rules/battle/morale';
import { campaign, entries, get, play, unit } from '../../support/campaigns';

// The rulebook's results table, column by column, for rolls of 2 to 11+.
const RESULTS = {
  '1:3': 'AE AE AE *30/0 30/10 *20/0 20/5 10/0 10/10 0/10',
  '1:2': 'AE AE *30/0 30/10 *20/0 20/5 10/0 10/10 0/10 5/20',
  '1:1': 'AE *30/0 30/10 *20/0 20/5 10/0 10/10 0/10 5/20 0/30*',
  '3:2': '*30/0 30/10 *20/0 20/5 10/0 10/10 0/10 0/20* 0/30* DE',
  '2:1': '30/10 *20/0 20/5 10/0 10/10 0/10 0/20* 0/30* DE DE',
  '3:1': '*20/0 20/5 10/0 10/10 0/10 0/20* 0/30* DE DE DE',
  '4:1': '20/5 10/0 10/10 0/10 0/20* 0/30* DE DE DE DE',
  '5:1': '10/0 10/10 0/10 0/20* 0/30* DE DE DE DE DE',
};

const START = { a: [5, 4], d: [6, 4] };

/**
 * Works out the table's cell from the campaign after a round. At morale 6, only a star moves a side
 * in one round.
 */
function resultOf(after) {
  if (!get(after, 'a')) return get(after, 'd').men === 100 ? 'AE' : 'AE, at a cost';
  if (!get(after, 'd')) return get(after, 'a').men === 100 ? 'DE' : 'DE, at a cost';
  const star = (id) => (String(get(after, id).at) === String(START[id]) ? '' : '*');
  return `${star('a')}${100 - get(after, 'a').men}/${100 - get(after, 'd').men}${star('d')}`;
}

describe('every cell of the results table', () => {
  const start = campaign({
    units: [unit('a', 'red', START.a, { morale: 6 }), unit('d', 'blue', START.d, { morale: 6 })],
  });
  const cells = Object.entries(RESULTS).flatMap(([column, text]) =>
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((roll) => [
      column,
      roll,
      text.split(' ')[Math.min(roll, 11) - 2],
    ]),
  );
  test.each(cells)('%s, roll %i: %s', (column, roll, expected) => {
    const fight = {
      do: 'battle',
      attackers: ['a'],
      defenders: ['d'],
      column,
      rounds: 1,
      dice: [roll],
    };
    expect(resultOf(play(start, fight))).toBe(expected);
  });
});

// The rulebook's morale table, column by column, for morale 1 to 5+.
const MORALE = [
  [[0, 9.99], 'fight on, fight on, fight on, fight on, fight on'],
  [[10, 19.99], 'fall back, fight on, fight on, fight on, fight on'],
  [[20, 29.99], 'retreat, fall back, fight on, fight on, fight on'],
  [[30, 37], 'flee, retreat, fall back, fight on, fight on'],
  [[40, 49.99], 'flee, flee, retreat, fall back, fight on'],
  [[50], 'flee, flee, flee, retreat, fall back'],
  [[50.01, 51, 99], 'flee, flee, flee, flee, retreat'],
];

describe('every cell of the morale table', () => {
  const { settings } = campaign();
  const cells = MORALE.flatMap(([losses, text]) =>
    losses.flatMap((loss) =>
      [1, 2, 3, 4, 5, 6].map((morale) => [loss, morale, text.split(', ')[Math.min(morale, 5) - 1]]),
    ),
  );
  test.each(cells)('%d per cent lost at morale %i: %s', (loss, morale, expected) => {
    expect(reactionTo(settings, morale, loss)).toBe(expected);
  });

  test.each([
    [[], 0],
    [[10], 10],
    [[30, 10], 37],
    [[30, 0, 30], 51],
    [[5, 5, 10, 20], 35.02],
  ])('rounds of %j compound to exactly %d', (losses, expected) => {
    expect(lossesSoFar(losses)).toBe(expected);
  });

  test('a side weighs rounded morale by men, and rounds a half up', () => {
    expect(
      sideMorale([
        { men: 100, morale: 2.5 },
        { men: 100, morale: 4 },
      ]),
    ).toBe(4);
    expect(
      sideMorale([
        { men: 101, morale: 3 },
        { men: 100, morale: 4 },
      ]),
    ).toBe(3);
  });
});

describe('the odds', () => {
  // Both units have a strength of 406, so the multipliers are the ratio.
  const start = campaign({ units: [unit('a', 'red', START.a), unit('d', 'blue', START.d)] });
  const round = (attack, defence, rest) =>
    entries(
      play(start, {
        do: 'battle',
        attackers: ['a'],
        defenders: ['d'],
        attack,
        defence,
        rounds: 1,
        ...rest,
      }),
      'round',
    )[0];

  test.each([
    [1, 1, '1:1'],
    [1.25, 1, '1:1'],
    [1.26, 1, '3:2'],
    [1.75, 1, '3:2'],
    [1.76, 1, '2:1'],
    [2.5, 1, '2:1'],
    [2.51, 1, '3:1'],
    [3.5, 1, '3:1'],
    [4.5, 1, '4:1'],
    [4.51, 1, '5:1'],
    [9.99, 1, '5:1'],
    [1, 1.49, '1:1'],
    [1, 1.5, '1:2'],
    [1, 2.49, '1:2'],
    [1, 2.5, '1:3'],
    [1, 9.99, '1:3'],
    [1.5, 1.2, '1:1'],
    [0.1, 0.15, '1:2'],
    [2.1, 1.2, '3:2'],
  ])('%d against %d reads %s', (attack, defence, column) => {
    expect(round(attack, defence).odds).toMatchObject({ column, overrun: null });
  });

  test('at 10 to 1 the weaker side is overrun with no roll', () => {
    expect(round(10, 1)).toMatchObject({ roll: null, defender: { eliminated: true } });
    expect(round(0.7, 7)).toMatchObject({ roll: null, attacker: { eliminated: true } });
  });

  test('unless a column is forced', () => {
    expect(round(10, 1, { column: '1:1', dice: [7] }).cell).toBe('10%/-');
  });
});
