import { chainThrough, distance } from '../../src/hex';
import { sortBy } from '../../src/util';
import { campaign, plain, town, unit } from './campaigns';

// With an odd number of columns, a map of flat-topped hexes is its own mirror image.
const GRID = { cols: 25, rows: 15, orientation: 'flat', stagger: 'odd' };
const SIZES = ['A', 'B', 'B', 'B', 'C', 'C', 'C', 'C', 'C', 'C'];
const ARMY = [700, 600, 500, 400, 300];
const mirror = ([col, row]) => [GRID.cols - 1 - col, row];

function westernTowns(seed) {
  let state = seed * 7919;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const hexes = [];
  while (hexes.length < SIZES.length) {
    const hex = [below(11), below(GRID.rows)];
    if (hexes.every((other) => distance(GRID, hex, other) > 2)) hexes.push(hex);
  }
  return hexes;
}

/** Each town has roads to its two nearest neighbours, and three lead across the border. */
function roadsBetween(hexes) {
  const western = hexes.flatMap((from) =>
    sortBy(hexes, (to) => distance(GRID, from, to))
      .slice(1, 3)
      .map((to) => chainThrough(GRID, [from, to])),
  );
  const toBorder = sortBy(hexes, ([col]) => -col)
    .slice(0, 3)
    .map((from) => chainThrough(GRID, [from, [12, from[1]]]));
  return [...western, ...toBorder].flatMap((road) => [road, road.map(mirror)]);
}

/**
 * Blue in the west and Red in the east, with the same ground and the same army. The factions in
 * `staffs` aim to conquer. Any other has the standing orders that a careful GM would give.
 */
export function mirroredWar(seed, staffs) {
  const west = westernTowns(seed);
  const sides = Object.entries({ blue: west, red: west.map(mirror) });
  const armyOf = ([side, hexes]) => {
    const ordered = (orders) => (staffs.includes(side) ? null : orders);
    const field = ARMY.map((men, index) => {
      const post = hexes[index];
      const orders = { task: 'attack', post, range: 30, odds: '3:2', recruitTo: men };
      return unit(`${side} ${index + 1}`, side, post, {
        men,
        travel: index % 2 ? 'motorized' : 'foot',
        orders: ordered({ ...orders, forage: true, winter: true }),
      });
    });
    const militia = hexes.slice(-2).map((post, index) =>
      unit(`${side} militia ${index + 1}`, side, post, {
        morale: 3,
        orders: ordered({ task: 'garrison', post, recruitTo: 100 }),
      }),
    );
    return [...field, ...militia];
  };
  return campaign({
    seed,
    rows: plain(GRID.cols, GRID.rows),
    roads: roadsBetween(west),
    factions: sides.map(([id], index) => ({
      id,
      enemies: index ? [] : ['red'],
      aim: staffs.includes(id) ? { goal: 'conquer' } : null,
    })),
    towns: sides.flatMap(([side, hexes]) =>
      hexes.map((at, index) => town(`${side} town ${index}`, side, at, { size: SIZES[index] })),
    ),
    units: sides.flatMap(armyOf),
  });
}
