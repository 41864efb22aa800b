import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  centreOf,
  cheapestPath,
  distanceFromLine,
  HEX_RADIUS,
  hexKey,
  sameHex,
  steps,
} from '../../src/hex';
import { groundOf } from '../../src/rules';
import { exitsIn } from '../../src/rules/movement/medium';
import { stepCost } from '../../src/rules/movement/pace';
import { routeVia } from '../../src/rules/movement/routes';
import { sum } from '../../src/util';
import { anyCampaign, anyHex, anyLayout, runs } from '../support/random';

const anyMarch = fc.record({
  from: anyHex,
  to: anyHex,
  held: fc.array(anyHex, { maxLength: 6 }),
  medium: fc.constantFrom('land', 'land', 'land', 'water', 'air'),
  roads: fc.boolean(),
  terrainCosts: fc.boolean(),
});

/** What the rules make of a step: its movement, and how much a route would rather not take it. */
function weightOfStep(state, { medium, roads, to: goal }) {
  const [{ byRoad, terrain }, cost] = [groundOf(state.map), stepCost(state, medium)];
  return (from, to) => {
    const isOffRoad = medium === 'land' && !byRoad(from, to);
    const isPassedPort = medium === 'water' && terrain(to) !== 'water' && !sameHex(to, goal);
    return cost(from, to) + (isOffRoad ? (roads ? 1e4 : 1e-5) : 0) + (isPassedPort ? 1e3 : 0);
  };
}

function expectBestRoute(start, march) {
  const { from, to, held, medium, roads, terrainCosts } = march;
  const house = { ...start.settings.house, terrainCosts };
  const state = { ...start, settings: { ...start.settings, house } };
  const avoid = new Set(held.map(hexKey));
  const next = (hex) =>
    exitsIn(state, medium)(hex).filter((each) => !avoid.has(hexKey(each)) || sameHex(each, to));
  const cost = weightOfStep(state, march);
  const best = cheapestPath({ from, next, cost, isGoal: (hex) => sameHex(hex, to) });

  const route = routeVia(state, from, [to], { medium, roads, avoid });
  if (!best) return expect(route).toBeNull();
  const hexes = [from, ...route];
  expect(hexes.at(-1)).toEqual(to);
  for (const [a, b] of steps(hexes)) expect(next(a)).toContainEqual(b);
  const total = (path) => sum(steps(path), (step) => cost(...step));
  expect(total(hexes)).toBeCloseTo(total(best), 7);
}

test('each of several routes on a map is as good as the best that a plain search finds', () => {
  fc.assert(
    fc.property(anyCampaign, fc.array(anyMarch, { minLength: 8 }), (state, marches) => {
      for (const march of marches) expectBestRoute(state, march);
    }),
    runs(60),
  );
});

test('a hex’s distance from a line is what its pixels show', () => {
  fc.assert(
    fc.property(anyLayout, anyHex, anyHex, anyHex, (layout, from, to, hex) => {
      fc.pre(!sameHex(from, to));
      const [a, b, c] = [from, to, hex].map((each) => centreOf(layout, each));
      const area = Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
      const pixels = area / Math.hypot(b.x - a.x, b.y - a.y);
      expect(distanceFromLine(layout, from, to)(hexKey(hex))).toBeCloseTo(pixels / HEX_RADIUS);
    }),
    runs(100),
  );
});
