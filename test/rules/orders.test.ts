import { describe, expect, test } from 'vitest';
import { statusOf } from '../../src/reports';
import { distance } from '../../src/hex';
import { execute, groundOf, suggestPlans } from '../../src/rules';
import {
  along,
  campaign,
  days,
  entries,
  FACTIONS,
  get,
  getTown,
  play,
  sample,
  shifts,
  town,
  unit,
} from '../support/campaigns';

function ordered(orders, { card, units = [], towns = [], ...rest } = {}) {
  return campaign({
    roads: [along(4, 0, 13)],
    towns: [town('base', 'blue', [2, 4]), ...towns],
    units: [unit('u', 'blue', [2, 4], { orders, ...card }), ...units],
    ...rest,
  });
}
const war = (count) => days(count, { fight: true });
const weakEnemy = unit('e', 'red', [6, 4], { men: 40, encamped: true });
const strongEnemy = unit('e', 'red', [6, 4], { men: 200, encamped: true });

describe('three plans', () => {
  const plans = [
    { name: 'East', via: [[8, 4]] },
    {
      name: 'Fork north',
      via: [
        [4, 4],
        [4, 0],
      ],
    },
    {
      name: 'Fork south',
      via: [
        [4, 4],
        [4, 8],
      ],
    },
  ];
  const plan = (die, rest) => ({ do: 'plan', unit: 'u', plans, dice: [die], ...rest });

  test.each([1, 2, 3, 4, 5, 6])('a %i picks its plan', (die) => {
    expect(get(play(ordered(null), plan(die)), 'u').march.via).toEqual(
      plans[[0, 0, 1, 1, 2, 2][die - 1]].via,
    );
  });

  test('a report does not tell when a hidden plan ends; a new order brings it out', () => {
    const hidden = play(ordered(null), plan(1, { hidden: true }));
    expect(statusOf(hidden).units[0].arrives).toBeNull();
    expect(
      entries(play(hidden, { do: 'march', unit: 'u', via: [[0, 0]] }), 'plan-revealed'),
    ).toHaveLength(1);
  });

  test('all three must be possible', () => {
    expect(
      execute(ordered(null), plan(1, { plans: plans.with(2, { name: 'Off', via: [[40, 0]] }) }))
        .status,
    ).toBe('refused');
  });

  test('a hidden pick stays out of the journal until the unit’s steps fit no other', () => {
    const hidden = play(ordered(null), plan(5, { hidden: true }), shifts(1));
    expect(entries(hidden)).toMatchObject([{ kind: 'planned', roll: null }]);
    expect(get(hidden, 'u').march.secret.routes).toHaveLength(3);
    expect(entries(play(hidden, shifts(1)), 'plan-revealed')).toMatchObject([
      { roll: { total: 5 } },
    ]);
  });

  test.each([
    [3, 9],
    [25, 11],
    [19, 7],
    [26, 6],
    [25, 9],
    [23, 7],
  ])('the suggested ones are three different ways to [%i, %i]', (...goal) => {
    const start = sample();
    const suggested = suggestPlans(start, get(start, 'SOV-129-02'), goal);
    const routes = suggested.map(
      ({ via, roads }) =>
        get(play(start, { do: 'march', unit: 'SOV-129-02', via, roads }), 'SOV-129-02').march.route,
    );
    expect(new Set(routes.map(String)).size).toBe(3);
    expect(routes.map((route) => route.at(-1))).toEqual([goal, goal, goal]);
  });
});

describe('standing orders', () => {
  test('hold: it stays, and camps before it starves', () => {
    const after = play(ordered({ task: 'hold' }, { card: { at: [9, 8] } }), days(20));
    expect(get(after, 'u')).toMatchObject({ at: [9, 8], encamped: true, mutiny: 12 });
  });

  test('garrison: it goes to its town, takes it, and stays', () => {
    const after = play(
      ordered({ task: 'garrison', post: [9, 4] }, { towns: [town('t', null, [9, 4])] }),
      days(30),
    );
    expect([get(after, 'u').at, getTown(after, 't').holder]).toEqual([[9, 4], 'blue']);
    expect(new Set(entries(after, 'planned')[0].plans).size).toBe(3);
  });

  test('patrol: it goes out again and again, within its range, on three plans and a D6', () => {
    const after = play(ordered({ task: 'patrol', post: [2, 4], range: 3 }), days(90));
    const marches = entries(after, 'ordered');
    expect(marches.length).toBeGreaterThan(2);
    expect(
      Math.max(...marches.map(({ via }) => distance(groundOf(after.map).grid, via[0], [2, 4]))),
    ).toBeLessThanOrEqual(3);
    expect(entries(after, 'planned').map(({ plans }) => new Set(plans).size)).toEqual(
      marches.map(() => 3),
    );
  });

  test('recruit up to strength: with volunteers, and no more than the town can feed', () => {
    expect(
      [150, 900].map(
        (recruitTo) => get(play(ordered({ recruitTo }, { card: { men: 120 } }), days(3)), 'u').men,
      ),
    ).toEqual([150, 400]);
  });

  test('live off the land: it forages on the night it would go hungry, and moves on', () => {
    const start = ordered(
      { forage: true },
      { card: { at: [9, 8], men: 300, supplies: 0.5 }, towns: [], roads: [] },
    );
    expect(get(play(start, days(1)), 'u')).toMatchObject({
      hungry: false,
      supplies: expect.closeTo(0.5 + 200 / 300 - 1),
    });
    expect(get(play(start, days(10)), 'u').at).not.toEqual([9, 8]);
  });

  test('seek winter quarters: it leaves a town that winter will overcrowd, in time', () => {
    const start = (winter) =>
      ordered(
        { winter },
        {
          date: '2000-11-01',
          card: { men: 350 },
          towns: [town('city', 'blue', [9, 4], { size: 'B' })],
        },
      );
    expect([false, true].map((winter) => get(play(start(winter), days(30)), 'u').at)).toEqual([
      [2, 4],
      [9, 4],
    ]);
  });

  test('a forager that a camp would feed makes camp, and spares the land', () => {
    const after = play(
      ordered(
        { winter: true, forage: true },
        { date: '2000-12-02', card: { at: [9, 8], men: 90, supplies: 0 } },
      ),
      days(20),
    );
    expect([entries(after, 'foraged'), get(after, 'u').at]).toEqual([[], [9, 8]]);
  });

  test('a hex that is stripped in the night has no share left for others', () => {
    const camp = { at: [9, 8], men: 150, encamped: true };
    const start = ordered(
      { forage: true },
      {
        card: { ...camp, supplies: 0 },
        units: [unit('v', 'blue', [9, 8], { ...camp, supplies: 0.4 })],
      },
    );
    expect(get(play(start, days(1)), 'v')).toMatchObject({ hungry: true, supplies: 0.4 });
  });

  test('raid: it takes a hostile town and plunders it', () => {
    const after = play(
      ordered({ task: 'raid', forage: true }, { towns: [town('t', 'red', [6, 4])] }),
      days(60),
    );
    expect(entries(after, 'foraged').some((entry) => entry.town?.id === 't')).toBe(true);
  });

  test('attack: only at its odds', () => {
    const battles = (enemy) =>
      entries(
        play(
          ordered({ task: 'attack', odds: '2:1' }, { units: [{ ...enemy, shownTo: ['blue'] }] }),
          war(20),
        ),
        'round',
      );
    expect(battles(weakEnemy)[0].odds.column).toBe('2:1');
    expect(battles(strongEnemy)).toEqual([]);
  });

  test('attack: it leaves a garrison in a town that it has taken', () => {
    const towns = [town('first', 'red', [5, 4]), town('second', 'red', [8, 4])];
    const after = play(
      ordered({ task: 'attack', odds: '1:1', range: 9 }, { card: { men: 400 }, towns }),
      war(120),
    );
    expect(after.towns.map(({ holder }) => holder)).toEqual(['blue', 'blue', 'blue']);
  });

  test('go home', () => {
    const factions = FACTIONS.with(0, { ...FACTIONS[0], home: [12, 4] });
    expect(get(play(ordered({ task: 'home' }, { factions }), days(12)), 'u').at).toEqual([12, 4]);
  });

  test('thwarted by an enemy that it will not attack, it plans again', () => {
    const start = play(
      ordered({ task: 'garrison', post: [12, 4] }, { towns: [town('t', 'blue', [12, 4])] }),
      days(1),
    );
    const blocked = play(
      start,
      { do: 'add-unit', unit: { ...strongEnemy, at: get(start, 'u').march.route[2] } },
      days(14),
    );
    expect([entries(blocked, 'contact').length, get(blocked, 'u').at]).toEqual([1, [12, 4]]);
  });

  test('where the GM has moved it, it stays for a week', () => {
    const moved = play(ordered({ task: 'garrison', post: [2, 4] }), {
      do: 'move',
      unit: 'u',
      to: [4, 4],
    });
    expect([7, 14].map((count) => get(play(moved, days(count)), 'u').at)).toEqual([
      [4, 4],
      [2, 4],
    ]);
  });

  test('its plans never use up the GM’s typed dice', () => {
    expect(execute(ordered({ task: 'patrol' }), days(1, { dice: [3] })).reason).toContain(
      'left over',
    );
  });
});

describe('contacts', () => {
  const marching = play(ordered(null, { units: [strongEnemy] }), {
    do: 'march',
    unit: 'u',
    via: [[6, 4]],
  });

  test('are left for the GM, or fought if he says so', () => {
    expect(
      [days(2), war(2)].map((advance) => entries(play(marching, advance), 'round').length > 0),
    ).toEqual([false, true]);
  });

  test('the GM’s march comes before standing orders: it is kept, and fought at any odds', () => {
    const sent = play(ordered({ odds: '5:1' }, { units: [strongEnemy] }), {
      do: 'march',
      unit: 'u',
      via: [[6, 4]],
    });
    expect(get(play(sent, days(5)), 'u').march).toMatchObject({ halted: true, via: [[6, 4]] });
    expect(entries(play(sent, war(2)), 'round')[0].odds.column).toBe('1:2');
  });

  test('a unit that would attack is reported once', () => {
    const after = play(
      ordered({ odds: '1:1' }, { card: { at: [5, 4] }, units: [weakEnemy] }),
      days(3),
    );
    expect(entries(after, 'contact')).toMatchObject([{ halted: false }]);
  });
});
