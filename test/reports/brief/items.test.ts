import { describe, expect, test } from 'vitest';
import { readCampaign, writeCampaign } from '../../../src/files';
import { briefMarkdown, briefOf, comingOf, datesText, playersBrief } from '../../../src/reports';
import { briefPage } from '../../../src/reports/pages/brief';
import { sideName } from '../../../src/reports/brief/side-names';
import { execute } from '../../../src/rules';
import { bytes, campaign, days, plain, play, town, unit } from '../../support/campaigns';
import { BATTLE, items, MARK, party, rumours, strip, texts } from './support';

const march = (id, to) => ({ do: 'march', unit: id, via: [to] });
const place = (id, to) => ({ do: 'place', unit: id, to });
const take = (id) => ({ do: 'take', unit: id });

/** A Red town in every third hex from 3, each with a Blue company in it that has yet to take it. */
function row(count, card = {}) {
  const cols = Array.from({ length: count }, (_, index) => 3 * index + 3);
  const start = campaign({
    rows: plain(40, 3),
    towns: cols.map((col) => town(`Town${col}`, 'red', [col, 1], card[col]?.town)),
    units: cols.map((col) => unit(`u${col}`, 'blue', [col, 1], card[col]?.unit)),
  });
  return play(start, ...cols.map((col) => take(`u${col}`)));
}
const columns = (state) => briefOf(state).items.page.map(({ at }) => at[0]);

describe('an episode', () => {
  test('joins the march, the battle, the retreat and the capture', () => {
    const start = campaign({
      towns: [town('Base', 'blue', [0, 2]), town('Mill', 'red', [6, 2])],
      units: [
        unit('a', 'blue', [0, 2], { name: 'Guards', men: 212 }),
        unit('d', 'red', [6, 2], { morale: 3 }),
      ],
    });
    const fought = play(start, march('a', [5, 2]), days(2), {
      do: 'battle',
      attackers: ['a'],
      defenders: ['d'],
      dice: [8],
    });
    const { page } = briefOf(play(fought, { do: 'move', unit: 'a', to: [6, 2] })).items;
    expect(page).toMatchObject([{ at: [6, 2], date: '2000-07-03' }]);
    expect(page[0].text).toMatch(
      /^The Blue Guards \(212 men\) marched from Base, [a-z ]+ 100 Red troops at Mill and took the town\. The defenders (fell back|retreated|fled) \w+.* \d+ men/,
    );
    expect(page[0].sources.map(({ entry }) => entry.kind)).toEqual(
      expect.arrayContaining(['round', 'withdrew', 'battle-ended', 'town-taken']),
    );
  });

  test('says who beat whom, when the attack fails', () => {
    expect(items(play(strip(), BATTLE))).toEqual([
      expect.stringMatching(/^The Red Raiders \(100 men\) attacked Ford, but 140 Blue troops /),
    ]);
  });

  test('holds every change of hands of one town, however far apart', () => {
    const start = campaign({
      towns: [town('Mill', 'red', [5, 4]), town('Home', 'blue', [0, 0])],
      units: [unit('a', 'blue', [5, 4]), unit('d', 'red', null)],
      settings: { supplyDays: 60 },
    });
    const swap = (comes, goes) => [days(10), place(goes, null), place(comes, [5, 4]), take(comes)];
    const thrice = play(start, take('a'), ...swap('d', 'a'), ...swap('a', 'd'));
    const about = (state) => items(state).filter((text) => /Mill/.test(text));
    expect(about(thrice)).toEqual([expect.stringMatching(/On 11 July .* retook .* on 21 July/)]);
    expect(about(play(thrice, ...swap('d', 'a')))).toEqual([
      expect.stringMatching(/Mill.* changed hands four times.* Red troops/),
    ]);
  });

  test('holds the towns that one unit takes in a row', () => {
    const towns = ['Ash', 'Elm', 'Oak'].map((name, index) => town(name, 'red', [index + 1, 0]));
    const start = campaign({ towns, units: [unit('a', 'blue', [0, 0], { name: 'Guards' })] });
    expect(items(play(start, march('a', [3, 0]), days(1)))).toEqual([
      'The Blue Guards (100 men) took Ash, Elm and Oak from Red troops, but did not hold Ash and Elm.',
    ]);
  });

  test('counts a crowd of units, and names only the guarded one', () => {
    const crowd = ['b', 'c', 'e', 'f'].map((id) =>
      unit(id, 'red', [1, 1], { name: `Unit ${id}`, men: 1000, guarded: id === 'e' }),
    );
    const attack = { do: 'battle', attackers: ['b', 'c', 'e', 'f'], defenders: ['d'] };
    expect(items(play(strip({ units: crowd }), attack))[0]).toMatch(
      /^Some 4,000 Red troops \(Unit e among them\) \w+( out)? the Blue Guards \(137 men\) at Ford\.$/,
    );
  });
});

describe('the page', () => {
  test('holds the seven nearest the party, and folds the rest away', () => {
    const state = play(row(9), party(29));
    expect(columns(state)).toEqual([27, 24, 21, 18, 15, 12, 9]);
    expect(briefOf(state).items.rest).toHaveLength(2);
  });

  test('spends two lines on marches, and folds the rest away', () => {
    const cols = [3, 10, 17, 24];
    const start = campaign({
      rows: plain(30, 3),
      units: cols.map((col) => unit(`u${col}`, 'blue', [col, 1])),
    });
    const marches = cols.map((col) => march(`u${col}`, [col + 2, 1]));
    const { page, rest } = briefOf(play(start, party(29), ...marches, days(1))).items;
    expect([page, rest].map((lines) => lines.map(({ at }) => at[0]))).toEqual([
      [26, 19],
      [12, 5],
    ]);
  });

  test('goes by size and by guarded units, if there is no party', () => {
    const state = row(9, { 6: { town: { size: 'A' } }, 3: { unit: { guarded: true } } });
    expect(columns(state).slice(0, 2)).toEqual([3, 6]);
  });

  test('opens with the end of a guarded unit, though it is far off and no longer on the map', () => {
    const doomed = [
      unit('host', 'blue', [39, 1], { name: 'Hosts', men: 20, guarded: true }),
      unit('horde', 'red', [38, 1], { men: 2000 }),
    ].map((card) => ({ do: 'add-unit', unit: card }));
    const attack = { do: 'battle', attackers: ['horde'], defenders: ['host'] };
    expect(items(play(row(9), party(0), ...doomed, attack))[0]).toMatch(/Hosts \(20 men\)/);
  });

  test('says how things stand, even when nothing has happened', () => {
    const start = strip({ towns: [town('Mill', 'red', [9, 1])] });
    expect(briefOf(play(start, party(9), MARK)).situation).toBe(
      'The party is at Mill. Nearest troops: the Red Raiders (100 men), 80 km west. Towns held: Blue 1 and Red 1.',
    );
  });

  test('keeps names as text, in Markdown and in print', () => {
    const state = play(strip(), { do: 'edit-unit', unit: 'a', set: { name: '*<R>*' } }, BATTLE);
    const parts = [state, briefOf(state), comingOf(state, [])];
    expect(briefMarkdown(...parts)).toContain('\\*\\<R\\>\\*');
    expect(briefPage(...parts)).toContain('*&#60;R&#62;*');
  });
});

describe('the session mark', () => {
  test('starts the brief afresh, even within a shift', () => {
    expect(items(play(strip(), BATTLE, MARK))).toEqual([]);
    expect(items(play(strip(), MARK, BATTLE))).toHaveLength(1);
  });

  test('can be put on an earlier day, but not on a later one', () => {
    const state = play(row(1), days(2), MARK);
    expect(items(play(state, { ...MARK, date: '2000-07-01' }))[0]).toContain('Town3');
    expect(execute(state, { ...MARK, date: '2000-07-04' })).toMatchObject({ status: 'refused' });
  });
});

describe('the GM’s edits', () => {
  const start = play(row(9), party(29));
  const keyAt = (col) => {
    const { page, rest } = briefOf(start).items;
    return [...page, ...rest].find(({ at }) => at[0] === col).key;
  };
  const edit = (col, set) => ({ do: 'edit-brief', key: keyAt(col), set });
  const add = (section, text) => ({ do: 'add-to-brief', section, text });
  const edited = play(
    start,
    edit(27, { struck: true }),
    edit(24, { text: 'My words.' }),
    edit(3, { pinned: true }),
    add('items', 'My line.'),
  );

  test('outlast time, an export, a new date and a larger map', () => {
    const later = play(
      readCampaign(bytes(writeCampaign(play(edited, days(1))))).campaign,
      { do: 'edit-campaign', set: { date: '1990-01-05' } },
      { do: 'resize-map', west: 2 },
    );
    for (const state of [edited, later]) {
      expect(items(state)).toHaveLength(7);
      expect(items(state).slice(0, 2)).toEqual([expect.stringMatching(/Town3\b/), 'My line.']);
      expect(items(state)).toContain('My words.');
      expect(items(state).join()).not.toMatch(/took Town27|lost Town27/);
    }
  });

  test('never hide what happens at the same place later', () => {
    const lost = play(edited, place('u27', null), days(1));
    expect(items(lost)).toContain('Town27, left without a garrison, went back to Red troops.');
  });

  test('end with the session, unless the line is pinned', () => {
    expect(columns(play(edited, MARK))).toEqual([3]);
  });

  test('can each be taken back, which leaves nothing in the file', () => {
    const restored = play(
      edited,
      edit(27, { struck: false }),
      edit(24, { text: null }),
      edit(3, { pinned: false }),
      { do: 'edit-brief', key: 'added:1', set: { text: null } },
    );
    expect(restored.brief.edits).toEqual([]);
    expect(execute(restored, { do: 'edit-brief', key: 'added:1', set: {} }).status).toBe('refused');
  });

  test('reach the players only in the rumours, and without the truth', () => {
    const [first, second] = rumours(play(edited, days(5)));
    const state = play(
      edited,
      days(5),
      { do: 'edit-brief', key: first.key, set: { struck: true } },
      { do: 'edit-brief', key: second.key, set: { text: 'Reworded.' } },
      add('rumours', 'Wolves!'),
    );
    const theirs = playersBrief(state, briefOf(state));
    const said = texts({ page: theirs.rumours });
    expect(said).toEqual(expect.arrayContaining(['Reworded.', 'Wolves!']));
    expect(said).not.toContain(first.text);
    expect(JSON.stringify(theirs)).not.toMatch(/My words|My line|truth/i);
  });
});

test.each([
  ['Poznań Republic', 'the Poznań Republic', '600 men of the Republic'],
  ['Duchy of Erfurt', 'the Duchy of Erfurt', '600 men of the Duchy'],
  ['Soviet', 'Soviet troops', '600 Soviet troops'],
  ['Germany', 'Germany', '600 men of Germany'],
  ['The Saxons', 'the Saxons', '600 Saxons'],
  ['West', 'the West', '600 men of the West'],
])('a faction called %s is spoken of as %s', (name, full, counted) => {
  const state = campaign({ factions: [{ id: 'f', name }] });
  expect(sideName(state, 'f', 'full').name).toBe(full);
  expect(sideName(state, 'f', 'short').counted('600')).toBe(counted);
});

test('a span of days is shortened only within one month of one year', () => {
  const months = ['Fall', 'Frost Fall'].map((name) => ({ name, days: 5 }));
  const own = play(campaign(), { do: 'set-calendar', months, today: '3 Fall 412' });
  const until = (state, date) => datesText(state, { began: '2000-07-01', date });
  expect(until(own, '2000-07-03')).toBe('3–5 Fall');
  expect(until(own, '2000-07-05')).toBe('3 Fall–2 Frost Fall');
  expect(until(campaign(), '2001-07-05')).toBe('1 July 2000–5 July 2001');
});
