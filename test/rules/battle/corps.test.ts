import { describe, expect, test } from 'vitest';
import { ELEMENT_KINDS, elementGroups, SYSTEMS } from '../../../src/rules';
import { sectorOf } from '../../../src/rules/battle/corps/sectors';
import {
  battle,
  boardOf,
  facing,
  listing,
  offers,
  order,
  pass,
  piece,
  position,
  told,
} from '../../support/boards';
import { entries, get, play } from '../../support/campaigns';

const [MOVE, ATTACK] = [0, 1];
const corps = (ours, theirs, board, card = {}) =>
  position('corps', facing({ ...listing(...ours), ...card }, listing(...theirs)), {
    phase: ATTACK,
    ...board,
    at: { A: [0, 4], B: [4, 0], ...board?.at },
  });
const many = (count, kind = 'infantry') => Array(count).fill(kind);
const allAt = (letter, count, square) =>
  Object.fromEntries(many(count).map((_, index) => [`${letter}${index + 1}`, square]));
const MISS = 10;

test('the factors are those of the table', () => {
  const row = (factor) =>
    ELEMENT_KINDS.map((kind) => SYSTEMS.corps.board.numbers[`${kind} ${factor}`]).join(' ');
  expect(['soft', 'hard', 'range', 'armour'].map(row)).toEqual([
    '4 3 3 2 2 2 3 1 1 3',
    '3 2 2 4 5 6 1 5 6 1',
    '0 0 0 1 1 2 1 1 2 5',
    '0 0 0 0 1 2 0 0 0 0',
  ]);
});

describe('squares and sectors', () => {
  const ground = ['...ww', '.....', '.....', 'vvmvv', '.....'];

  test('a wood, village or mountain square is a sector, and open ground makes 3 × 3 and 2 × 2', () => {
    const sectors = ground.map((row, y) => [...row].map((_, x) => sectorOf({ ground }, [x, y])));
    const sizeAt = (x, y) => sectors.flat().filter((sector) => sector === sectors[y][x]).length;
    expect([sizeAt(0, 0), sizeAt(3, 1), sizeAt(3, 0), sizeAt(0, 3), sizeAt(2, 3)]).toEqual([
      9, 4, 1, 1, 1,
    ]);
  });

  test('foot moves 2 squares, and the mechanised 2 sectors', () => {
    const start = corps(['infantry', 'medium-tank'], ['infantry'], {
      phase: MOVE,
      ground,
      at: { A1: [0, 4], A2: [0, 4], B1: [4, 0] },
    });
    expect(offers(start, 'A1', 'move')).toEqual([
      '0,2',
      '0,3',
      '1,2',
      '1,3',
      '1,4',
      '2,2',
      '2,3',
      '2,4',
    ]);
    // Through the village, and then anywhere in the 3 × 3.
    expect(offers(start, 'A2', 'move')).toContain('2,0');
    expect(offers(start, 'A2', 'move')).not.toContain('3,0');
    expect(offers(order(start, 'A1', 'move', [0, 3]), 'A1', 'move')).toEqual([]);
  });

  test('six elements stack in a square, and three of them fight', () => {
    const full = corps(many(7), ['infantry'], {
      phase: MOVE,
      at: { ...allAt('A', 6, [2, 3]), A7: [2, 4] },
    });
    expect(offers(full, 'A7', 'move')).not.toContain('2,3');
    const guns = corps(many(4, 'anti-tank'), ['infantry'], {
      at: { ...allAt('A', 4, [2, 1]), B1: [2, 0] },
    });
    const fired = ['A1', 'A2', 'A3'].reduce(
      (state, tag) => order(state, tag, 'fire', 'B1', [MISS]),
      guns,
    );
    expect([offers(guns, 'A4', 'fire'), offers(fired, 'A4', 'fire')]).toEqual([['B1'], []]);
  });
});

describe('ranged fire', () => {
  test.each([
    ['infantry', 0],
    ['medium-tank', 1],
    ['heavy-weapons', 1],
    ['heavy-tank', 2],
    ['artillery', 4],
  ])('%s reaches %i squares of this board', (kind, range) => {
    const at = { A1: [2, 4], B1: [2, 3], B2: [2, 2], B3: [2, 1], B4: [2, 0] };
    expect(offers(corps([kind], many(4), { at }), 'A1', 'fire')).toHaveLength(range);
  });

  test('a missile reaches 2 sectors, and only artillery fires over a wood', () => {
    const at = { A1: [0, 4], B1: [0, 0] };
    const reaches = (kind, ground) =>
      offers(corps([kind], ['infantry'], { at, ground }), 'A1', 'fire').length;
    const [plain, marshy, wooded] = ['.....', 'sssss', 'wwwww'].map((row) => [
      '.....',
      row,
      row,
      '.....',
      '.....',
    ]);
    expect([
      reaches('missile', plain),
      reaches('missile', marshy),
      reaches('artillery', wooded),
    ]).toEqual([1, 0, 1]);
    expect(
      offers(
        corps(['heavy-tank'], ['infantry'], { at: { A1: [0, 3], B1: [0, 1] }, ground: wooded }),
        'A1',
        'fire',
      ),
    ).toEqual([]);
  });

  const falls = (state, dice) => piece(order(state, 'A1', 'fire', 'B1', dice), 'B1').at === null;
  const near = { at: { A1: [2, 1], B1: [2, 0] } };

  test('a tank hits infantry on 2, and infantry of CP 5 saves on 5', () => {
    const start = corps(['medium-tank'], ['infantry'], near);
    expect([falls(start, [3]), falls(start, [2, 5]), falls(start, [2, 6])]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('each supporting element in range adds 1', () => {
    const start = corps(
      ['medium-tank', 'artillery', 'heavy-weapons', 'heavy-weapons'],
      ['infantry'],
      { at: { ...near.at, A2: [0, 4], A3: [1, 1], A4: [1, 2] } },
    );
    expect([falls(start, [4, 6]), falls(start, [5])]).toEqual([true, false]);
  });

  test('armour adds to the save, and a 10 never saves', () => {
    const start = corps(['anti-tank'], ['heavy-tank'], near);
    expect([falls(start, [5, 7]), falls(start, [5, 8])]).toEqual([false, true]);
    const elite = corps(['anti-tank'], [{ kind: 'heavy-tank', traits: { cp: 10 } }], near);
    expect([falls(elite, [5, 9]), falls(elite, [5, 10])]).toEqual([false, true]);
  });

  test('a multiplier’s part of a point hits on a second die', () => {
    // 2 × 1.2 = 2.4
    const start = corps(['medium-tank'], ['infantry'], { ...near, attacker: { multiplier: 1.2 } });
    expect([falls(start, [3, 40, 6]), falls(start, [3, 41]), falls(start, [4])]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('assault', () => {
  const lone = corps(['medium-tank'], ['infantry'], { at: { A1: [2, 1], B1: [2, 0] } });

  test('a lone tank that assaults lone infantry in the open is dispersed in 64% of cases', () => {
    const tries = Array.from({ length: 2000 }, (_, reroll) =>
      play(lone, battle(lone, { deeds: [{ piece: 'A1', do: 'assault', to: [2, 0] }], reroll })),
    );
    // The standard error is 0.011.
    expect(
      Math.abs(
        tries.filter((after) => piece(after, 'A1').at === null).length / tries.length -
          0.15 / 0.235,
      ),
    ).toBeLessThan(0.03);
  });

  test('both leaders strike at once, and armour does not count', () => {
    const after = order(lone, 'A1', 'assault', [2, 0], [MISS, MISS, 2, 6, 3, 6]);
    expect([piece(after, 'A1').at, piece(after, 'B1').at]).toEqual([null, null]);
  });

  test('up to three go in, the next takes a fallen one’s place, and the winners move in', () => {
    const start = corps(many(4), many(2), {
      at: { ...allAt('A', 4, [2, 1]), ...allAt('B', 2, [2, 0]) },
    });
    const after = order(start, 'A1', 'assault', [2, 0], [MISS, 4, 6, 4, 6, MISS, 4, 6, MISS]);
    expect(['A1', 'A2', 'A3', 'A4', 'B1', 'B2'].map((tag) => piece(after, tag).at)).toEqual([
      null,
      [2, 0],
      [2, 0],
      [2, 1],
      null,
      null,
    ]);
  });

  test('infantry leads, and a tank beside it supports', () => {
    const start = corps(['infantry', 'medium-tank'], ['infantry'], {
      at: { A1: [2, 1], A2: [2, 1], B1: [2, 0] },
    });
    expect(told(order(start, 'A1', 'assault', [2, 0], [5, 6, MISS]))).toContain(
      'D10 = 5 against 4 on soft + 1 support = 5: hit',
    );
  });

  test.each([
    ['wood', '..w..', '..w..', [2, 0]],
    ['village', '..v..', '..v..', [2, 0]],
    ['mountain', '..m..', '..m..', [2, 0]],
    ['wood before a village', '..v..', '..w..', null],
    ['open square', '.....', '.....', null],
  ])('an unsaved defender in a %s', (_, behind, row, goes) => {
    const start = corps(['infantry'], ['infantry'], {
      ground: [behind, row, '.....', '.....', '.....'],
      at: { A1: [2, 2], B1: [2, 1] },
    });
    expect(piece(order(start, 'A1', 'assault', [2, 1], [4, 6, MISS]), 'B1').at).toEqual(goes);
  });

  test('a defender who was caught undeployed has no cover to retire through', () => {
    const start = corps(['infantry'], ['infantry'], {
      ground: ['wwwww', 'wwwww', '.....', '.....', '.....'],
      at: { A1: [2, 2], B1: [2, 1] },
      defender: { undeployed: true },
    });
    expect(piece(order(start, 'A1', 'assault', [2, 1], [4, 6, MISS]), 'B1').at).toBeNull();
  });
});

describe('headquarters', () => {
  const begun = (board, card) =>
    pass(corps(many(3), many(3), { turn: 0, phase: 0, ...board }, card));

  test('an HQ has its CCR in points, and each rushes an element a square', () => {
    const start = order(begun({ at: { A1: [0, 4] } }, { ccr: 2 }), 'A1', 'move', [0, 3]);
    const rushed = order(order(start, 'A1', 'rush', [0, 2]), 'A1', 'rush', [0, 1]);
    expect([
      boardOf(start).attacker.points,
      piece(rushed, 'A1').at,
      offers(rushed, 'A1', 'rush'),
    ]).toEqual([[2], [0, 1], []]);
  });

  test('a point recovers a dispersed element at or under its CP', () => {
    const start = begun({ at: { A1: null } });
    expect([5, 6].map((die) => piece(order(start, 'A1', 'recover', null, [die]), 'A1').at)).toEqual(
      [[0, 4], null],
    );
  });

  test('an overrun HQ has no points', () => {
    const overrun = order(begun({ at: { A1: [4, 2], B1: null } }), 'A1', 'move', [4, 0]);
    const theirTurn = pass(pass(overrun));
    expect([piece(overrun, 'B').at, boardOf(theirTurn).defender.points]).toEqual([null, [0]]);
  });
});

describe('the end', () => {
  test('a side with half its elements dispersed falls back, and each gets a last recovery roll', () => {
    const start = corps(many(4), ['artillery', 'infantry', 'infantry', 'infantry'], {
      phase: 2,
      turn: 3,
      at: { B1: null, B2: null },
    });
    const after = play(
      start,
      battle(start, { steps: 1, byHand: ['defender'], hold: false, dice: [6, 5] }),
    );
    expect(entries(after, 'fought')[0]).toMatchObject({
      hours: 3,
      attacker: { loss: 0, reaction: 'fight on' },
      defender: { loss: 25, reaction: 'fall back' },
    });
    expect(elementGroups(after.settings, get(after, 'd'))).toEqual([
      { kind: 'infantry', name: '', count: 3 },
    ]);
    expect(entries(after, 'battle-ended')[0].result).toBe('attacker');
  });

  test('the attackers fall back after 12 turns', () => {
    const start = corps(many(2), many(2), { phase: MOVE });
    const [verdict] = play(start, battle(start, { byHand: ['attacker', 'defender'] })).battles[0]
      .verdicts;
    expect(verdict).toMatchObject({
      hours: 12,
      attacker: { withdraws: 'fall back' },
      defender: { withdraws: 'fight on' },
    });
  });
});
