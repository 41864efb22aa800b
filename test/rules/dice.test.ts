import { describe, expect, test } from 'vitest';
import { execute } from '../../src/rules';
import { roll } from '../../src/rules/dice';
import { campaign, entries, play, unit } from '../support/campaigns';

const context = (seed) => ({
  campaign: { seed, date: '2000-07-01', shift: 1, rolls: {} },
  dice: { typed: [], reroll: 0 },
});
const rolled = (where, die, subject = 'x') => roll(where, { die, purpose: 'test', subject }).total;

function chiSquare(samples, chanceOf) {
  const counts = new Map(Object.keys(chanceOf).map((key) => [key, 0]));
  for (const sample of samples) counts.set(String(sample), counts.get(String(sample)) + 1);
  return [...counts].reduce(
    (sum, [key, seen]) =>
      sum + (seen - chanceOf[key] * samples.length) ** 2 / (chanceOf[key] * samples.length),
    0,
  );
}

const FACES = [1, 2, 3, 4, 5, 6];
const PAIRS = Object.fromEntries(FACES.flatMap((a) => FACES.map((b) => [`${a},${b}`, 1 / 36])));
const many = (make) => Array.from({ length: 18_000 }, (_, index) => make(index));

describe('the dice are fair', () => {
  // The bounds are chi-square's at 0.1%, for 10, 35 and 99 degrees of freedom.
  test('2D6 has its triangle', () => {
    const chances = Object.fromEntries(
      Array.from({ length: 11 }, (_, index) => [index + 2, (6 - Math.abs(index - 5)) / 36]),
    );
    expect(
      chiSquare(
        many((seed) => rolled(context(seed), '2D6')),
        chances,
      ),
    ).toBeLessThan(29.6);
  });

  test('in pairs: one after another, and for like subjects', () => {
    const one = context(1);
    expect(
      chiSquare(
        many(() => [rolled(one, 'D6'), rolled(one, 'D6')]),
        PAIRS,
      ),
    ).toBeLessThan(66.6);
    expect(
      chiSquare(
        many(() => [rolled(one, 'D6', 'u1'), rolled(one, 'D6', 'u2')]),
        PAIRS,
      ),
    ).toBeLessThan(66.6);
  });

  test('D100 shows 1 to 100', () => {
    const chances = Object.fromEntries(
      Array.from({ length: 100 }, (_, index) => [index + 1, 0.01]),
    );
    expect(
      chiSquare(
        many((seed) => rolled(context(seed), 'D100')),
        chances,
      ),
    ).toBeLessThan(148.2);
  });
});

describe('dice in a command', () => {
  const units = [
    unit('a', 'red', [1, 1]),
    unit('d', 'blue', [1, 2]),
    unit('x', 'red', [8, 1]),
    unit('y', 'blue', [8, 2]),
  ];
  const start = campaign({ units });
  const fight = (rest) => ({
    do: 'battle',
    attackers: ['a'],
    defenders: ['d'],
    rounds: 1,
    ...rest,
  });
  const lastRound = (state) => entries(state, 'round').at(-1);

  test('another battle first does not change this one’s', () => {
    expect(lastRound(play(start, fight({ attackers: ['x'], defenders: ['y'] }), fight()))).toEqual(
      lastRound(play(start, fight())),
    );
  });

  test('rolling again is explicit, and an override', () => {
    const tries = [1, 2, 3, 4, 5].map((reroll) => play(start, fight({ reroll })));
    expect(new Set(tries.map((state) => lastRound(state).roll.total)).size).toBeGreaterThan(1);
    expect(entries(tries[0])[0]).toMatchObject({ kind: 'override', rule: 'dice' });
  });

  test('the campaign’s dice go on where the typed ones run out', () => {
    const { roll, attacker } = lastRound(play(start, fight({ dice: [7] })));
    expect([roll.typed, attacker.units[0].commander.roll.typed]).toEqual([true, false]);
  });

  test('or the command waits for the next die', () => {
    const wanted = [[], [7], [7, 10]].map(
      (dice) => execute(start, fight({ dice, ask: true })).request.die,
    );
    expect(wanted).toEqual(['2D6', 'D100', 'D6']);
  });

  test.each([[[1]], [[13]], [[7.5]], [[7, 0]], [[7, 101]], [[7, 1, 7]], [[7, 99, 3]]])(
    '%j is refused',
    (dice) => {
      expect(execute(start, fight({ dice, override: true })).status).toBe('refused');
    },
  );
});
