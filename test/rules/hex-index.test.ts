import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allHexes, distance, hexKey, HexSet } from '../../src/hex';
import { itemsNear, setPlace, withIndexes } from '../../src/rules/hex-index';
import { anyLayout, runs } from '../support/random';

const SIZE = { cols: 9, rows: 7 };
const onGrid = fc.tuple(fc.nat(SIZE.cols - 1), fc.nat(SIZE.rows - 1));

test('a set of hexes holds just those in range of what was added', () => {
  const ranges = fc.array(fc.tuple(onGrid, fc.nat(4)), { maxLength: 3 });
  fc.assert(
    fc.property(anyLayout, ranges, (layout, added) => {
      const set = new HexSet({ ...layout, ...SIZE });
      for (const [centre, range] of added) set.addRange(centre, range);
      const inRange = allHexes(SIZE).filter((hex) =>
        added.some(([centre, range]) => distance(layout, centre, hex) <= range),
      );
      const largerGrid = allHexes({ cols: 20, rows: 20 });
      expect(largerGrid.filter((hex) => set.has(hexKey(hex)))).toEqual(inRange);
    }),
    runs(100),
  );
});

test('the items near a hex are found in list order, after any moves and additions', () => {
  const places = fc.array(fc.option(onGrid), { minLength: 50, maxLength: 60 });
  const moves = fc.array(fc.tuple(fc.nat(49), fc.option(onGrid)));
  fc.assert(
    fc.property(anyLayout, places, moves, onGrid, fc.nat(3), (layout, all, moved, hex, range) => {
      const items = all.map((at, id) => ({ id, at }));
      const near = () => itemsNear(items, { ...layout, ...SIZE }, hex, range);
      const found = withIndexes(() => {
        near();
        for (const [id, to] of moved) {
          if (id % 4 === 0) items.push({ id: items.length, at: to });
          else setPlace(items, items[id], to);
          near();
        }
        return near();
      });
      expect(found).toEqual(items.filter(({ at }) => at && distance(layout, hex, at) <= range));
    }),
    runs(100),
  );
});
