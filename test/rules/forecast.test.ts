import { describe, expect, test } from 'vitest';
import { chancesText } from '../../src/reports';
import { engagementOf, execute, forecastTableBattle } from '../../src/rules';
import { campaign, entries, get, play, unit } from '../support/campaigns';

/** The rolls of a die that can make a difference, each with its chance. */
function outcomesOf({ die, prompt }) {
  if (die === '2D6')
    return Array.from({ length: 11 }, (_, index) => [index + 2, (6 - Math.abs(index - 5)) / 36]);
  if (die === 'D6') return [1, 2, 3, 4, 5, 6].map((face) => [face, 1 / 6]);
  const dies = Number(/(\d+) or less/.exec(prompt)[1]) / 100;
  return [
    [1, dies],
    [100, 1 - dies],
  ];
}

/** The true figures: every way that the dice can fall, played through the rules themselves. */
function exactly(state, terms, known = new Map()) {
  const key = JSON.stringify([state.battles, state.units.map(({ commander }) => commander.ccr)]);
  if (known.has(key)) return known.get(key);
  const total = { attacker: 0, defender: 0, neither: 0, attackersLeft: 0, afvsLeft: 0 };
  const visit = (dice, chance) => {
    const outcome = execute(state, { do: 'battle', ...terms, rounds: 1, ask: true, dice });
    if (outcome.status === 'waiting' && outcome.request.purpose !== 'mutiny') {
      for (const [face, odds] of outcomesOf(outcome.request)) visit([...dice, face], chance * odds);
      return;
    }
    const after = outcome.campaign;
    const ending = entries(after, 'battle-ended')[0];
    const rest = ending
      ? {
          [ending.result]: 1,
          attackersLeft: get(after, 'a')?.men ?? 0,
          afvsLeft: get(after, 'd')?.afvs ?? 0,
        }
      : exactly({ ...after, journal: [] }, terms, known);
    for (const name of Object.keys(rest)) total[name] += chance * rest[name];
  };
  visit([], 1);
  known.set(key, total);
  return total;
}

describe('the chances of a battle', () => {
  const SIDES = { attackers: ['a'], defenders: ['d'], attack: 1, defence: 1 };
  const sturdy = { mutiny: 30, mutinyCeiling: 30 };

  test.each([
    ['even companies', { men: 100, morale: 2 }, { men: 150, morale: 1, afvs: 5 }, {}],
    [
      'squads, whose commanders sway the column',
      { men: 12, morale: 1, ccr: 6 },
      { men: 6, morale: 2, ccr: 1, afvs: 1 },
      {},
    ],
    [
      'a defender with his back to the sea',
      { men: 300, morale: 1 },
      { men: 90, morale: 2, afvs: 3 },
      { rows: ['.......~'] },
    ],
  ])('are within a point of the truth for %s', (_, a, d, rest) => {
    const start = campaign({
      ...rest,
      units: [
        unit('a', 'red', [5, 0], { ...sturdy, ...a }),
        unit('d', 'blue', [6, 0], { ...sturdy, ...d }),
      ],
    });
    const truth = exactly(start, SIDES);
    const { attackerWins, defenderWins, neither, losses } = forecastTableBattle(
      start,
      engagementOf(start, SIDES),
    );
    const errors = [
      attackerWins - truth.attacker,
      defenderWins - truth.defender,
      neither - truth.neither,
      (a.men - losses.attacker.men - truth.attackersLeft) / a.men,
      (d.afvs - losses.defender.afvs - truth.afvsLeft) / d.afvs,
    ];
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.01);
  });

  test('start from a paused battle’s losses, and ignore the campaign’s seed', () => {
    const start = campaign({ units: [unit('a', 'red', [5, 4]), unit('d', 'blue', [6, 4])] });
    const paused = play(start, { do: 'battle', ...SIDES, rounds: 1, dice: [4, 99, 99] });
    const chances = (state) => forecastTableBattle(state, engagementOf(state, SIDES));
    expect(chances(paused).attackerWins).toBeLessThan(
      chances({ ...paused, battles: [] }).attackerWins - 0.02,
    );
    expect(chances({ ...paused, seed: 99 })).toEqual(chances(paused));
  });
});

test.each([
  [[0.334, 0.333, 0.333], '34% 33% 33%'],
  [[0.456, 0.437, 0.107], '45% 44% 11%'],
  [[0.998, 0.002, 0], '>99% <1% 0%'],
  [[0.29, 0.57, 0.14], '29% 57% 14%'],
  [[1, 0, 0], '100% 0% 0%'],
])('chances of %j add up to 100 as %s', ([attackerWins, defenderWins, neither], text) => {
  expect(Object.values(chancesText({ attackerWins, defenderWins, neither })).join(' ')).toBe(text);
});
