import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainThrough, hexKey, sameHex, steps } from '../../src/hex';
import { groundOf, previewPlan, routeFor, suggestPlans } from '../../src/rules';
import { offRoadStepsTo } from '../../src/rules/movement/off-road';
import { routesToEach, routeVia } from '../../src/rules/movement/routes';
import { campaign, get, plain, town, unit } from '../support/campaigns';
import { anyCampaign, anyHex, runs } from '../support/random';

const offRoadSteps = ({ map }, hexes) =>
  steps(hexes).filter((step) => !groundOf(map).byRoad(...step)).length;

test('one search finds routes as good as a search for each goal does', () => {
  const goals = fc.array(anyHex, { minLength: 5 });
  fc.assert(
    fc.property(anyCampaign, anyHex, goals, fc.boolean(), (state, from, goals, roads) => {
      const options = { roads, avoid: new Set<number>() };
      const lengths = (routes) => routes.map((route) => route?.length);
      expect(lengths(routesToEach(state, from, goals, options))).toEqual(
        lengths(goals.map((goal) => routeVia(state, from, [goal], options))),
      );
    }),
    runs(30),
  );
});

test('the count of steps off the road is that of a march that keeps to the roads', () => {
  fc.assert(
    fc.property(anyCampaign, anyHex, (state, to) => {
      const { at } = get(state, 'a');
      const route = routeVia(state, at, [to], { roads: true, avoid: new Set() });
      // From open water a unit can step ashore, but no count leads back to it.
      fc.pre(!!route && groundOf(state.map).terrain(at) !== 'water');
      expect(offRoadStepsTo(state.map, to, at)(hexKey(at))).toBe(
        offRoadSteps(state, [at, ...route]),
      );
    }),
    runs(30),
  );
});

test('suggestions are different routes to the goal, and each is the march that its plan gives', () => {
  fc.assert(
    fc.property(anyCampaign, anyHex, (state, to) => {
      const marcher = get(state, 'a');
      const suggested = suggestPlans(state, marcher, to);
      expect(suggested.length > 0).toBe(
        !sameHex(marcher.at, to) && !!routeFor(state, marcher, [to]),
      );
      expect(new Set(suggested.map(({ route }) => String(route))).size).toBe(suggested.length);
      for (const { route, ...plan } of suggested) {
        expect(route.at(-1)).toEqual(to);
        expect(new Set(route.map(hexKey)).size).toBe(route.length);
        expect(previewPlan(state, 'a', plan, route)).toEqual(previewPlan(state, 'a', plan));
      }
    }),
    runs(40),
  );
});

test('of three roads to a town, each is suggested, however many towns lie on the first', () => {
  const grid = { cols: 31, rows: 9, orientation: 'flat', stagger: 'odd' };
  const byRow = (row) =>
    chainThrough(grid, [
      [0, 4],
      [4, row],
      [26, row],
      [30, 4],
    ]);
  const state = campaign({
    rows: plain(31, 9),
    roads: [byRow(4), byRow(1), byRow(7)],
    towns: [
      ...Array.from({ length: 20 }, (_, index) => town(`t${index}`, null, [5 + index, 4])),
      town('north', null, [15, 1]),
      town('south', null, [15, 7]),
    ],
    units: [unit('u', 'blue', [0, 4])],
  });
  const suggested = suggestPlans(state, get(state, 'u'), [30, 4]);
  const rows = suggested.map(({ route }) => route.find(([col]) => col === 15)[1]);
  expect(rows.toSorted()).toEqual([1, 4, 7]);
  for (const { route } of suggested) expect(offRoadSteps(state, [[0, 4], ...route])).toBe(0);
});
