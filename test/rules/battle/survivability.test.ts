import { describe, expect, test } from 'vitest';
import { execute, SYSTEMS } from '../../../src/rules';
import { groupBy } from '../../../src/util';
import {
  battle,
  boardOf,
  facing,
  offers,
  order,
  pass,
  phaseName,
  piece,
  position,
  SIDES,
  told,
} from '../../support/boards';
import { get, play, unit } from '../../support/campaigns';

const [NIGHT, MOVE, AIR, OPPORTUNITY, SIMULTANEOUS, , ASSAULT] = [0, 1, 2, 3, 4, 5, 6];
const NO_STRIKES = { systems: { survivability: { strikeCards: 0 } } };
const card = (elements) => ({
  elements: elements
    .map((each) => each.split(': '))
    .map(([kind, name = 'blank']) => ({ kind, traits: { card: name } })),
});
const near = { A1: [2, 1], A2: [2, 1], B1: [2, 0] };

/** As the phase begins, with every firer at SF 75. */
function battlefield(ours, theirs, { marks = {}, ...board } = {}, rest = {}) {
  const fresh = Object.fromEntries(
    ['A1', 'A2', 'B1'].map((tag) => [tag, { sf: 75, ...marks[tag] }]),
  );
  return position(
    'survivability',
    facing(card(ours), card(theirs), { settings: NO_STRIKES, ...rest }),
    { phase: SIMULTANEOUS, at: near, marks: fresh, ...board },
  );
}
const sheet = (state, tag = 'B1') => {
  const { boxes = 0, puffs = 0 } = piece(state, tag).marks;
  return { boxes, puffs };
};
const hits = (state, die) => sheet(order(state, 'A1', 'fire', 'B1', [die])).boxes === 1;
const hitsOn = (state, number) =>
  expect([hits(state, number), hits(state, number + 1)]).toEqual([true, false]);

test('a half-bound has the six phases in printed order, and each side has one', () => {
  const half = (active, other) => [
    `The ${active} move`,
    'Air strike',
    `The ${other}’ opportunity fire`,
    'Simultaneous fire',
    'Artillery support',
    `The ${active}’ close assault`,
  ];
  expect(SYSTEMS.survivability.board.phases.slice(1).map(({ name }) => name)).toEqual([
    ...half('attackers', 'defenders'),
    ...half('defenders', 'attackers'),
  ]);
  const firing = (phase) =>
    ['A1', 'B1'].map(
      (tag) => offers(battlefield(['infantry'], ['infantry'], { phase }), tag, 'fire').length,
    );
  expect([firing(OPPORTUNITY), firing(SIMULTANEOUS)]).toEqual([
    [0, 1],
    [1, 1],
  ]);
});

test.each([
  [0, 75],
  [4, 75],
  [5, 70],
  [9, 70],
  [10, 65],
  [14, 65],
])('with %i of its 15 boxes crossed, it fires at SF %i', (boxes, sf) => {
  hitsOn(
    pass(battlefield(['infantry'], ['infantry'], { phase: OPPORTUNITY, marks: { A1: { boxes } } })),
    sf,
  );
});

test('it moves 1 on foot and otherwise 2, and fires 1, tanks 2 and artillery 5', () => {
  const moves = (kind) =>
    offers(battlefield([kind], ['infantry'], { phase: MOVE, at: { A1: [0, 4] } }), 'A1', 'move')
      .length;
  expect([moves('infantry'), moves('recon')]).toEqual([3, 8]);
  const at = { A1: [2, 4], B1: [2, 3], B2: [2, 2], B3: [2, 1], B4: [2, 0] };
  const targets = (kind) =>
    offers(battlefield([kind], Array(4).fill('infantry'), { at }), 'A1', 'fire').length;
  expect(['infantry', 'light-tank', 'anti-tank', 'artillery'].map(targets)).toEqual([1, 2, 2, 4]);
});

test('it is −10 for cover, +10 for heavy on light, and −10 for light on heavy', () => {
  hitsOn(
    battlefield(['infantry'], ['infantry'], {
      ground: ['..w..', '.....', '.....', '.....', '.....'],
    }),
    65,
  );
  hitsOn(battlefield(['heavy-tank'], ['infantry']), 85);
  hitsOn(battlefield(['infantry'], ['heavy-tank']), 65);
});

describe('puffs and morale', () => {
  const twiceHit = (defender = 'infantry', marks = {}) =>
    order(
      order(battlefield(['infantry', 'infantry'], [defender], { marks }), 'A1', 'fire', 'B1', [1]),
      'A2',
      'fire',
      'B1',
      [1],
    );

  test('each hit crosses a box and adds a puff, and one test at −5 a puff follows', () => {
    expect(sheet(twiceHit())).toEqual({ boxes: 2, puffs: 2 });
    expect(sheet(pass(twiceHit(), [65]))).toEqual({ boxes: 2, puffs: 0 });
    expect(sheet(pass(twiceHit(), [66]))).toEqual({ boxes: 4, puffs: 3 });
  });

  test('puffs are carried into the next round of fire', () => {
    expect(
      [50, 51].map((die) => sheet(pass(twiceHit('infantry', { B1: { puffs: 3 } }), [die])).puffs),
    ).toEqual([0, 6]);
  });

  test('fire is simultaneous: an element that has lost its last box still shoots back', () => {
    const doomed = twiceHit('infantry', { B1: { boxes: 14, sf: 65 } });
    expect(sheet(order(doomed, 'B1', 'fire', 'A1', [65]), 'A1').boxes).toBe(1);
    expect(piece(pass(doomed), 'B1').at).toBeNull();
  });

  test.each([
    ['veteran', 10, 0],
    ['good marksmen', 0, 10],
    ['fanatical', 20, 0],
    ['green', -10, 0],
    ['poor', -10, -10],
    ['short of ammunition', 0, -10],
  ])('the card "%s" is %i to morale and %i to hit', (name, morale, hit) => {
    hitsOn(battlefield([`infantry: ${name}`], ['infantry']), 75 + hit);
    expect(
      [65, 66].map((die) => sheet(pass(twiceHit(`infantry: ${name}`), [die + morale])).puffs),
    ).toEqual([0, 3]);
  });
});

describe('the decks', () => {
  const setUp = { do: 'battle', ...SIDES, system: 'survivability', rounds: 0 };

  test('half the personality deck is blank, and an element keeps its card', () => {
    const many = { elements: [{ kind: 'infantry', count: 150 }] };
    const drawn = play(facing(many, many), setUp);
    const cards = groupBy(
      drawn.units.flatMap(({ elements }) => elements),
      ({ traits }) => traits.card,
    );
    expect(cards.size).toBe(7);
    expect(Math.abs(cards.get('blank').length - 150)).toBeLessThan(25);
    expect(play(drawn, { ...setUp, drop: 'board' }, setUp).units).toEqual(drawn.units);
  });

  test('a unit that lists no elements draws one card for them all', () => {
    const drawn = play(facing({ men: 500 }), setUp);
    expect(told(drawn).match(/personality card/g)).toHaveLength(2);
    expect(get(drawn, 'a').traits.card).toEqual(expect.any(String));
  });

  test('air and artillery each draw from 4 cards of no action and 2 for each side', () => {
    const start = battlefield(
      ['infantry'],
      ['infantry'],
      {},
      { settings: { systems: { survivability: { bounds: 150 } } } },
    );
    const log = told(play(start, battle(start, { byHand: ['attacker', 'defender'] })));
    for (const deck of ['air', 'artillery']) {
      const share = (outcome) => log.split(`${deck} deck: ${outcome}`).length / 300;
      [
        share('no action'),
        share('a strike for the attackers'),
        share('a strike for the defenders'),
      ].forEach((each, index) =>
        expect(Math.abs(each - [0.5, 0.25, 0.25][index])).toBeLessThan(0.08),
      );
    }
  });

  test('a strike is one shot at 75 that ignores cover', () => {
    const start = battlefield(['infantry'], ['infantry'], {
      phase: AIR,
      attacker: { ownPoints: 1 },
      ground: Array(5).fill('wwwww'),
    });
    expect([75, 76].map((die) => sheet(order(start, 'B1', 'strike', null, [die])).boxes)).toEqual([
      1, 0,
    ]);
    expect([
      offers(start, 'A1', 'strike'),
      offers(order(start, 'B1', 'strike', null, [76]), 'B1', 'strike'),
    ]).toEqual([[], []]);
  });
});

test('a close assault is one shot each at +10 without cover, and whoever fails gives ground', () => {
  const start = battlefield(['infantry'], ['infantry'], {
    phase: ASSAULT,
    ground: Array(5).fill('wwwww'),
    at: { A1: [2, 2], B1: [2, 1] },
  });
  const after = order(start, 'A1', 'assault', 'B1', [85, 86, 71]);
  expect([sheet(after, 'A1'), sheet(after), piece(after, 'B1').at]).toEqual([
    { boxes: 0, puffs: 0 },
    { boxes: 3, puffs: 2 },
    [2, 0],
  ]);
  expect(piece(order(start, 'A1', 'assault', 'B1', [85, 86, 70]), 'B1').at).toEqual([2, 1]);
});

describe('bounds and nights', () => {
  const idle = (state, rounds) =>
    play(state, battle(state, { rounds, byHand: ['attacker', 'defender'] }));

  test('a side that has lost a third of its boxes falls back at the end of the bound, and loses that share', () => {
    const worn = (boxes) =>
      battlefield(['infantry'], ['infantry'], { turn: 3, marks: { B1: { boxes } } });
    expect(idle(worn(4), 1).battles[0].verdicts).toEqual([]);
    expect(pass(worn(5)).battles[0].verdicts).toEqual([]);
    expect(idle(worn(5), 1).battles[0].verdicts).toMatchObject([
      {
        hours: 12,
        defender: { losses: [33], withdraws: 'fall back' },
        attacker: { withdraws: 'fight on' },
      },
    ]);
  });

  test('the sides part after the fourth bound, and only then may reserves join', () => {
    const start = battlefield(
      ['infantry'],
      ['infantry'],
      {},
      { units: [unit('r', 'red', [5, 5])] },
    );
    const join = (state) => battle(state, { reserves: ['r'] });
    expect(execute(idle(start, 3), join(start)).reason).toMatch(/only in the night/);
    const night = idle(start, 4);
    expect([boardOf(night).phase, phaseName(night), piece(night, 'A1').at[1]]).toEqual([
      NIGHT,
      expect.stringMatching(/^Night/),
      4,
    ]);
    const joined = play(night, join(night));
    expect([joined.battles[0].defender.units, piece(joined, 'C1').at[1]]).toEqual([['d', 'r'], 0]);
    // 12 bounds end at 22:00 on the third day.
    expect(idle(joined).battles[0].verdicts).toMatchObject([
      { hours: 64, defender: { losses: [0, 0] }, attacker: { withdraws: 'fall back' } },
    ]);
  });
});

test('a unit loses its share of boxes crossed, whatever men its elements have', () => {
  const elements = [700, 100].map((men) => ({ kind: 'infantry', men }));
  const start = position('survivability', facing({}, { men: 800, elements }), {
    phase: MOVE,
    marks: { B1: { boxes: 12 } },
  });
  const [verdict] = play(start, battle(start, { byHand: ['attacker', 'defender'] })).battles[0]
    .verdicts;
  expect(verdict.defender.losses).toEqual([40]);
});
