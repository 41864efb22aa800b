import { describe, expect, test } from 'vitest';
import { entryText } from '../../../src/text';
import { engagementOf, execute, forecasts, isElement, SYSTEMS } from '../../../src/rules';
import { groupBy } from '../../../src/util';
import {
  battle,
  boardOf,
  facing,
  listing,
  piece,
  position,
  refusal,
  SIDES,
} from '../../support/boards';
import { entries, get, open, play, unit } from '../../support/campaigns';

const BOARDS = ['corps', 'survivability', 'cohesion'];
const seeds = (count) => [...Array(count).keys()];
const fight = (system, start, rest) => play(start, { do: 'battle', ...SIDES, system, ...rest });
const resultOf = (state) => entries(state, 'battle-ended')[0].result;
const share = (system, result, attacker, defender, count = 100) =>
  seeds(count).filter(
    (seed) => resultOf(fight(system, facing(attacker, defender, { seed }))) === result,
  ).length / count;
const setUp = (start, rest) => boardOf(fight('corps', start, { rounds: 0, ...rest }));

describe('the board', () => {
  test('it is 5 × 5 for a hex of 10 km, and larger for a large force', () => {
    const size = (count) =>
      setUp(facing({ men: 100 * count, elements: [{ kind: 'infantry', count }] })).ground.length;
    expect([size(1), size(20), size(21), size(150)]).toEqual([5, 5, 6, 15]);
    expect(
      execute(facing({ elements: [{ kind: 'infantry', count: 151 }] }), {
        do: 'battle',
        ...SIDES,
        system: 'corps',
      }).reason,
    ).toMatch(/at most 150/);
  });

  test('a name that may be plural is not the subject of the log’s verbs', () => {
    const guns = { kind: 'artillery', name: 'Field guns' };
    const { pieces } = setUp(facing(listing('light-tank', 'anti-tank', 'heavy-weapons', guns)));
    expect(pieces.slice(0, 4).map(({ name }) => name)).toEqual([
      'A1 light tank',
      'A2 anti-tank',
      'A3 (heavy weapons)',
      'A4 (Field guns)',
    ]);
  });

  test('it is dealt from the hex’s breakdown, with the sides on opposite edges and the defenders in cover', () => {
    const breakdowns = [{ at: [5, 4], shares: { wood: 20, village: 8, marsh: 12 } }];
    for (const seed of seeds(10)) {
      const { ground, pieces } = setUp(
        facing({ men: 900 }, { men: 900 }, { seed, map: { breakdowns } }),
      );
      expect(
        [...'wvs.'].map((letter) => groupBy([...ground.join('')], String).get(letter).length),
      ).toEqual([5, 2, 3, 15]);
      for (const {
        side,
        at: [x, y],
      } of pieces.filter(isElement)) {
        expect(y).toBe(side === 'attacker' ? 4 : 0);
        if (side === 'defender') expect('wv').toContain(ground[y][x]);
      }
    }
  });

  test('it can be painted, and a piece set up elsewhere near its own edge', () => {
    const start = position('corps', facing(), { turn: 0 });
    const after = play(
      start,
      battle(start, {
        paint: [{ at: [1, 2], ground: 'village' }],
        deeds: [{ piece: 'A1', do: 'move', to: [0, 3] }],
      }),
    );
    expect([boardOf(after).ground[2], piece(after, 'A1').at, boardOf(after).turn]).toEqual([
      '.v...',
      [0, 3],
      0,
    ]);
    expect(refusal(start, 'A1', 'move', [0, 2])).toBe(
      'A1 infantry cannot move there. Setting up: it can move.',
    );
  });

  test('scouting comes first, and its benefits reach the board', () => {
    const scouting = {
      engagement: 'defence',
      attacker: { weapons: 'earlier', air: true, post: true, spy: true },
      defender: { weapons: 'earlier' },
    };
    // A benefit of 4 is 2% more firepower.
    expect(setUp(facing(), { scouting, dice: [1] })).toMatchObject({
      attacker: { multiplier: 1.02 },
      defender: { undeployed: true, multiplier: 1, later: 1.2 },
    });
  });

  test('a damaged board is named in the file', () => {
    expect(() => position('corps', facing(), { at: { A1: [9, 9] } })).toThrow(
      /battles\[0\]\.board\.pieces\[0\]\.at: is off the board/,
    );
  });
});

describe.each(BOARDS)('%s', (system) => {
  const mixed = (seed) =>
    facing(
      {
        men: 200 + 170 * seed,
        afvs: seed % 13,
        morale: 1 + (seed % 6),
        ccr: 1 + (seed % 5),
        travel: seed % 3 ? 'foot' : 'motorized',
      },
      seed % 2
        ? {
            men: 900,
            ...listing(
              'infantry',
              'cavalry',
              'artillery',
              'missile',
              'heavy-weapons',
              'light-tank',
            ),
          }
        : { men: 50 + 90 * seed },
      { seed, rows: Array(9).fill('.wshmx'[seed % 6].repeat(14)) },
    );

  test('every battle ends, no men or AFVs appear, and the campaign opens again', () => {
    for (const start of seeds(24).map(mixed)) {
      const after = fight(system, start, { scouting: start.seed % 4 === 0 });
      expect([after.battles, entries(after, 'battle-ended').length]).toEqual([[], 1]);
      for (const { id, men, afvs } of start.units) {
        expect(get(after, id)?.men ?? 0).toBeLessThanOrEqual(men);
        expect(get(after, id)?.afvs ?? 0).toBeLessThanOrEqual(afvs);
      }
      const [fought] = entries(after, 'fought');
      expect(JSON.stringify([fought.board.log, entryText(after, fought)])).not.toMatch(
        /undefined|NaN|Infinity|\[object/,
      );
      expect(open(after)).toEqual(after);
    }
  });

  test('three times the force wins at least four in five, attacking or defending', () => {
    const [large, small] = [
      { men: 900, afvs: 15 },
      { men: 300, afvs: 5 },
    ];
    expect(share(system, 'attacker', large, small)).toBeGreaterThanOrEqual(0.8);
    expect(share(system, 'defender', small, large)).toBeGreaterThanOrEqual(0.8);
  });

  test('swapping the factions’ names changes nothing', () => {
    for (const start of seeds(4).map(mixed)) {
      const swapped = play(
        start,
        ...[
          ['a', 'red'],
          ['d', 'blue'],
        ].map(([id, faction]) => ({ do: 'edit-unit', unit: id, set: { faction } })),
      );
      const [one, other] = [start, swapped].map(
        (state) => fight(system, state, { hold: true }).battles[0].verdicts,
      );
      expect(one).toEqual(other);
    }
  });

  test('step by step, with a save after each, it comes out as in one go', () => {
    const start = mixed(3);
    let stepped = fight(system, start, { rounds: 0 });
    while (stepped.battles[0].board) stepped = open(play(stepped, battle(stepped, { steps: 1 })));
    expect(stepped.battles).toEqual(fight(system, start, { hold: true }).battles);
  });

  test('every die that it rolls is in its log', () => {
    const after = fight(system, mixed(5), { hold: true });
    const logged = boardOf(after).log.flatMap(({ text }) =>
      [...text.matchAll(/D\d+ = (\d+(, \d+)*)/g)].flatMap(([, dice]) => dice.split(', ')),
    );
    expect(logged).toHaveLength(after.rolls['board:']);
  });

  test('its forecast agrees with battles fought out, and leaves the campaign alone', () => {
    const [attacker, defender] = [{ men: 300 }, { men: 200 }];
    const start = facing(attacker, defender);
    const progress = [
      ...forecasts(start, engagementOf(start, { ...SIDES, attack: 1, defence: 1 }), { system }),
    ];
    const { attackerWins, defenderWins, neither } = progress.at(-1).forecast;
    expect([progress[0].done < 0.5, progress.at(-1).done]).toEqual([true, 1]);
    expect(attackerWins + defenderWins + neither).toBeCloseTo(1);
    expect(
      Math.abs(attackerWins - share(system, 'attacker', attacker, defender, 200)),
    ).toBeLessThan(0.1);
  });

  test('it ends even if the GM sets every number to 0', () => {
    const start = mixed(1);
    const set = Object.fromEntries(
      Object.keys(SYSTEMS[system].board.numbers).map((key) => [key, 0]),
    );
    const after = fight(system, play(start, { do: 'edit-system', system, set }));
    expect(open(after).battles).toEqual([]);
  });
});

test('better morale helps under the corps system, the one that uses it', () => {
  const wins = (morale) => share('corps', 'attacker', { men: 600, morale }, { men: 600 }, 60);
  expect(wins(6)).toBeGreaterThan(wins(2) + 0.2);
});

test('a battle on the board goes on only under its own system, and with its own roles', () => {
  const start = fight('corps', facing({}, {}, { units: [unit('b', 'blue', [5, 3])] }), {
    attackers: ['a', 'b'],
    rounds: 1,
  });
  expect(execute(start, { ...battle(start), system: 'table' }).reason).toMatch(
    /on a board, under "corps"/,
  );
  expect(
    execute(start, { ...battle(start), attackers: ['d'], defenders: ['b', 'a'] }).reason,
  ).toMatch(/cannot swap/);
  expect(execute(start, { ...battle(start), attackers: ['a'] }).reason).toMatch(
    /board or waiting result would be lost/,
  );
  expect(play(start, { ...battle(start, { steps: 0 }), attackers: ['b', 'a'] }).battles).toEqual(
    start.battles,
  );
});

test('a unit on the verge of mutiny rolls for mutiny only when its new battle is over', () => {
  for (const seed of seeds(6)) {
    const start = facing({ mutiny: 0 }, {}, { seed, units: [unit('b', 'blue', [5, 3])] });
    const after = fight('table', fight('table', start, { rounds: 0 }), {
      attackers: ['a', 'b'],
      rounds: 0,
    });
    expect([entries(after, 'mutiny'), open(after).battles.length]).toEqual([[], 1]);
  }
});

test.each(['corps', 'cohesion'])(
  'with 20 units a side, every piece starts on its own half: %s',
  (system) => {
    const units = seeds(38).map((index) =>
      unit(`u${index}`, index % 2 ? 'red' : 'blue', [5, 3 + (index % 2)]),
    );
    const start = facing({}, {}, { units, settings: { systems: { [system]: { stack: 1 } } } });
    const codes = (faction) =>
      start.units.filter((each) => each.faction === faction).map(({ id }) => id);
    const { pieces, ground } = boardOf(
      fight(system, start, { attackers: codes('blue'), defenders: codes('red'), rounds: 0 }),
    );
    expect(
      pieces.filter(({ side, at }) => !at || at[1] < ground.length / 2 !== (side === 'defender')),
    ).toEqual([]);
  },
);

test('a reserve that would swamp the board is refused', () => {
  const start = facing({}, {}, { units: [unit('r', 'red', [5, 5], { men: 20_000 })] });
  const night = position('survivability', start, { turn: 5, phase: 0 });
  expect(execute(night, battle(night, { reserves: ['r'] })).reason).toMatch(
    /201 elements at this battle’s scale/,
  );
});

test('a forecast leaves out dummies', () => {
  const start = facing({}, { blind: 'dummy' });
  const engagement = engagementOf(start, { ...SIDES, attack: 1, defence: 1 });
  expect(() => [...forecasts(start, engagement, { system: 'corps' })]).toThrow(
    /nothing but dummies/,
  );
});
