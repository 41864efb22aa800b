import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allHexes, distance, sameHex } from '../../src/hex';
import { withIndexes } from '../../src/rules/hex-index';
import { marchAlong } from '../../src/rules/model/unit';
import { Army } from '../../src/rules/orders/army';
import { crowdOut, MOST_TRIED, shortlist } from '../../src/rules/orders/options';
import { distanceToNearest } from '../../src/rules/staff/frontier';
import { plainCopy } from '../../src/rules/time/plain-copy';
import { deepCopy, idsOf, sortBy } from '../../src/util';
import { campaign, unit } from '../support/campaigns';
import { anyLayout, runs } from '../support/random';

// Each quick way by which commanders and staffs plan, against the plain way.

const HEXES = allHexes({ cols: 5, rows: 4 });
const anyHex = fc.constantFrom(...HEXES);

test('an army answers as a search of all units would, while they march, split and merge', () => {
  const start = campaign({
    units: [...'abcdef'].map((id, index) => unit(id, index < 4 ? 'blue' : 'green', [index % 2, 0])),
  });
  const changes = {
    march: (_, army, each, to, target) =>
      army.setMarch(each, marchAlong([to]), { name: 'Go', purpose: 'post', target }),
    halt: (_, __, each) => (each.march = null),
    forget: (_, __, each) => (each.march = each.memory.plan = each.memory.detachedFrom = null),
    attach: (_, army, each, [col]) => army.setParent(each, army.units[col % army.units.length]),
    split: (state, _, each, to) =>
      state.units.push({ ...deepCopy(each), id: `${each.id}-${state.units.length}-${to}` }),
    merge: (state, _, each) => (state.units = state.units.filter((other) => other !== each)),
  };
  const anyChange = fc.tuple(fc.constantFrom(...Object.keys(changes)), fc.nat(), anyHex, anyHex);
  const codes = (units) => idsOf(units).sort().join();
  const expectSame = (found, wanted) => expect(codes(found)).toBe(codes(wanted));

  fc.assert(
    fc.property(fc.array(anyChange, { minLength: 8 }), (steps) =>
      withIndexes(() => {
        const state = plainCopy(start);
        const army = new Army(state, 'blue');
        for (const [name, index, to, target] of steps) {
          if (army.units.length === 0) return;
          changes[name](state, army, army.units[index % army.units.length], to, target);
          const own = state.units.filter(({ faction }) => faction === 'blue');
          const where = (test) => own.filter(test);
          expect(idsOf([...army.units])).toEqual(idsOf(own));
          for (const hex of [[0, 0], [1, 0], ...steps.map((step) => step[2]), target]) {
            expectSame(
              army.at(hex),
              where(({ at }) => sameHex(at, hex)),
            );
            expectSame(
              army.boundFor(hex),
              where(({ at, march }) => sameHex(march?.via[0] ?? at, hex)),
            );
            expectSame(
              army.aimingAt(hex),
              where(({ memory }) => sameHex(memory.plan?.target, hex)),
            );
          }
          for (const each of own)
            expectSame(
              army.detachedFrom(each),
              where(({ memory }) => memory.detachedFrom === each.id),
            );
        }
      }),
    ),
    runs(20),
  );
});

/** A commander who shuns some hexes, and whose comrades are setting out for others. */
function commanderWith(shunned, shared, purpose = 'rest') {
  const comrades = shared.map((target) => ({ march: {}, memory: { plan: { purpose, target } } }));
  return {
    picture: { known: { date: '2000-07-01' }, army: { at: () => comrades } },
    unit: { memory: { shunned: shunned.map((at) => ({ at, until: '2000-08-01' })) } },
  };
}

test('a shortlist keeps the places that would be tried, and those that comrades share', () => {
  const anyPrice = fc.record({ least: fc.nat(4), extra: fc.constantFrom(0, 0, 2, Infinity) });
  const anyPrices = fc.array(anyPrice, { minLength: HEXES.length, maxLength: HEXES.length });
  const someHexes = fc.uniqueArray(anyHex, { maxLength: 3 });
  const cost = ({ least, extra }) => least + extra;
  fc.assert(
    fc.property(anyPrices, someHexes, someHexes, (prices, shunned, shared) => {
      const places = prices.map((price, index) => ({ ...price, at: HEXES[index] }));
      function outcome(list) {
        const open = list.filter((place) => cost(place) < Infinity && !shunned.includes(place.at));
        return [
          sortBy(open, cost).slice(0, MOST_TRIED),
          open.filter(({ at }) => shared.includes(at)),
        ];
      }
      const listed = shortlist(commanderWith(shunned, shared), places, ({ least }) => least, cost);
      expect(outcome(listed)).toEqual(outcome(places));
    }),
    runs(200),
  );
});

test('six open options crowd out dearer ones, unless a comrade has such a plan', () => {
  const options = HEXES.slice(0, 6).map((target) => ({ target, cost: 5 }));
  expect(crowdOut(commanderWith([], []), options, 'patrol', 5)).toBe(true);
  expect(crowdOut(commanderWith([], []), options, 'patrol', 4)).toBe(false);
  expect(crowdOut(commanderWith([HEXES[0]], []), options, 'patrol', 5)).toBe(false);
  expect(crowdOut(commanderWith([], [[4, 3]], 'patrol'), options, 'patrol', 5)).toBe(false);
});

test('the distance to the nearest place is the least of the distances', () => {
  fc.assert(
    fc.property(anyLayout, fc.array(anyHex), (layout, hexes) => {
      const toNearest = distanceToNearest(
        { known: campaign({ map: layout }) },
        hexes.map((at) => ({ at })),
      );
      for (const hex of [...HEXES, ...HEXES])
        expect(toNearest(hex)).toBe(Math.min(...hexes.map((at) => distance(layout, at, hex))));
    }),
    runs(20),
  );
});
