import { describe, expect, test } from 'vitest';
import { entryText } from '../../../src/text';
import { engagementOf, forecastTableBattle } from '../../../src/rules';
import { benefitOf } from '../../../src/rules/battle/scouting/scouting';
import { campaign, entries, play, town, unit } from '../../support/campaigns';

const TERMS = { attackers: ['a'], defenders: ['d'] };
const [MISS, HIT] = [100, 1];
const ALL_OPEN = { at: [3, 0], shares: {} };

/** Two companies on ground with a terrain rating of 0. */
const field = (attacker, defender, { map, ...rest } = {}) =>
  campaign({
    map: { breakdowns: [ALL_OPEN], ...map },
    units: [unit('a', 'blue', [2, 0], attacker), unit('d', 'red', [3, 0], defender)],
    ...rest,
  });
const scouting = (dice, terms = true) => ({
  do: 'battle',
  ...TERMS,
  scouting: terms,
  rounds: 0,
  dice,
});
const report = (start, ...rest) => entries(play(start, scouting(...rest)), 'scouted')[0];
const march = (id, to) => ({ do: 'march', unit: id, via: [to] });

test('the printed example: 25 against 11 gives 14%, and 3% more firepower', () => {
  expect(benefitOf(25, 11)).toEqual({ benefit: 14, firepower: 3 });
});

describe('25 against 11, in a battle', () => {
  // Each side has one scout among two elements.
  // Attackers: √(2 + (7 + 1 + 1) × (52 + 2) + 2 ÷ 2) = √489 = 22.11, and 3 for air and a spy.
  // Defenders: √(2 + (4 + 1 + 1) × (11 + 2) + 2 ÷ 2) = √81 = 9, and 2 for air.
  const elements = [{ kind: 'recon' }, { kind: 'infantry' }];
  const start = field({ elements }, { elements });
  const terms = {
    engagement: 'defence',
    attacker: { exp: 7, mob: 52, air: true, spy: true },
    defender: { mob: 11, air: true },
  };
  const multipliers = (surprise) => {
    const round = { do: 'battle', ...TERMS, rounds: 1 };
    const fought = play(
      start,
      scouting([MISS, MISS, surprise], terms),
      {
        do: 'edit-settings',
        set: { resultsTable: start.settings.resultsTable.map((row) => row.map(() => '1%/1%')) },
      },
      round,
      round,
    );
    return entries(fought, 'round').map(({ odds }) => [
      odds.attacker.multiplier,
      odds.defender.multiplier,
    ]);
  };

  test('the strengths are by the printed formulas, and show their sums', () => {
    const entry = report(start, [MISS, MISS, 15], terms);
    expect(entry.attacker.strength).toBeCloseTo(25.11, 2);
    expect(entry).toMatchObject({ defender: { strength: 11 }, leader: 'attacker', benefit: 14 });
    expect(entryText(start, entry).details).toContain(
      'Defenders: 1 scout of (4 + 1 + 1) × (11 + 2) = 78; (√(2 + 78 + 2 ÷ 2) + 2 air reconnaissance) × 1 = 11.',
    );
  });

  test('the firepower lasts, and being caught undeployed costs the multiplier for the first round', () => {
    expect(multipliers(15)).toEqual([
      [1.03, 1.2],
      [1.03, 1.2],
    ]);
    expect(multipliers(14)).toEqual([
      [1.03, 1],
      [1.03, 1.2],
    ]);
  });

  test('the forecast is 14% that of a battle with the surprise, and 86% that of one without', () => {
    const wins = (state, scouts) =>
      forecastTableBattle(
        state,
        engagementOf(state, { ...TERMS, attack: 1, defence: 1 }),
        undefined,
        scouts,
      ).attackerWins;
    // The fortification makes 1:1 into 1:2.
    const start = field({ elements }, { elements, men: 120 });
    // Out of range, so that no skirmish changes the strengths.
    const works = {
      engagement: 'fortification',
      attacker: { ...terms.attacker, weapons: 'earlier', mob: 53 },
      defender: { ...terms.defender, weapons: 'earlier' },
    };
    const [caught, ready] = [1, 100].map((die) => wins(play(start, scouting([die], works))));
    expect(caught - ready).toBeGreaterThan(0.05);
    expect(wins(start, works)).toBeCloseTo(0.14 * caught + 0.86 * ready, 2);
  });
});

test.each([
  ['meeting', [march('a', [3, 0]), march('d', [2, 0])], [], [1, 1]],
  ['defence', [march('a', [3, 0])], [], [1, 1.2]],
  ['defence', [march('d', [2, 0])], [], [1.2, 1]],
  ['fortification', [march('a', [3, 0])], [[3, 0]], [1, 1.5]],
  ['continued', [], [[3, 0]], [1, 1]],
  ['defence', [{ do: 'move', unit: 'a', to: [2, 1] }], [], [1, 1.2]],
])('the engagement is %s', (type, orders, fortified, defences) => {
  const entry = report(play(field({}, {}, { map: { fortified } }), ...orders));
  expect([entry.engagement, entry.attacker.edge.defence, entry.defender.edge.defence]).toEqual([
    type,
    ...defences,
  ]);
});

test('40 elements a side fill a hex of 10 km, and nobody scouts', () => {
  const locked = report(field({ men: 4000, ccr: 6 }, { men: 4000 }));
  expect(locked).toMatchObject({ deadlock: true, leader: null, surprise: null });
  expect(locked.attacker.scouts.map(({ shot }) => shot)).toEqual(Array(5).fill(null));
  expect(report(field({ men: 4000 }, { men: 3900 })).deadlock).toBe(false);
});

test('scouts are recon and cavalry or, failing those, one element in four, rounded up', () => {
  const elements = [{ kind: 'infantry', count: 6 }, { kind: 'cavalry' }];
  const entry = report(field({ men: 700, elements }, { men: 500 }));
  expect([entry.attacker.scouts.length, entry.defender.scouts.length]).toEqual([1, 2]);
});

describe('the skirmish', () => {
  const woods = { map: { rows: ['...w'], breakdowns: [] } };

  test('the range moves for mobility, home ground and terrain', () => {
    const start = field(
      { travel: 'motorized' },
      {},
      { ...woods, towns: [town('t', 'red', [0, 0])] },
    );
    // Rating 3. With like weapons both close in: 100 − 10 − 10 − 15.
    expect(report(start)).toMatchObject({ range: { total: 65 }, attacker: { toHit: 55 } });
    // The attackers reach farther, and stand off: 100 + 10 − 10 − 15.
    expect(report(start, [], { defender: { weapons: 'muskets' } })).toMatchObject({
      range: { total: 85 },
      attacker: { toHit: 35 },
      defender: { toHit: 20 },
    });
  });

  test('scouts with early weapons are out of range in the open, and roll nothing', () => {
    expect(report(field({}, {}, { date: '1415-10-25' })).attacker).toMatchObject({
      toHit: -20,
      scouts: [{ shot: null }],
    });
  });

  test('a scout hits at or under 20 + reach − range', () => {
    const { attacker, defender } = report(field(), [20, 21]);
    expect([defender.scouts[0].hitsTaken, attacker.scouts[0].hitsTaken]).toEqual([1, 0]);
  });

  test('a damaged scout carries on at or under its morale, with the hits it has left', () => {
    const defenders = (test) => report(field(), [HIT, 21, test]).defender;
    expect(defenders(4).scoutSum).toBe((4 + 1 + 1) * (2 + 1));
    expect(defenders(5).scoutSum).toBe(0);
  });

  test('Mob loses half the terrain rating and 1 for a fortification, and stops at 0', () => {
    const entry = report(field({}, {}, woods), [MISS, MISS], { engagement: 'fortification' });
    expect([entry.attacker.scoutSum, entry.defender.scoutSum]).toEqual([
      6 * (0 + 2),
      6 * (0.5 + 2),
    ]);
  });
});

describe('a side’s strength', () => {
  // A company alone: 1 + 6 × 4 + 1 ÷ 2.
  const ROOT = Math.sqrt(25.5);
  const strength = (ccr, terms, house = {}) =>
    report(field({ ccr }, {}, { settings: { house } }), [MISS, MISS], { attacker: terms }).attacker
      .strength;

  test.each([
    [1, 0.5],
    [2, 0.75],
    [3, 1],
    [4, 1],
    [5, 1.5],
    [6, 2],
  ])('CCR %i is generalship %d', (ccr, factor) => {
    expect(strength(ccr)).toBeCloseTo(ROOT * factor);
  });

  test('home ground is 15% of the root, air 2, a listening post 1 and a spy 1', () => {
    expect(strength(6, { home: true, air: true, post: true, spy: true })).toBeCloseTo(
      (ROOT * 1.15 + 4) * 2,
    );
  });

  test('the three open questions are switches', () => {
    expect(strength(3, {}, { gentlerRoot: true })).toBeCloseTo(Math.cbrt(25.5 ** 2));
    expect(strength(6, {}, { halfGeneralship: true })).toBeCloseTo(ROOT * 1.5);
    const benefit = (die) =>
      report(field({}, {}, { settings: { house: { randomBenefit: true } } }), [MISS, MISS, die], {
        attacker: { air: true, post: true, spy: true },
      }).benefit;
    expect([benefit(1), benefit(100)]).toEqual([2, 6]);
  });
});

test('the scouts go out once', () => {
  expect(
    entries(play(field(), scouting(), { ...scouting(), rounds: undefined }), 'scouted'),
  ).toHaveLength(1);
});

test('prepared defences do not weaken a fortification', () => {
  const fight = {
    do: 'battle',
    ...TERMS,
    defence: 1.2,
    scouting: { engagement: 'fortification' },
    rounds: 1,
    dice: [MISS, MISS],
  };
  expect(entries(play(field(), fight), 'round')[0].odds.defender.multiplier).toBe(1.5);
});
