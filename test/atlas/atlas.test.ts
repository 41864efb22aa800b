import { readdirSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findPlaces, readAngle, readCoordinates } from '../../src/atlas';
import {
  allHexes,
  distance,
  hexAt,
  hexesWithinCost,
  neighbours,
  projectionOf,
} from '../../src/hex';
import { coordinatesOf, groundOf } from '../../src/rules';
import { kmBetween, mapRound, volume } from '../support/atlas';
import { open, play } from '../support/campaigns';

const hexOf = ({ map }, lat, lon) =>
  hexAt(map, projectionOf(map, map.km, map.globe).toMap({ lat, lon }));
const terrainAt = (state, lat, lon) => groundOf(state.map).terrain(hexOf(state, lat, lon));
const named = (state, name) => state.towns.find((town) => town.name === name);

const LAYOUTS = ['flat', 'pointy'].flatMap((orientation) =>
  ['odd', 'even'].map((stagger) => ({ orientation, stagger })),
);

describe.each(LAYOUTS)('southern Poland, in $orientation and $stagger hexes', async (layout) => {
  const poland = await mapRound(50.061, 19.937, layout);
  const { grid, links, byRoad } = groundOf(poland.map);

  test('it opens as a campaign, named for its middle', () => {
    expect(open(poland)).toEqual(poland);
    expect([poland.name, named(poland, 'Kraków').at]).toEqual(['Kraków', [20, 15]]);
  });

  test('towns are classed by their people, and lie in their true hexes', () => {
    expect(['Kraków', 'Tarnów', 'Nowy Targ'].map((name) => named(poland, name)?.size)).toEqual([
      'A',
      'B',
      'C',
    ]);
    expect(
      kmBetween(coordinatesOf(poland.map, named(poland, 'Tarnów').at), {
        lat: 50.014,
        lon: 20.987,
      }),
    ).toBeLessThan(10 / Math.sqrt(3));
  });

  test('the Tatras are mountains, the Beskids hills, and the Vistula runs by Kraków', () => {
    expect([terrainAt(poland, 49.18, 20.09), terrainAt(poland, 49.5, 21.1)]).toEqual([
      'mountains',
      'hills',
    ]);
    expect(poland.map.rivers.flat().some((hex) => distance(grid, hex, [20, 15]) <= 1)).toBe(true);
    expect(poland.map.labels.map(({ text }) => text)).toContain('Vistula');
  });

  test('a road leads from Kraków to every town, and a railway to Tarnów', () => {
    const byRoadFrom = hexesWithinCost([20, 15], Infinity, (hex) =>
      links(hex).filter((to) => byRoad(hex, to)),
    ).map(String);
    expect(
      poland.towns.filter(({ at }) => !byRoadFrom.includes(String(at))).map(({ name }) => name),
    ).toEqual(['Kraków']);
    const rails = groundOf({ ...poland.map, roads: [] });
    expect(hexesWithinCost([20, 15], Infinity, rails.links)).toContainEqual(
      named(poland, 'Tarnów').at,
    );
  });

  test('no two towns are neighbours', () => {
    const gaps = poland.towns.flatMap((a) =>
      poland.towns.filter((b) => b !== a).map((b) => distance(grid, a.at, b.at)),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(2);
  });
});

test('a town goes before its own suburb, and no name comes twice', async () => {
  const names = (await mapRound(39.831, -77.231, { rows: 26 })).towns.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['Gettysburg', 'Hagerstown', 'York', 'Harrisburg']));
  expect(names).toEqual([...new Set(names)]);
});

test('fewer towns are still the largest', async () => {
  const [few, many] = await Promise.all(
    ['few', 'many'].map((towns) => mapRound(50.061, 19.937, { towns })),
  );
  expect(few.towns.length).toBeLessThan(many.towns.length / 2);
  expect(few.towns.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Kraków', 'Katowice', 'Kielce']),
  );
});

test('a map that grows keeps every town on its roads', async () => {
  let poland = await mapRound(50.061, 19.937, { cols: 30, rows: 20 });
  for (const [cols, rows] of [
    [36, 26],
    [42, 32],
  ]) {
    const { map, towns } = await mapRound(50.061, 19.937, {
      cols,
      rows,
      stagger: cols === 36 ? 'even' : 'odd',
    });
    poland = play(poland, {
      do: 'resize-map',
      north: 3,
      south: 3,
      east: 3,
      west: 3,
      ground: { map, towns },
    });
    const reached = hexesWithinCost(
      named(poland, 'Kraków').at,
      Infinity,
      groundOf(poland.map).links,
    ).map(String);
    expect(
      poland.towns.filter(({ at }) => !reached.includes(String(at))).map(({ name }) => name),
    ).toEqual(['Kraków']);
  }
});

test('lakes are water, the taiga is wooded, and a high plateau is no mountain', async () => {
  const maps = await Promise.all([mapRound(53.5, 108.2), mapRound(60, 95), mapRound(-18.5, -67.3)]);
  expect(maps.map(({ map }) => groundOf(map).terrain([20, 15]))).toEqual([
    'water',
    'woods',
    'open',
  ]);
  expect(maps.map(({ settings }) => settings.hemisphere)).toEqual(['north', 'north', 'south']);
});

test.each([
  ['Tromsø', 69.649, 18.955],
  ['Venice', 45.437, 12.333],
  ['Key West', 24.555, -81.782],
  ['Male', 4.175, 73.509],
])('%s and its neighbours stand on land, by the sea', async (name, lat, lon) => {
  const coast = await mapRound(lat, lon);
  const { terrain, grid } = groundOf(coast.map);
  expect(named(coast, name).at).toEqual([20, 15]);
  expect(coast.towns.filter(({ at }) => terrain(at) === 'water')).toEqual([]);
  expect(neighbours(grid, [20, 15]).map(terrain)).toContain('water');
});

test.each([
  ['on the equator', 0, 32],
  ['in the Arctic', 78.2, 15.6],
  ['across the date line', -16.8, 180],
  ['on the north pole', 90, 0],
  ['on the south pole', -90, 0],
])('hexes are 10 km apart %s', async (_, lat, lon) => {
  const { map } = await mapRound(lat, lon);
  const { grid } = groundOf(map);
  const gaps = allHexes(grid).flatMap((hex) =>
    neighbours(grid, hex).map((next) =>
      kmBetween(coordinatesOf(map, hex), coordinatesOf(map, next)),
    ),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(9.99);
  expect(Math.max(...gaps)).toBeLessThan(10.01);
});

test('land runs on across the date line, and over the south pole', async () => {
  const [chukotka, pole] = await Promise.all([
    mapRound(67, 180, { cols: 15, rows: 10 }),
    mapRound(-90, 0),
  ]);
  expect(chukotka.map.rows.join('')).not.toContain('~');
  expect(pole.map.rows.join('')).not.toContain('~');
  const fiji = await mapRound(-17.5, -179.9, { cols: 60 });
  expect(Math.sign(coordinatesOf(fiji.map, named(fiji, 'Suva').at).lon)).toBe(1);
});

test.each([
  [{ cols: 251 }, /1 to 250 hexes a side/],
  [{ km: 0.5 }, /1 to 100 km/],
  [{ km: 100, cols: 41 }, /over 4,000 km/],
])('%j is refused', async (size, message) => {
  await expect(mapRound(50, 20, size)).rejects.toThrow(message);
});

test.each([
  ['tromso', 'Tromsø', 'Norway'],
  ['LODZ', 'Łódź', 'Poland'],
  ['Dobrodzien', 'Dobrodzień', 'Poland'],
  ['giessen', 'Gießen', 'Germany'],
  ['Breslau', 'Wrocław', 'Poland'],
  ['München', 'Munich', 'Germany'],
  ['Fulda Gap', 'Fulda', 'Germany'],
  ['gettysb', 'Gettysburg', 'Pennsylvania'],
  ['Gettysburg, South Dakota', 'Gettysburg', 'South Dakota'],
  ['Paris Texas', 'Paris', 'Texas'],
  ['Waterloo', 'Waterloo', ''],
  ['Cologne', 'Köln', 'Germany'],
  ['Portland, ME', 'Portland', 'Maine'],
  ['Newcastle, England', 'Newcastle upon Tyne', 'England'],
  ['southern Poland', 'Poland', 'Country'],
])('"%s" finds %s', async (query, name, within_) => {
  const [first] = await findPlaces(volume, query);
  expect([first.name, first.within]).toEqual([name, expect.stringContaining(within_)]);
});

test.each(['', ' , ', 'xqzzy'])('"%s" finds nothing', async (query) => {
  expect(await findPlaces(volume, query)).toEqual([]);
});

test.each([
  ['50.5, 9.75', 50.5, 9.75],
  ['50,5 9,75', 50.5, 9.75],
  ['50,5; 9,75', 50.5, 9.75],
  ['(−33.5, -70)', -33.5, -70],
  ['33.5S 70W', -33.5, -70],
  ['9.75° E, 50.5° N', 50.5, 9.75],
  ['50°30′N 9°45′E', 50.5, 9.75],
  [`N 50° 30' 00" E 9° 45' 00"`, 50.5, 9.75],
])('"%s" is %d, %d', (text, lat, lon) => {
  expect(readCoordinates(text)).toEqual({ lat, lon });
});

test.each(['95, 10', '50, 190', '50', '50,5,9', '50N 9N', 'Fulda'])(
  '"%s" is no pair of coordinates',
  (text) => {
    expect(readCoordinates(text)).toBeNull();
  },
);

test('an angle is of its own axis', () => {
  expect([readAngle('77.2W', 'lon'), readAngle('77.2W', 'lat')]).toEqual([-77.2, null]);
});

test('the atlas stays under 20 MB', () => {
  const sizes = readdirSync('public/atlas', { recursive: true }).map(
    (file) => statSync(`public/atlas/${file}`).size,
  );
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(20e6);
});
