import { expect, test } from 'vitest';
import { centreOf, distance, HEX_RADIUS } from '../../src/hex';
import { groundOf } from '../../src/rules';
import { sample, sourceOf } from '../support/campaigns';

// Latitude and longitude, from GeoNames.
const PLACES = {
  Dobrodzień: [50.729, 18.445],
  Kluczbork: [50.973, 18.218],
  Olesno: [50.877, 18.421],
  Namysłów: [51.076, 17.723],
  Kępno: [51.278, 17.989],
  Syców: [51.308, 17.72],
  Opole: [50.672, 17.925],
  Częstochowa: [50.796, 19.124],
  Wrocław: [51.1, 17.033],
  'Jelenia Góra': [50.9, 15.729],
};
// The middle of the top left hex, and the length of a degree there.
const [NORTH, WEST, KM_NORTH, KM_EAST] = [51.735, 15.34, 111.25, 70.21];

const campaign = sample();
const { grid } = groundOf(campaign.map);
const at = (name) => campaign.towns.find((town) => town.name === name).at;

test.each(Object.entries(PLACES))('%s lies in its true hex', (name, [latitude, longitude]) => {
  const km = 10 / (Math.sqrt(3) * HEX_RADIUS);
  const { x, y } = centreOf(grid, at(name));
  const off = Math.hypot(
    x * km - (longitude - WEST) * KM_EAST,
    y * km - (NORTH - latitude) * KM_NORTH,
  );
  expect(off).toBeLessThan(10 / Math.sqrt(3));
});

test('the Oder runs through Opole and Wrocław, and the Warta through Częstochowa', () => {
  const riverAt = (name) =>
    campaign.map.rivers.findIndex((river) =>
      river.some((hex) => distance(grid, hex, at(name)) === 0),
    );
  expect(['Opole', 'Wrocław', 'Częstochowa'].map(riverAt)).toEqual([0, 0, 1]);
});

test('everyone starts in supply', () => {
  expect(campaign.units.filter(({ id }) => sourceOf(campaign, id) === null)).toEqual([]);
});
