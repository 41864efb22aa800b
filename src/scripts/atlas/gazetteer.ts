import type { Position } from 'geojson';
import { gazetteerFile, PER_DEGREE, searchKey } from '../../atlas/tile';
import type { GazetteerListing } from '../../atlas/tile';
import { inside } from '../../hex';
import type { Box, Coordinates } from '../../hex';
import { groupBy, maxOf, minOf, sortBy } from '../../util';
import { shapeName } from './sources';
import type { GeoNamesPlace, GeoShape } from './sources';

/**
 * Places at least this large can also be found by their names in other languages: Breslau,
 * Warszawa.
 */
const WELL_KNOWN_POPULATION = 50_000;
/** The population that a country, a province and a region count as when results are ranked. */
const SIZES = { country: 5_000_000, province: 20_000, region: 100_000 };

const BRITAIN: Record<string, string> = {
  England: 'ENG',
  Scotland: 'SCT',
  Wales: 'WLS',
  'Northern Ireland': 'NIR',
};
const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

interface NamedPlace extends Coordinates {
  name: string;
  within: string;
  size: number;
  otherNames: string[];
}

function boxOf(points: Position[]): Box {
  const [x, y] = [minOf(points, ([lon = 0]) => lon), minOf(points, ([, lat = 0]) => lat)];
  return {
    x,
    y,
    width: maxOf(points, ([lon = 0]) => lon) - x,
    height: maxOf(points, ([, lat = 0]) => lat) - y,
  };
}

/** The middle of a shape's largest ring. */
function middleOf({ parts }: GeoShape): Coordinates {
  const { x, y, width, height } = boxOf(sortBy(parts, (part) => -part.length)[0] ?? []);
  return { lon: x + width / 2, lat: y + height / 2 };
}

function areaPlace(shape: GeoShape, within: string, size: number): NamedPlace {
  const labelled = shape.field('label_y') && {
    lat: Number(shape.field('label_y')),
    lon: Number(shape.field('label_x')),
  };

  return {
    name: shapeName(shape),
    within,
    size,
    otherNames: [shape.field('name')],
    ...(labelled || middleOf(shape)),
  };
}

interface Sources {
  settlements: GeoNamesPlace[];
  countries: GeoShape[];
  provinces: GeoShape[];
  regions: GeoShape[];
}

/**
 * A province's name, followed by its code in countries where that is commonly used. In Britain, the
 * nation's name.
 */
function provinceName(shape: GeoShape): string {
  const country = shape.field('iso_a2');
  if (country === 'GB') return shape.field('geonunit');
  return ['US', 'CA', 'AU', 'BR'].includes(country)
    ? `${shapeName(shape)} (${shape.field('iso_3166_2').slice(3)})`
    : shapeName(shape);
}

function namedPlaces({ settlements, countries, provinces, regions }: Sources): NamedPlace[] {
  const byCode = groupBy(provinces, ({ field }) =>
    field('iso_a2') === 'GB' ? `GB.${BRITAIN[field('geonunit')]}` : field('gn_a1_code'),
  );
  const boxes = new Map(provinces.map((shape) => [shape, boxOf(shape.parts.flat())]));
  // Check the position too: some countries have reassigned their codes since Natural Earth recorded
  // them.
  const provinceAt = (code: string, { lat, lon }: Coordinates): string | undefined =>
    byCode
      .get(code)
      ?.filter((shape) => inside(boxes.get(shape) as Box, { x: lon, y: lat }))
      .map(provinceName)[0];
  return [
    ...settlements.map(({ name, otherNames, lat, lon, country, province, population }) => ({
      name,
      lat,
      lon,
      size: population,
      within: [provinceAt(province, { lat, lon }), COUNTRIES.of(country)]
        .filter(Boolean)
        .join(', '),
      otherNames:
        population >= WELL_KNOWN_POPULATION
          ? otherNames.filter((other) => /^\p{Lu}\p{Ll}/u.test(other))
          : otherNames.slice(0, 1),
    })),
    ...countries.map((shape) => areaPlace(shape, 'Country', SIZES.country)),
    ...provinces.map((shape) => areaPlace(shape, shape.field('admin'), SIZES.province)),
    ...regions.map((shape) => areaPlace(shape, 'Region', SIZES.region)),
  ].filter(({ name }) => name);
}

/** Each place is listed under the first letter of each of its names. */
export function buildGazetteer(sources: Sources): Map<string, GazetteerListing[]> {
  const lines = namedPlaces(sources).flatMap(({ name, within, lat, lon, size, otherNames }) => {
    const own = searchKey(name);
    const keys = new Set([own, ...otherNames.map(searchKey).filter((key) => /^[a-z]+$/.test(key))]);
    return [...groupBy([...keys], gazetteerFile)].map(([file, inFile]) => {
      const listing: GazetteerListing = [
        name,
        within,
        Math.round(lat * PER_DEGREE),
        Math.round(lon * PER_DEGREE),
        Number(size.toPrecision(2)),
        ...inFile.filter((key) => key !== own),
      ];
      return { file, listing };
    });
  });
  // Sorting neighbours together makes the file compress better.
  const byWithin = (a: GazetteerListing, b: GazetteerListing): number =>
    a[1] < b[1] ? -1 : a[1] > b[1] ? 1 : a[2] - b[2];
  return new Map(
    [...groupBy(lines, ({ file }) => file)].map(([file, inFile]) => [
      file,
      inFile.map(({ listing }) => listing).sort(byWithin),
    ]),
  );
}
