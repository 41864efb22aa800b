import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  centreOf,
  corners,
  distance,
  hexAt,
  hexesIn,
  hexNumber,
  inside,
  neighbours,
  NUMBER_STYLES,
  parseHexNumber,
  within,
} from '../../src/hex';
import { anyHex, anyLayout, runs } from '../support/random';

const grid = (rest) => ({ cols: 30, rows: 30, orientation: 'flat', stagger: 'odd', ...rest });
const sorted = (hexes) => hexes.map(String).sort();

describe('neighbours', () => {
  test.each([
    ['flat', 'odd', [1, 1], '0,1 0,2 1,0 1,2 2,1 2,2'],
    ['flat', 'odd', [2, 1], '1,0 1,1 2,0 2,2 3,0 3,1'],
    ['flat', 'even', [1, 1], '0,0 0,1 1,0 1,2 2,0 2,1'],
    ['pointy', 'odd', [1, 1], '0,1 1,0 1,2 2,0 2,1 2,2'],
    ['pointy', 'even', [1, 1], '0,0 0,1 0,2 1,0 1,2 2,1'],
    ['flat', 'odd', [0, 0], '0,1 1,0'],
  ])('%s, %s: %j', (orientation, stagger, hex, expected) => {
    expect(sorted(neighbours(grid({ orientation, stagger }), hex)).join(' ')).toBe(expected);
  });

  test('the hexes n steps away are those at a distance of n', () => {
    fc.assert(
      fc.property(anyLayout, fc.integer({ min: 1, max: 4 }), (layout, steps) => {
        const map = grid(layout);
        const found = within([9, 9], steps, (hex) => neighbours(map, hex));
        expect(found).toHaveLength(3 * steps * (steps + 1));
        expect(Math.max(...found.map((hex) => distance(map, [9, 9], hex)))).toBe(steps);
      }),
      runs(30),
    );
  });
});

describe('pixels', () => {
  test('every point inside a hex belongs to it', () => {
    const fraction = fc.double({ min: 0, max: 0.99, noNaN: true });
    fc.assert(
      fc.property(anyLayout, anyHex, fc.nat(5), fraction, (layout, hex, corner, out) => {
        const [centre, { x, y }] = [centreOf(layout, hex), corners(layout)[corner]];
        expect(hexAt(layout, { x: centre.x + x * out, y: centre.y + y * out })).toEqual(hex);
      }),
      runs(300),
    );
  });

  test('culling keeps every hex whose centre is in the box', () => {
    fc.assert(
      fc.property(anyLayout, fc.nat(900), fc.nat(900), (layout, x, y) => {
        const [map, box] = [grid(layout), { x: x - 200, y: y - 200, width: 400, height: 300 }];
        const all = [[0, 0], ...within([0, 0], 60, (hex) => neighbours(map, hex))];
        const wanted = all.filter((hex) => inside(box, centreOf(map, hex)));
        expect(sorted(hexesIn(map, box))).toEqual(expect.arrayContaining(sorted(wanted)));
      }),
      runs(25),
    );
  });
});

describe('hex numbers', () => {
  test.each([
    ['0101', [0, 0], '0101'],
    ['0101', [11, 4], '1205'],
    ['01.01', [11, 4], '12.05'],
    ['A1', [25, 4], 'Z5'],
    ['A1', [26, 4], 'AA5'],
  ])('in the style %s, %j is %s', (style, hex, text) => {
    expect(hexNumber(grid(), style, hex)).toBe(text);
  });

  test('a map of a hundred columns uses three figures', () => {
    expect(hexNumber(grid({ cols: 100 }), '0101', [99, 0])).toBe('100001');
  });

  test('each style reads back', () => {
    const map = grid({ cols: 800, rows: 800 });
    fc.assert(
      fc.property(fc.constantFrom(...NUMBER_STYLES), fc.nat(799), fc.nat(799), (style, ...hex) => {
        expect(parseHexNumber(map, hexNumber(map, style, hex).toLowerCase())).toEqual(hex);
      }),
      runs(100),
    );
  });

  test.each(['0000', '3101', '101', 'Opole', ''])('"%s" is no hex of the map', (text) => {
    expect(parseHexNumber(grid(), text)).toBeNull();
  });
});
