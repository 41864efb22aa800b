import { describe, expect, test } from 'vitest';
import {
  battle,
  boardOf,
  facing,
  offers,
  order,
  pass,
  piece,
  position,
  refusal,
  SIDES,
} from '../../support/boards';
import { days, entries, get, play, town, unit } from '../../support/campaigns';

const [PIPS, ACT] = [0, 1];
const withTraits = ({ kind, ...traits }) => ({ kind, traits: { cv: 6, ...traits } });
const card = (elements, traits) => ({
  traits,
  elements: elements.map((each) =>
    typeof each === 'string' ? { kind: each, traits: { cv: 6 } } : withTraits(each),
  ),
});
const near = { A1: [2, 1], B1: [2, 0], A: [0, 4], B: [4, 0] };

/** In the attackers' turn, with pips to spare. Every CV is 6 unless stated. */
const division = (ours, theirs, board = {}, traits = {}) =>
  position('cohesion', facing(card(ours, traits), card(theirs)), {
    phase: ACT,
    attacker: { points: [3], ownPoints: 1 },
    ...board,
    at: { ...near, ...board.at },
  });
const mark = (state, tag, name) => piece(state, tag).marks[name] ?? 0;
const SHAKEN = 7;
const hitsOn = (state, action, number, before = []) => {
  expect(mark(order(state, 'A1', action, 'B1', [...before, number, 10]), 'B1', 'steps')).toBe(1);
  expect(mark(order(state, 'A1', action, 'B1', [...before, number + 1]), 'B1', 'steps')).toBe(0);
};

describe('cohesion values', () => {
  const setUp = (dice) => ({
    do: 'battle',
    ...SIDES,
    system: 'cohesion',
    rounds: 0,
    dice,
    ask: true,
  });
  const rated = { traits: { cv: 5 } };
  const cvIn = (state, dice = []) => mark(play(state, setUp(dice)), 'A1', 'cv');

  test('a basic CV is a D10, with one re-roll under 4', () => {
    const start = facing({}, rated, { settings: { systems: { cohesion: { basicCv: 1 } } } });
    expect([cvIn(start, [4]), cvIn(start, [3, 9]), cvIn(start, [3, 1])]).toEqual([4, 9, 1]);
  });

  test('a full CV is (men + officers) ÷ 2, rounded up, + time together', () => {
    // Halved: (4 + 1) ÷ 2 → 3, and 5.
    expect(cvIn(facing({}, rated), [7, 2, 9])).toBe(8);
  });

  test('time together grows by 1 for each 90 days, to 5, and is 1 under a new commander', () => {
    const towns = [town('t', 'blue', [5, 3]), town('u', 'red', [5, 4])];
    const start = play(facing({}, rated, { towns }), setUp([2, 2, 5]), days(89));
    expect(
      [start, play(start, days(1)), play(start, days(400))].map((state) => cvIn(state)),
    ).toEqual([1 + 3, 1 + 4, 1 + 5]);
    const led = play(
      start,
      { do: 'edit-unit', unit: 'a', set: { commander: { name: 'Another' } } },
      days(1),
    );
    expect([cvIn(led), cvIn(play(led, days(90)))]).toEqual([1 + 1, 1 + 2]);
  });

  test('lost CV comes back at 1 for each fed night without a march', () => {
    const tired = facing({ traits: { cv: 8, fatigue: 5 } }, rated);
    expect([cvIn(tired), cvIn(play(tired, days(1)))]).toEqual([3, 4]);
    // Its supplies last two nights.
    expect(cvIn(play(tired, days(4)))).toBe(5);
    expect(
      get(play(tired, { do: 'move', unit: 'a', to: [5, 2] }, days(1)), 'a').traits.fatigue,
    ).toBe(5);
  });
});

describe('pips', () => {
  test.each([
    [1, 3],
    [2, 3],
    [3, 4],
    [4, 4],
    [5, 5],
    [6, 5],
  ])('under CCR %i, a 4 gives %i', (ccr, pips) => {
    const begun = pass(position('cohesion', facing({ ccr }), { turn: 0 }), [4]);
    expect([boardOf(begun).attacker.ownPoints, boardOf(pass(begun, [4])).attacker.points]).toEqual([
      pips,
      [pips],
    ]);
  });

  test('the best commander leads the division, and passes pips down to a brigade, which adds its own die', () => {
    const start = facing({ ccr: 1 }, {}, { units: [unit('b', 'blue', [5, 3], { ccr: 6 })] });
    const begun = pass(
      play(start, { do: 'battle', ...SIDES, attackers: ['a', 'b'], system: 'cohesion', rounds: 0 }),
      [2],
    );
    const passed = order(order(begun, 'A1', 'pass'), 'A1', 'pass');
    expect(boardOf(pass(passed, [1, 1])).attacker).toMatchObject({
      ownPoints: 1,
      points: [2 + 0, 2],
    });
    expect(boardOf(begun).phase).toBe(PIPS);
  });

  test('a pip activates an element for two actions, and a skirmish line takes both', () => {
    const start = division(['infantry', 'infantry'], ['infantry'], {
      attacker: { points: [1] },
      at: { A1: [2, 4] },
    });
    const once = order(start, 'A1', 'move', [2, 3]);
    expect([
      offers(once, 'A1', 'move').length,
      offers(once, 'A1', 'skirmish'),
      offers(once, 'A2', 'move'),
    ]).toEqual([8, [], []]);
    expect(offers(order(once, 'A1', 'move', [2, 2]), 'A1', 'move')).toEqual([]);
    expect(offers(order(start, 'A1', 'skirmish'), 'A1', 'move')).toEqual([]);
  });

  test('a battery is the division’s, unless it is the one attached to an infantry brigade', () => {
    const attached = { kind: 'artillery', attached: true };
    const acting = (elements) =>
      elements.map(
        (_, index) =>
          offers(
            division(elements, ['infantry'], { attacker: { points: [1], ownPoints: 0 } }),
            `A${index + 1}`,
            'move',
          ).length > 0,
      );
    expect(acting(['artillery', attached, attached, 'infantry'])).toEqual([
      false,
      true,
      false,
      true,
    ]);
    expect(acting([attached, 'cavalry'])).toEqual([false, true]);
  });
});

describe('fire and charges', () => {
  const line = division(['infantry'], ['infantry', 'infantry', 'infantry']);

  test('either hits at or under the attacker’s CV, and the target checks or loses 25%', () => {
    hitsOn(line, 'fire', 6);
    hitsOn(line, 'charge', 6);
    expect(
      [6, 7].map((die) => mark(order(line, 'A1', 'fire', 'B1', [1, die]), 'B1', 'steps')),
    ).toEqual([0, 1]);
  });

  test('at 100% it leaves the board', () => {
    const start = division(['infantry'], ['infantry', 'infantry', 'infantry'], {
      marks: { B1: { steps: 3 } },
    });
    expect(piece(order(start, 'A1', 'fire', 'B1', [1, SHAKEN]), 'B1').at).toBeNull();
  });

  test.each(['A1', 'B1'])('it is 2 more on the die if %s is skirmishing', (tag) => {
    hitsOn(
      division(['infantry'], ['infantry'], { marks: { [tag]: { skirmishing: 1 } } }),
      'fire',
      4,
    );
  });

  test('guns reach 4 squares, and canister is +3 within a quarter of that', () => {
    hitsOn(division([{ kind: 'artillery', cv: 5 }], ['infantry']), 'fire', 8);
    hitsOn(
      division([{ kind: 'artillery', cv: 5 }], ['infantry'], { at: { A1: [2, 4] } }),
      'fire',
      5,
    );
    expect(
      offers(division(['infantry'], ['infantry'], { at: { A1: [2, 2] } }), 'A1', 'fire'),
    ).toEqual([]);
  });

  test('only howitzers fire over woods and friends', () => {
    const sees = (howitzer, board) =>
      offers(
        division([{ kind: 'artillery', howitzer }, 'infantry'], ['infantry'], {
          ...board,
          at: { A1: [2, 4], A2: [0, 4], ...board.at },
        }),
        'A1',
        'fire',
      ).includes('B1');
    for (const board of [
      { at: { A2: [2, 2] } },
      { ground: ['.....', '.....', '..w..', '.....', '.....'] },
    ])
      expect([sees(false, board), sees(true, board)]).toEqual([false, true]);
  });

  test('infantry charged by cavalry forms square at +2 on the die, or loses 2 CV', () => {
    const charged = (die) =>
      order(division(['cavalry'], ['infantry']), 'A1', 'charge', 'B1', [die, 9]);
    expect(
      [4, 5].map((die) => [mark(charged(die), 'B1', 'square'), mark(charged(die), 'B1', 'cv')]),
    ).toEqual([
      [1, 6],
      [0, 4],
    ]);
    expect(mark(order(charged(4), 'A1', 'charge', 'B1', [9]), 'B1', 'cv')).toBe(6);
  });

  test('cavalry drives skirmishers in without a shot, for 1 CV, and against infantry they stand and fire', () => {
    const screened = (kind) =>
      division([kind], ['infantry'], { marks: { B1: { skirmishing: 1 } } });
    expect(
      piece(order(screened('cavalry'), 'A1', 'charge', 'B1', [1, 9]), 'B1').marks,
    ).toMatchObject({ cv: 5, square: 1 });
    const stood = order(screened('infantry'), 'A1', 'charge', 'B1', [4, SHAKEN, 5]);
    expect([
      mark(stood, 'A1', 'steps'),
      mark(stood, 'B1', 'skirmishing'),
      mark(stood, 'B1', 'cv'),
    ]).toEqual([1, 1, 6]);
    expect(mark(order(screened('infantry'), 'A1', 'charge', 'B1', [9, 4, 1]), 'B1', 'cv')).toBe(5);
  });

  test('cavalry dismounts to fire, at −1 CV', () => {
    const start = division(['cavalry'], ['infantry']);
    expect(refusal(start, 'A1', 'fire', 'B1')).toMatch(/cannot fire now/);
    hitsOn(order(start, 'A1', 'dismount'), 'fire', 5);
  });
});

describe('wagons and limbers', () => {
  test('a 10 silences an element for a turn, unless its brigade has a wagon', () => {
    const emptied = (traits) =>
      order(division(['infantry'], ['infantry'], {}, traits), 'A1', 'fire', 'B1', [10]);
    const aTurnOn = (state) => [1, 2, 3, 4].reduce((before) => pass(before), state);
    const dry = emptied({ wagon: false });
    expect(
      [emptied({}), dry, aTurnOn(dry), aTurnOn(aTurnOn(dry))].map(
        (state) => offers(state, 'A1', 'fire').length,
      ),
    ).toEqual([1, 0, 0, 1]);
  });

  test('both can be attacked, and guns without a limber cannot move', () => {
    const start = division(['infantry'], ['artillery'], { at: { B1L: [2, 0], B: [1, 0] } });
    expect(offers(start, 'A1', 'fire')).toEqual(['B', 'B1', 'B1L']);
    expect(offers(pass(start), 'B1', 'move')).not.toEqual([]);
    expect(offers(pass(order(start, 'A1', 'fire', 'B1L', [1, SHAKEN])), 'B1', 'move')).toEqual([]);
  });

  test('a limber goes where its guns go', () => {
    expect(
      piece(order(division(['artillery'], ['infantry']), 'A1', 'move', [2, 2]), 'A1L').at,
    ).toEqual([2, 2]);
  });
});

test('an activated element checks to regain 25%, and full cohesion costs it 1 CV', () => {
  const rallied = (steps, die) => {
    const start = division(['infantry', 'infantry'], ['infantry'], {
      marks: { A1: { steps }, A2: { steps } },
    });
    const after = pass(order(start, 'A1', 'stand'), [die]);
    return [mark(after, 'A1', 'steps'), mark(after, 'A1', 'cv'), mark(after, 'A2', 'steps')];
  };
  expect([rallied(2, 6), rallied(2, 7), rallied(1, 6)]).toEqual([
    [1, 6, 2],
    [2, 6, 2],
    [0, 5, 1],
  ]);
});

describe('the end', () => {
  test('with half its elements gone a side retreats; one that left loses 30%, any other 5% a step, and lost CV stays lost', () => {
    const start = division(['infantry'], ['infantry', 'infantry'], {
      marks: { B1: { steps: 3 }, B2: { steps: 2, cv: 4 } },
    });
    const after = play(
      start,
      battle(start, {
        deeds: [{ piece: 'A1', do: 'fire', target: 'B1' }],
        dice: [1, SHAKEN],
        hold: false,
      }),
    );
    expect(entries(after, 'fought')[0].defender).toMatchObject({
      loss: (30 + 10) / 2,
      reaction: 'retreat',
    });
    expect(get(after, 'd').elements.map(({ traits }) => traits.fatigue)).toEqual([0, 2]);
  });

  test('the attackers fall back after 12 turns', () => {
    const start = division(['infantry'], ['infantry']);
    const [verdict] = play(start, battle(start, { byHand: ['attacker', 'defender'] })).battles[0]
      .verdicts;
    expect([verdict.board.turn, verdict.attacker.withdraws]).toEqual([12, 'fall back']);
  });
});
