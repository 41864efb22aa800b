import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allHexes } from '../../src/hex';
import { groundOf } from '../../src/rules';
import { supplyNet } from '../../src/rules/supply/lines';
import { anyCampaign, anyHex, runs } from '../support/random';

test('a supply search that is used again gives the same lines as a new one', () => {
  const anyNight = fc.record({
    enemies: fc.array(anyHex, { maxLength: 4 }),
    lostTowns: fc.nat(1),
    longestLine: fc.constantFrom(null, 2),
  });
  fc.assert(
    fc.property(anyCampaign, fc.array(anyNight, { minLength: 8 }), (start, nights) => {
      const side = start.towns.find(({ holder }) => holder)?.holder;
      fc.pre(!!side);
      const hexes = allHexes(groundOf(start.map).grid);
      for (const { enemies, lostTowns, longestLine } of nights) {
        const troops = enemies.map((at) => ({ at, faction: 'strangers' }));
        const towns = start.towns.slice(lostTowns);
        const settings = { ...start.settings, house: { ...start.settings.house, longestLine } };
        const linesOn = (map) =>
          hexes.map(supplyNet({ ...start, map, towns, settings }, side, troops).lineFrom);
        // Nothing is kept for a map that is not frozen.
        expect(linesOn(start.map)).toEqual(linesOn({ ...start.map }));
      }
    }),
    runs(20),
  );
});
