import { describe, expect, test } from 'vitest';
import { briefOf } from '../../../src/reports';
import { PARTY } from '../../../src/rules';
import { campaign, days, plain, play, shifts, town, unit } from '../../support/campaigns';
import { BATTLE, MARK, party, rumours, strip } from './support';

const WITNESSED = /^(You saw|You watched|Before your)/;
const ofBattle = (state) =>
  rumours(state).filter(({ sources }) => sources.some(({ entry }) => entry.kind === 'round'));

describe('a rumour', () => {
  const towns = [town('Near', null, [3, 1]), town('Far', null, [14, 1])];
  const heardAt = (col) => ofBattle(play(strip({ towns }), party(col), BATTLE, days(14)))[0];

  test('comes later with distance, at 20 km a day, and no farther than 250 km', () => {
    expect([1, 4, 10, 25, 26].map((col) => heardAt(col)?.date)).toEqual([
      ...['2000-07-01', '2000-07-03', '2000-07-06', '2000-07-14'],
      undefined,
    ]);
  });

  test('loses the units’ names, then who won, then the sides and the place', () => {
    const knows = (col) =>
      [/Raiders/, /Red troops/, /Ford/, /west/].map((word) => word.test(heardAt(col).text));
    expect([1, 4, 10, 25].map(knows)).toEqual([
      [true, false, true, false],
      [false, true, true, false],
      [false, true, true, false],
      [false, false, false, true],
    ]);
    expect(heardAt(10).text).toContain('Blue troops and Red troops');
  });

  test('is told by someone from a place nearer the event, with the truth beside it', () => {
    expect(
      [4, 10, 25].map((col) => /^An? [^:]+ from (\w+): “.+”$/.exec(heardAt(col).text)[1]),
    ).toEqual(['Ford', 'Near', 'Far']);
    expect(heardAt(25).truth).toMatch(/^1 July: .*Raiders.* attacked Ford/);
  });

  test('is heard in the largest town, if there is no party', () => {
    const state = play(
      strip({ towns: [town('City', null, [4, 1], { size: 'A' })] }),
      BATTLE,
      days(2),
    );
    expect(briefOf(state).rumoursTitle).toBe('Rumours in City');
    expect(ofBattle(state)).toMatchObject([{ date: '2000-07-03' }]);
  });

  test('belongs to the brief of the day on which it is heard', () => {
    const state = play(strip(), party(4), BATTLE, MARK, days(2));
    expect([state, play(state, MARK)].map((each) => ofBattle(each).length)).toEqual([1, 0]);
  });

  test('is heard in the middle town of a map from the atlas, however small', () => {
    const towns = [
      town('City', null, [4, 1], { size: 'A' }),
      town('Home', null, [15, 1], { size: 'C' }),
    ];
    const { map, ...rest } = strip({ towns });
    const globe = { at: [15, 1], lat: 50, lon: 9 };
    expect(briefOf({ ...rest, map: { ...map, globe } }).rumoursTitle).toBe('Rumours in Home');
  });

  test('from far off is old news if the month before the session had the like', () => {
    const towns = [
      town('North', 'red', [1, 0]),
      town('Next', 'red', [1, 2]),
      town('South', 'red', [1, 38]),
    ];
    const rise = (id) => ({ do: 'mistreat', town: id, dice: [1] });
    const start = play(
      campaign({ rows: plain(3, 39), towns }),
      { do: 'party', to: [1, 19] },
      rise(towns[0].id),
      days(10),
    );
    const heardAfter = (wait, { id }) =>
      rumours(play(start, days(wait), MARK, rise(id), days(10))).length;
    expect([heardAfter(1, towns[1]), heardAfter(1, towns[2]), heardAfter(31, towns[1])]).toEqual([
      0, 1, 1,
    ]);
  });

  test('of six risings far to the north is told once', () => {
    const north = [0, 1, 2, 3, 4, 5].map((row) => town(`T${row}`, 'red', [1, row]));
    const rise = north.map(({ id }) => ({ do: 'mistreat', town: id, dice: [1] }));
    const start = campaign({ rows: plain(3, 20), towns: north });
    const state = play(start, { do: 'party', to: [1, 19] }, ...rise, days(10));
    expect(rumours(state)).toMatchObject([{ text: expect.stringContaining('north') }]);
  });
});

describe('the party', () => {
  test('is no eyewitness of a battle fought after it left, even in the same shift', () => {
    const witnessed = (...commands) =>
      ofBattle(play(strip(), party(0), ...commands)).map(({ text }) => WITNESSED.test(text));
    expect(witnessed(BATTLE, party(4))).toEqual([true]);
    expect(witnessed(party(4), BATTLE)).toEqual([]);
    expect(witnessed(party(4), shifts(1), BATTLE, days(2))).toEqual([false]);
    expect(witnessed({ do: 'party', via: [[4, 1]] }, shifts(1), BATTLE)).toEqual([]);
  });

  test('gets only the last week’s talk, and no memories, where it is newly placed', () => {
    const placedAfter = (count) => ofBattle(play(strip(), BATTLE, days(count), party(0)));
    expect(placedAfter(7)).toMatchObject([
      { date: '2000-07-08', text: expect.stringMatching(/ from Ford: “/) },
    ]);
    expect(placedAfter(8)).toEqual([]);
  });

  test('keeps what it has heard of a unit that is then hidden, and hears no more of it', () => {
    const hide = { do: 'tell', viewer: PARTY, unit: 'd', how: 'hidden' };
    const before = play(strip(), party(1), BATTLE);
    expect(ofBattle(before)).toHaveLength(1);
    expect(rumours(play(before, hide))).toEqual(rumours(before));
    expect(ofBattle(play(strip(), party(1), hide, BATTLE))).toEqual([]);
  });

  test('has not heard what is still on its way, whatever date is asked for', () => {
    const state = play(strip(), party(10), BATTLE, days(4));
    for (const date of ['2000-07-01', '2000-07-06', '2000-08-01'])
      expect(briefOf(state, { date, entry: 0 }).rumours.page).toEqual([]);
    expect(ofBattle(play(state, days(1)))).toHaveLength(1);
  });

  test('does not hear that a hidden unit has left a town', () => {
    const units = [unit('spy', 'red', [8, 1])];
    const start = play(strip({ towns: [town('Mill', 'blue', [8, 1])], units }), party(8), {
      do: 'tell',
      viewer: PARTY,
      unit: 'spy',
      how: 'hidden',
    });
    const state = play(
      start,
      { do: 'take', unit: 'spy' },
      { do: 'place', unit: 'spy', to: null },
      days(1),
    );
    expect(state.towns[1].holder).toBe('blue');
    expect(rumours(state)).toEqual([]);
  });
});

describe('an event of the GM’s', () => {
  const deed = (rest) => ({
    do: 'schedule',
    event: {
      id: 'e',
      date: '2000-07-01',
      at: [20, 1],
      title: 'A bridge burned',
      notes: 'Ours',
      ...rest,
    },
  });
  const heard = (...commands) =>
    rumours(play(strip({ settings: { supplyDays: 60 } }), ...commands)).map(({ date, text }) => [
      date,
      /A bridge \w+|Ours/.exec(text)?.[0],
    ]);

  test('is news only while it is public, and travels like any other', () => {
    expect(heard(party(24), deed(), days(3))).toEqual([]);
    expect(heard(party(24), deed({ public: true }), days(3))).toEqual([
      ['2000-07-03', 'A bridge burned'],
    ]);
    expect(heard(party(24), deed({ public: true }), days(3), deed())).toEqual([]);
  });

  test('is not news before its day', () => {
    const later = deed({ public: true, date: '2000-07-03' });
    expect(heard(party(20), later, days(1))).toEqual([]);
    expect(heard(party(20), later, days(2))).toEqual([['2000-07-03', 'A bridge burned']]);
  });

  test('can be made public afterwards, and retitled', () => {
    const [published, retitled] = [
      deed({ public: true }),
      deed({ public: true, title: 'A bridge fell' }),
    ];
    expect(heard(party(24), deed(), days(3), MARK, published, retitled)).toEqual([
      ['2000-07-04', 'A bridge fell'],
    ]);
  });

  test('catches up with the party that did it', () => {
    expect(heard(party(20), deed({ public: true }), MARK, party(28), days(4))).toEqual([
      ['2000-07-05', 'A bridge burned'],
    ]);
  });
});
