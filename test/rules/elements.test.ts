import { expect, test } from 'vitest';
import {
  breakdownAt,
  elementCount,
  elementGroups,
  elementScaleOf,
  execute,
  terrainRating,
} from '../../src/rules';
import { campaign, get, play, town, unit } from '../support/campaigns';

const force = (...cards) =>
  campaign({ units: cards.map((card, index) => unit(`u${index}`, 'red', [0, 0], card)) });
const kinds = (state, id) =>
  elementGroups(state.settings, get(state, id)).map(({ kind, count }) => `${count} ${kind}`);
const scale = (...cards) => {
  const { settings, units } = force(...cards);
  return elementScaleOf(
    settings,
    units.map((each) => [each]),
  );
};

test('with no list, a unit has an element for each 100 men begun and each 5 AFVs begun', () => {
  expect(kinds(force({ men: 201, afvs: 6 }), 'u0')).toEqual(['3 infantry', '2 medium-tank']);
  expect(kinds(force({ men: 200 }), 'u0')).toEqual(['2 infantry']);
});

test('the scale grows until neither side has more than 24', () => {
  expect(scale({ men: 2400 }, { men: 100 })).toEqual({ men: 100, afvs: 5 });
  expect(scale({ men: 2401 }, { men: 100 })).toEqual({ men: 200, afvs: 10 });
  const { settings, units } = force({ men: 10_000_000, afvs: 10_000_000 });
  expect(elementCount(settings, units[0], elementScaleOf(settings, [units]))).toBeLessThanOrEqual(
    24,
  );
});

test('the scale matches listed elements', () => {
  expect(scale({ men: 7000, elements: [{ kind: 'infantry', count: 10 }] }, { men: 1400 })).toEqual({
    men: 700,
    afvs: 35,
  });
});

test('a side of more than 24 units fields them all', () => {
  const { settings, units } = force(...Array(30).fill({ men: 150 }));
  expect(elementScaleOf(settings, [units]).men).toBe(200);
});

test('a split and a merge make and lose no element', () => {
  const start = force({
    men: 400,
    elements: [{ kind: 'infantry', count: 3 }, { kind: 'artillery' }],
  });
  const parted = play(start, { do: 'split', unit: 'u0', men: 200 });
  expect([kinds(parted, 'u0'), kinds(parted, 'u0-1')]).toEqual([
    ['2 infantry'],
    ['1 infantry', '1 artillery'],
  ]);
  expect(kinds(play(parted, { do: 'merge', unit: 'u0-1', into: 'u0' }), 'u0')).toEqual([
    '3 infantry',
    '1 artillery',
  ]);
});

test('a list is refused past its limit', () => {
  const elements = [{ kind: 'infantry', count: 200 }, { kind: 'recon' }];
  expect(execute(force({}), { do: 'list-elements', unit: 'u0', elements }).reason).toMatch(
    /at most 200 elements/,
  );
});

test('woods are 60 wood, 30 open and 10 village, until the GM says otherwise for a hex', () => {
  const start = campaign({ rows: ['www'], towns: [town('t', null, [2, 0], { size: 'A' })] });
  expect(breakdownAt(start, [0, 0])).toEqual({ wood: 60, village: 10, mountain: 0, marsh: 0 });
  expect(breakdownAt(start, [2, 0]).village).toBe(75);
  const edit = (breakdown) => ({ do: 'edit-ground', at: [0, 0], set: { breakdown } });
  const rating = (breakdown) => terrainRating(breakdownAt(play(start, edit(breakdown)), [0, 0]));
  expect([rating({}), rating({ marsh: 50 }), rating({ wood: 40, village: 60 })]).toEqual([0, 2, 4]);
  expect(breakdownAt(play(start, edit({})), [1, 0]).wood).toBe(60);
  expect(play(start, edit({}), edit(null)).map.breakdowns).toEqual([]);
  expect(execute(start, edit({ wood: 60, marsh: 41 })).reason).toMatch(
    /must add up to at most 100/,
  );
});
