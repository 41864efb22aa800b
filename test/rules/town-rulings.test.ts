import { describe, expect, test } from 'vitest';
import { relationOf } from '../../src/rules';
import {
  along,
  campaign,
  days,
  entries,
  FACTIONS,
  get,
  getTown,
  play,
  town,
  unit,
} from '../support/campaigns';

const off = (ruling) => ({ settings: { rulings: { [ruling]: false } } });
const to = (date) => ({ do: 'advance', to: date });
const mistreat = (id, ...dice) => ({ do: 'mistreat', town: id, dice });
const setTown = (set) => ({ do: 'edit-town', town: 't', set });
const removeLast = (state) => play(state, { do: 'remove-unit', unit: state.units.at(-1).id });
const theTown = (state) => getTown(state, 't');
const free = (rest) => campaign({ towns: [town('t', 'blue', [2, 2])], ...rest });
/** Red's town, held by a full garrison of Blue's. */
const occupied = (rest) =>
  campaign({
    towns: [town('t', 'red', [2, 2], { holder: 'blue' })],
    units: [unit('u', 'blue', [2, 2])],
    ...rest,
  });

describe('a town that has risen', () => {
  const checksOn = (date, rest) => {
    const crushed = play(
      removeLast(play(free(rest), mistreat('t', 1))),
      setTown({ illTreated: false }),
    );
    return entries(play(crushed, to(date), mistreat('t')), 'unrest').length - 1;
  };

  test('makes no check for 12 months, though its rebels are gone', () => {
    expect([checksOn('2001-06-30'), checksOn('2001-07-01')]).toEqual([0, 1]);
  });

  test('checks sooner if the number is lowered, or the ruling is off', () => {
    expect(checksOn('2000-08-01', { settings: { risingPauseMonths: 1 } })).toBe(1);
    expect(checksOn('2000-07-02', off('risingPause'))).toBe(1);
  });
});

describe('a rising', () => {
  // It takes its empty town on the night of 1 July, so the 14th quiet night is that of 14 July.
  const risen = (rest) => play(free(rest), mistreat('t', 1));
  const menAfter = (state, ...commands) =>
    play(state, ...commands).units.find((each) => each.roseIn).men;

  test('sends home all but a garrison after 14 quiet days', () => {
    expect([menAfter(risen(), days(13)), menAfter(risen(), days(14))]).toEqual([300, 100]);
    expect(menAfter(risen(off('risingsGoHome')), days(20))).toBe(300);
  });

  test('counts again from the day that an enemy marched past', () => {
    const start = risen({ units: [unit('e', 'blue', [0, 3], { travel: 'motorized' })] });
    const pass = {
      do: 'march',
      unit: 'e',
      via: [
        [2, 3],
        [6, 3],
      ],
    };
    const seen = play(start, days(5), pass, days(1));
    expect([menAfter(seen, days(13)), menAfter(seen, days(14))]).toEqual([300, 100]);
  });

  test('stays under arms while the town is not free', () => {
    expect(menAfter(play(occupied(), mistreat('t', 1)), days(20))).toBe(300);
  });

  test('keeps the men that it recruits afterwards', () => {
    const quiet = play(risen(), days(14));
    expect(menAfter(quiet, { do: 'recruit', unit: quiet.units[0].id, men: 50 }, days(20))).toBe(
      150,
    );
  });

  const POLISH =
    /^(Adam|Bogdan|Henryk|Jacek|Jerzy|Krzysztof|Leszek|Marek|Paweł|Piotr|Tadeusz|Witold) /;
  const speaking = (styles) =>
    FACTIONS.map((each) => ({ ...each, names: styles[each.id] ?? null }));
  const leader = (parts) => play(campaign(parts), mistreat('t', 1)).units.at(-1).commander.name;

  test('has a leader from the town’s people, and not from the army that they side with', () => {
    const towns = [
      town('t', 'blue', [2, 2], { name: 'Sieradz' }),
      town('l', null, [5, 2], { name: 'Łask' }),
    ];
    const parts = { towns, factions: speaking({ blue: 'russian' }) };
    expect(leader(parts)).toMatch(POLISH);
    expect(leader({ ...parts, ...off('localLeaders') })).not.toMatch(POLISH);
  });

  test('in nobody’s town has a leader named like its neighbours, and not like its occupier', () => {
    const towns = [town('t', null, [2, 2], { holder: 'red' }), town('n', 'blue', [5, 2])];
    expect(leader({ towns, factions: speaking({ blue: 'polish', red: 'russian' }) })).toMatch(
      POLISH,
    );
  });
});

describe('rebels', () => {
  const towns = [town('t', 'blue', [2, 2]), town('r', 'red', [6, 2]), town('g', 'grey', [10, 2])];

  test('are one faction, hostile to each holder that a town has risen against', () => {
    const after = play(campaign({ towns }), mistreat('t', 1), mistreat('r', 1));
    expect(after.factions.slice(FACTIONS.length).map(({ name }) => name)).toEqual(['Rebels']);
    expect(FACTIONS.map(({ id }) => relationOf(after, 'rebels', id))).toEqual([
      'hostile',
      'hostile',
      'hostile',
      'neutral',
    ]);
  });

  test('have no rebels against them', () => {
    const factions = [...FACTIONS, { id: 'rebels', rebels: true }];
    const held = campaign({ factions, towns: [town('t', null, [2, 2], { holder: 'rebels' })] });
    expect(entries(play(held, mistreat('t')), 'unrest')).toEqual([]);
  });

  test('are not the GM’s own faction of that name, nor one that he has allied to the holder', () => {
    for (const other of [{ id: 'rebels' }, { id: 'rebels', rebels: true, allies: ['blue'] }]) {
      const after = play(campaign({ towns, factions: [...FACTIONS, other] }), mistreat('t', 1));
      expect(after.units[0].faction).not.toBe('rebels');
      expect(relationOf(after, after.units[0].faction, 'blue')).toBe('hostile');
    }
  });
});

describe('ill treatment', () => {
  const onEach = (state, ...dates) =>
    dates.map((date) => theTown(play(state, to(date))).illTreated);
  const forage = { do: 'forage', unit: 'u' };
  const garrisoned = (rest) => free({ units: [unit('u', 'blue', [2, 2])], ...rest });

  test('lapses 3 months after the last time', () => {
    const once = play(garrisoned(), mistreat('t', 6));
    expect(onEach(once, '2000-09-30', '2000-10-01')).toEqual([true, false]);
    expect(onEach(play(once, to('2000-08-01'), forage), '2000-10-31', '2000-11-01')).toEqual([
      true,
      false,
    ]);
  });

  test('lasts if it was set on the card, even after foraging, or if the ruling is off', () => {
    const set = play(garrisoned(), mistreat('t', 6), setTown({ illTreated: true }), forage);
    expect(onEach(set, '2000-11-01')).toEqual([true]);
    expect(onEach(play(free(off('illTreatmentLapses')), mistreat('t', 6)), '2000-11-01')).toEqual([
      true,
    ]);
  });
});

describe('an occupied town', () => {
  const owners = (state, ...dates) => dates.map((date) => theTown(play(state, to(date))).owner);

  test('comes over on the night that ends 12 months', () => {
    expect(owners(occupied(), '2001-07-01', '2001-07-02')).toEqual(['red', 'blue']);
    expect(owners(occupied(off('comingOver')), '2001-07-02')).toEqual(['red']);
  });

  const short = () => play(occupied({ settings: { comeOverMonths: 1 } }), to('2000-07-10'));

  test('counts again from a revolt', () => {
    expect(owners(removeLast(play(short(), mistreat('t', 1))), '2000-08-10', '2000-08-11')).toEqual(
      ['red', 'blue'],
    );
  });

  test('counts again if it was lost, even for a shift', () => {
    const move = (id, at) => ({ do: 'move', unit: id, to: at });
    const raider = { do: 'add-unit', unit: unit('e', 'red', [2, 1]) };
    const lost = removeLast(play(short(), raider, move('u', [2, 3]), move('e', [2, 2])));
    expect(owners(play(lost, move('u', [2, 2])), '2000-08-10', '2000-08-11')).toEqual([
      'red',
      'blue',
    ]);
  });
});

describe('a hostile town', () => {
  const marching = (at, march, rest) =>
    campaign({
      towns: [town('t', 'red', [at, 2])],
      units: [
        unit('u', 'blue', [0, 2], { march: { via: [[8, 2]], route: along(2, 1, 8), ...march } }),
      ],
      ...rest,
    });
  const captures = (state) => entries(play(state, days(1)), 'town-taken').length;

  test.each([
    ['on its way', 1],
    ['where it spends the night', 4],
  ])('%s falls to a unit on its own march only if it means to take it', (_, at) => {
    expect(captures(marching(at, { own: true }))).toBe(0);
    expect(captures(marching(at, { own: true, takes: ['t'] }))).toBe(1);
    expect(captures(marching(at, { own: false }))).toBe(1);
    expect(captures(marching(at, { own: true }, off('passingThrough')))).toBe(1);
    expect(captures(marching(at, { own: false }, off('takenOnEntry')))).toBe(0);
  });

  test('falls to a unit that the GM moves along its own march', () => {
    expect(
      theTown(play(marching(1, { own: true }), { do: 'move', unit: 'u', to: [1, 2] })).holder,
    ).toBe('blue');
  });

  test('does not fall to a unit that withdraws into it', () => {
    const withdrawn = (rest) =>
      play(
        campaign({
          towns: [town('t', 'blue', [5, 2])],
          units: [unit('a', 'blue', [3, 2]), unit('d', 'red', [4, 2])],
          ...rest,
        }),
        {
          do: 'battle',
          attackers: ['a'],
          defenders: ['d'],
          result: { losses: { d: 10 }, defender: 'fall back' },
          withdraw: [{ unit: 'd', to: [5, 2] }],
        },
      );
    expect([get(withdrawn(), 'd').at, theTown(withdrawn()).holder]).toEqual([[5, 2], 'blue']);
    expect(theTown(withdrawn(off('passingThrough'))).holder).toBe('red');
  });
});
