import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Geometry, Position } from 'geojson';
import { read } from 'shapefile';

export interface GeoShape {
  /** Reads an attribute of the shape, whether its name is stored in lower or upper case. */
  field: (name: string) => string;
  /** The shape's lines, or its rings if it is a polygon. */
  parts: Position[][];
}

export function shapeName({ field }: GeoShape): string {
  return field('name_en') || field('name');
}

function partsOf(geometry: Geometry | null): Position[][] {
  switch (geometry?.type) {
    case 'LineString':
      return [geometry.coordinates];
    case 'MultiLineString':
    case 'Polygon':
      return geometry.coordinates;
    case 'MultiPolygon':
      return geometry.coordinates.flat();
    default:
      return [];
  }
}

/** One of Natural Earth's 1:10 million layers, such as `physical/land`. */
export async function readNaturalEarth(folder: string, layer: string): Promise<GeoShape[]> {
  const stem = join(folder, layer.replace('/', '/ne_10m_'));
  const { features } = await read(readFileSync(`${stem}.shp`), readFileSync(`${stem}.dbf`), {
    encoding: 'utf-8',
  });
  return features.map(({ properties, geometry }) => ({
    field: (name) =>
      String(properties?.[name] ?? properties?.[name.toUpperCase()] ?? '')
        .replaceAll('\0', '')
        .trim(),
    parts: partsOf(geometry),
  }));
}

export interface GeoNamesPlace {
  name: string;
  otherNames: string[];
  lat: number;
  lon: number;
  country: string;
  /** `US.PA` */
  province: string;
  population: number;
  isCapital: boolean;
}

// Districts of a city, and places that are abandoned, destroyed or historical.
const EXCLUDED_FEATURE_CODES = ['PPLX', 'PPLQ', 'PPLH', 'PPLW', 'PPLCH'];

/** Parses one row of the GeoNames table, whose columns have no headings. */
function parsePlace(cells: string[]): GeoNamesPlace {
  const cell = (column: number): string => cells[column] ?? '';
  return {
    name: cell(1).normalize().trim(),
    otherNames: [cell(2), ...cell(3).split(',')],
    lat: Number(cell(4)),
    lon: Number(cell(5)),
    country: cell(8),
    province: `${cell(8)}.${cell(10)}`,
    population: Number(cell(14)),
    isCapital: cell(7) === 'PPLC',
  };
}

/** Reads GeoNames' `cities500.txt`, largest place first. */
export function readGeoNames(path: string): GeoNamesPlace[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .map((line) => line.split('\t'))
    .filter((cells) => cells[1] && !EXCLUDED_FEATURE_CODES.includes(cells[7] ?? ''))
    .map(parsePlace)
    .sort((a, b) => b.population - a.population);
}
