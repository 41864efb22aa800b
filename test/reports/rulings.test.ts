import { expect, test } from 'vitest';
import { digestOf } from '../../src/reports';
import { newsText } from '../../src/reports/news';
import { newsAt, viewFor } from '../../src/rules';
import { campaign, days, play, shifts, town, unit } from '../support/campaigns';

const ATTACKS = { name: 'Guards', orders: { task: 'hold', odds: '1:1' } };
const facing = (men, raiders, rest) =>
  campaign({
    towns: [town('Mill', 'red', [5, 4])],
    units: [
      unit('a', 'blue', [4, 4], { men, ...ATTACKS }),
      unit('d', 'red', [5, 4], { name: 'Raiders', ...raiders }),
    ],
    ...rest,
  });
const fight = (...dice) => shifts(1, { fight: true, dice });

function told(before, ...commands) {
  const after = play(before, ...commands);
  return {
    digest: digestOf(before, after)[0].lines.map(({ text }) => text),
    news: newsAt(after, [5, 4], before.date, after.date).map((news) => newsText(after, news)),
  };
}

test('a surrender is told once, and not as a fight', () => {
  expect(told(facing(500), fight(6))).toEqual({
    digest: ['Raiders surrenders to Guards at Mill: 100 prisoners.'],
    news: ['Raiders surrendered to Guards at Mill.'],
  });
});

test('slipping away is told, unless it fails', () => {
  expect(told(facing(300), fight(1))).toEqual({
    digest: ['Raiders slips away from Guards at Mill.'],
    news: ['Raiders slipped away from Guards at Mill.'],
  });
  expect(JSON.stringify(told(facing(300), fight(6)))).not.toContain('slip');
});

test('a town that comes over, and a rising that goes home, are told', () => {
  const towns = [town('Mill', 'red', [5, 4], { holder: 'blue', occupiedSince: '1999-07-01' })];
  expect(told(campaign({ towns, units: [unit('a', 'blue', [5, 4])] }), days(1))).toEqual({
    digest: ['The people of Mill come over to Blue.'],
    news: ['The people of Mill have made their peace with Blue.'],
  });
  const risen = play(
    campaign({ towns: [town('Mill', 'red', [5, 4])] }),
    { do: 'mistreat', town: 'Mill', dice: [1] },
    days(1),
  );
  expect(told(risen, days(14))).toEqual({
    digest: ['Mill is free and quiet: 200 men of Mill Rising go home.'],
    news: ['The men who rose at Mill went back to their homes.'],
  });
});

test('the GM’s plot is in neither the news nor a side’s view', () => {
  const events = [
    {
      id: 'e',
      date: '2000-07-02',
      title: 'Secret',
      at: [5, 4],
      commands: [{ do: 'halt', unit: 'x' }],
    },
  ];
  const start = facing(150, { guarded: true }, { events });
  const { digest, news } = told(start, days(1, { fight: true }));
  expect([digest.length, news]).toEqual([3, []]);
  expect(JSON.stringify(viewFor(play(start, days(1)), 'red'))).not.toMatch(/guarded|Secret/);
});

test('a side keeps no contact with a unit that has surrendered to it', () => {
  expect(viewFor(play(facing(500), fight(6)), 'blue').contacts).toEqual([]);
});
