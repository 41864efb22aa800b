import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boundsOf, hexesIn } from '../../src/hex';
import { arrivalOf, execute, groundOf, reachableHexes } from '../../src/rules';
import {
  along,
  campaign,
  days,
  entries,
  get,
  getTown,
  plain,
  play,
  shifts,
  town,
  unit,
} from '../support/campaigns';
import { anyCampaign, anyHex, runs } from '../support/random';

const move = (to, rest) => ({ do: 'move', unit: 'u', to, ...rest });
const march = (via, rest) => ({ do: 'march', unit: 'u', via, ...rest });
const alone = (card, rest = {}) =>
  campaign({ ...rest, units: [unit('u', 'blue', [0, 2], card), ...(rest.units ?? [])] });
const corridor = (...units) => campaign({ rows: plain(14, 1), units });
const routeOf = (state) => get(state, 'u').march.route;

describe('moving by hand', () => {
  test.each([
    ['foot', 2],
    ['motorized', 6],
  ])('%s goes %i hexes a shift, and no more', (travel, speed) => {
    const start = alone({ travel });
    expect(get(play(start, move([speed, 2])), 'u').at).toEqual([speed, 2]);
    expect(execute(start, move([speed + 1, 2]))).toMatchObject({
      status: 'refused',
      rule: 'movement',
    });
  });

  test('hexes count against the shift, and come back in the next', () => {
    const spent = play(alone(), move([1, 2]), move([2, 2]));
    expect(execute(spent, move([3, 2])).reason).toContain('0 hexes left');
    expect(get(play(spent, shifts(1), move([4, 2])), 'u').at).toEqual([4, 2]);
  });

  test('a mode that the GM has added has its own speed', () => {
    const settings = { travel: [{ id: 'horse', name: 'Horse', speed: 3 }] };
    const start = alone({ travel: 'horse', at: [6, 4] }, { settings });
    expect(reachableHexes(start, start.units)).toHaveLength(6 + 12 + 18);
  });

  test('hostile units close their hexes, and neutrals do not', () => {
    const start = (faction) => corridor(unit('u', 'blue', [0, 0]), unit('x', faction, [1, 0]));
    expect(execute(start('red'), move([1, 0])).reason).toContain('a hostile unit holds it');
    expect(execute(start('red'), move([2, 0])).status).toBe('refused');
    expect(execute(start('grey'), move([2, 0])).status).toBe('done');
  });

  test('a stack moves whole or not at all', () => {
    const start = alone({}, { units: [unit('v', 'blue', [0, 2], { travel: 'motorized' })] });
    expect(execute(start, move([3, 2], { unit: ['v', 'u'] })).status).toBe('refused');
    expect(play(start, move([2, 2], { unit: ['v', 'u'] })).units.map(({ at }) => at)).toEqual([
      [2, 2],
      [2, 2],
    ]);
  });

  test('an override goes anywhere on the map, and the journal says so', () => {
    const after = play(alone(), move([9, 2], { override: true }));
    expect(entries(after)).toMatchObject([
      { kind: 'override', rule: 'movement' },
      { kind: 'moved', at: [9, 2] },
    ]);
    expect(execute(alone(), move([14, 2], { override: true })).reason).toContain('off the map');
  });

  test('setting up costs no movement', () => {
    const after = play(alone(), { do: 'place', unit: 'u', to: [9, 2] }, move([11, 2]));
    expect(get(after, 'u').at).toEqual([11, 2]);
  });

  test('the reach on show is exactly where a move is allowed', () => {
    fc.assert(
      fc.property(anyCampaign, (start) => {
        const { grid } = groundOf(start.map);
        const allowed = hexesIn(grid, boundsOf(grid)).filter(
          (to) => execute(start, move(to, { unit: 'a' })).status === 'done',
        );
        expect(
          reachableHexes(start, [get(start, 'a')])
            .map(String)
            .sort(),
        ).toEqual(allowed.map(String).sort());
      }),
      runs(25),
    );
  });
});

describe('routes', () => {
  const bend = [
    [0, 2],
    [1, 1],
    [2, 1],
    [3, 1],
    [4, 2],
  ];
  const detour = [
    [0, 2],
    [0, 3],
    [0, 4],
    [1, 4],
    [2, 4],
    [3, 3],
    [4, 3],
    [4, 2],
  ];

  test('of equally short routes, the one with most road wins', () => {
    expect(routeOf(play(alone({}, { roads: [bend] }), march([[4, 2]])))).toEqual(bend.slice(1));
  });

  test('a longer road is taken only when the march keeps to the roads', () => {
    const start = alone({}, { roads: [detour] });
    expect(routeOf(play(start, march([[4, 2]])))).toHaveLength(4);
    expect(routeOf(play(start, march([[4, 2]], { roads: true })))).toEqual(detour.slice(1));
  });

  test('water is crossed only along a road or railway', () => {
    const start = (rest) =>
      campaign({ rows: ['.~.', '.~.'], units: [unit('u', 'blue', [0, 0])], ...rest });
    expect(execute(start(), march([[2, 0]])).reason).toContain('water');
    expect(routeOf(play(start({ rails: [along(0, 0, 2)] }), march([[2, 1]])))).toEqual([
      [1, 0],
      [2, 0],
      [2, 1],
    ]);
  });

  test('a route goes round hostile units', () => {
    const start = alone({}, { roads: [along(2, 0, 8)], units: [unit('e', 'red', [3, 2])] });
    expect(routeOf(play(start, march([[6, 2]])))).not.toContainEqual([3, 2]);
  });

  test('a waypoint that an enemy holds is no destination', () => {
    expect(
      execute(
        alone({}, { units: [unit('e', 'red', [3, 2])] }),
        march([
          [3, 2],
          [6, 2],
        ]),
      ).rule,
    ).toBe('movement');
  });

  test('a stack that is ordered as one keeps the pace of its slowest', () => {
    const start = alone({}, { units: [unit('v', 'blue', [0, 2], { travel: 'motorized' })] });
    const [foot, lorries] = play(start, march([[9, 2]], { unit: ['u', 'v'] }), shifts(2)).units;
    expect([foot.at[0], lorries.at]).toEqual([4, foot.at]);
  });

  test('with no way round, the GM can still order it', () => {
    const start = corridor(unit('u', 'blue', [0, 0]), unit('e', 'red', [3, 0]));
    expect(execute(start, march([[6, 0]])).rule).toBe('movement');
    expect(get(play(start, march([[6, 0]], { override: true }), days(2)), 'u').at).toEqual([2, 0]);
  });

  test('waypoints are visited in turn, even on a round trip', () => {
    const ordered = play(
      alone(),
      march([
        [0, 4],
        [0, 2],
      ]),
    );
    expect(get(play(ordered, shifts(1)), 'u')).toMatchObject({
      at: [0, 4],
      march: { via: [[0, 2]] },
    });
    expect(get(play(ordered, shifts(2)), 'u')).toMatchObject({ at: [0, 2], march: null });
  });
});

describe('marches', () => {
  test('hexes moved by hand delay the arrival', () => {
    const arrival = (...commands) => {
      const state = play(alone(), ...commands);
      return arrivalOf(state, state.units);
    };
    expect(arrival(march([[8, 2]]))).toEqual({ date: '2000-07-02', shift: 2 });
    expect(arrival(move([0, 3]), move([0, 2]), march([[8, 2]]))).toEqual({
      date: '2000-07-03',
      shift: 1,
    });
  });

  test('a march with no enemy about ends in the shift that was foretold', () => {
    fc.assert(
      fc.property(anyCampaign, anyHex, fc.boolean(), (crowded, to, roads) => {
        const outcome = execute(
          { ...crowded, units: [get(crowded, 'a')] },
          march([to], { unit: 'a', roads }),
        );
        fc.pre(outcome.status === 'done');
        let [state, last] = [outcome.campaign, null];
        const foretold = arrivalOf(state, state.units);
        while (get(state, 'a').march) [last, state] = [state, play(state, shifts(1))];
        expect({ date: last.date, shift: last.shift, at: get(state, 'a').at }).toEqual({
          ...foretold,
          at: to,
        });
      }),
      runs(40),
    );
  });

  test('marches run side by side: the k-th of n steps falls at k/n', () => {
    // At 3/6 the lorries have gone three hexes and the foot one. At 4/6 the lorries close the gap.
    const start = corridor(
      unit('e', 'red', [6, 0]),
      unit('u', 'blue', [0, 0], { travel: 'motorized' }),
    );
    const after = play(start, march([[6, 0]]), march([[0, 0]], { unit: 'e' }), shifts(1));
    expect([get(after, 'u').at, get(after, 'e').at]).toEqual([
      [4, 0],
      [5, 0],
    ]);
  });

  test.each([
    ['u', 'e'],
    ['e', 'u'],
  ])('a tie for a hex goes to the first in the file, here %s', (...order) => {
    const cards = { u: unit('u', 'blue', [0, 0]), e: unit('e', 'red', [2, 0]) };
    const start = corridor(...order.map((id) => cards[id]));
    const after = play(start, march([[1, 0]]), march([[1, 0]], { unit: 'e' }), shifts(1));
    expect(after.units.map(({ at }) => at[0] === 1)).toEqual([true, false]);
  });

  test('a march halts in contact, reports it once, and goes on when the way clears', () => {
    const halted = play(
      corridor(unit('u', 'blue', [0, 0]), unit('e', 'red', [2, 0])),
      march([[2, 0]]),
      shifts(3),
    );
    expect(get(halted, 'u')).toMatchObject({ at: [1, 0], men: 100, march: { halted: true } });
    expect(entries(halted, 'contact')).toHaveLength(1);
    expect(get(play(halted, { do: 'remove-unit', unit: 'e' }, shifts(1)), 'u').at).toEqual([2, 0]);
  });

  test('a move along the march keeps it; a move off it, or a halt, ends it', () => {
    const ordered = play(alone({}, { roads: [along(2, 0, 8)] }), march([[8, 2]]));
    expect(get(play(ordered, move([1, 2]), shifts(1)), 'u').at).toEqual([2, 2]);
    expect(get(play(ordered, move([0, 4])), 'u').march).toBeNull();
    expect(get(play(ordered, { do: 'halt', unit: 'u' }, shifts(1)), 'u').at).toEqual([0, 2]);
  });
});

describe('towns on the way', () => {
  const start = (owner) =>
    alone({}, { roads: [along(2, 0, 8)], towns: [town('t', owner, [1, 2])] });
  const holder = (owner, ...commands) => getTown(play(start(owner), ...commands), 't').holder;

  test('a hostile town falls to whoever enters, and goes back on a night with no garrison', () => {
    expect(holder('red', move([2, 2]))).toBe('blue');
    expect(holder('red', move([2, 2]), days(1))).toBe('red');
    expect(holder('red', move([1, 2]), days(1))).toBe('blue');
  });

  test('a unit that was placed in one takes it at nightfall', () => {
    const place = { do: 'place', unit: 'u', to: [1, 2] };
    expect([holder('red', place, shifts(1)), holder('red', place, days(1))]).toEqual([
      'red',
      'blue',
    ]);
  });

  test.each(['grey', null])('a town of %s is taken only by order', (owner) => {
    expect(holder(owner, move([1, 2]), days(1))).toBe(owner);
    expect(holder(owner, move([1, 2]), { do: 'take', unit: 'u' }, days(1))).toBe('blue');
  });
});
