import { readFile } from 'node:fs/promises';
import { campaignFromAtlas, createAtlasReader, frameAround } from '../../src/atlas';

export const volume = createAtlasReader((file) => readFile(`public/atlas/${file}`));

export function mapRound(lat, lon, { km = 10, towns, ...grid } = {}) {
  return campaignFromAtlas(
    volume,
    frameAround(
      { lat, lon },
      { cols: 40, rows: 30, orientation: 'flat', stagger: 'odd', ...grid },
      km,
    ),
    towns,
  );
}

/** Along a great circle, by the haversine formula. */
export function kmBetween(a, b) {
  const radians = (degrees) => (degrees * Math.PI) / 180;
  const half = (degrees) => Math.sin(radians(degrees) / 2) ** 2;
  return (
    2 *
    6371 *
    Math.asin(
      Math.sqrt(
        half(b.lat - a.lat) +
          Math.cos(radians(a.lat)) * Math.cos(radians(b.lat)) * half(b.lon - a.lon),
      ),
    )
  );
}
