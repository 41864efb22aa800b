import { geoAzimuthalEquidistant } from 'd3-geo';
import type { Hex, Layout } from './grid';
import { centreOf, HEX_SPAN } from './pixels';
import type { Point } from './pixels';

export interface Coordinates {
  lat: number;
  lon: number;
}

export interface Projection {
  toMap: (coordinates: Coordinates) => Point;
  toEarth: (point: Point) => Coordinates;
}

const EARTH_RADIUS_KM = 6371;

/**
 * Projects a grid onto the Earth, centred on one hex with known coordinates. Distances from that
 * hex are true in every direction, so neither latitude nor the date line distorts the hexes.
 */
export function projectionOf(
  layout: Layout,
  km: number,
  { at, lat, lon }: Coordinates & { at: Hex },
): Projection {
  const centre = centreOf(layout, at);
  const project = geoAzimuthalEquidistant()
    .rotate([-lon, -lat])
    .scale((EARTH_RADIUS_KM * HEX_SPAN) / km)
    .translate([centre.x, centre.y]);
  return {
    toMap(coordinates) {
      const [x = NaN, y = NaN] = project([coordinates.lon, coordinates.lat]) ?? [];
      return { x, y };
    },
    toEarth({ x, y }) {
      const [east = NaN, north = NaN] = project.invert?.([x, y]) ?? [];
      return { lat: north, lon: east };
    },
  };
}
