import type { Coordinates } from '../hex';
import { sortBy } from '../util';
import { gazetteerFile, PER_DEGREE, searchKey } from './tile';
import type { GazetteerListing } from './tile';
import type { AtlasReader } from './reader';

export interface FoundPlace extends Coordinates {
  name: string;
  /** Its province and country. */
  within: string;
  /** Only some words of the query matched. */
  partly?: boolean;
}

const MAX_RESULTS = 8;
const MAX_WORDS = 6;

/**
 * A match scores its weight times the place's size. The weight depends on whether it is the main
 * name or another, and an exact match or a prefix.
 */
const WEIGHTS = { own: { exact: 100, prefix: 2 }, other: { exact: 5, prefix: 0.1 } };

const GENERIC_WORD =
  /^((north|south|east|west)+(ern)?|central|upper|lower|the|gap|valley|coast|front|region)$/;
/**
 * Two listings with the same name that are closer than this, in thousandths of a degree, are one
 * place.
 */
const SAME_PLACE_DISTANCE = 500;

const ownKeys = new WeakMap<GazetteerListing[], string[]>();

/**
 * Whether the words after a name match the place's province or country: `Germany`, `Penn`, or
 * initials such as `NY` and `USA`.
 */
function liesIn(within: string, qualifier: string): boolean {
  const parts = within.split(/, | \(/);
  const initials = parts.map((part) => searchKey(part.replace(/\P{Lu}/gu, '')));
  return (
    initials.includes(qualifier.replace(/^usa$/, 'us')) ||
    (qualifier.length > 2 && searchKey(within).includes(qualifier))
  );
}

interface Match {
  listing: GazetteerListing;
  score: number;
  partly?: boolean;
}

async function lookUp(
  readFile: AtlasReader,
  name: string[],
  qualifier: string[],
  allowPrefix: boolean,
): Promise<Match[]> {
  const key = name.join('');
  const listings = await readFile<GazetteerListing[]>(gazetteerFile(key));
  const keys = ownKeys.get(listings) ?? listings.map(([own]) => searchKey(own));
  ownKeys.set(listings, keys);
  const weight = (each: string, { exact, prefix }: typeof WEIGHTS.own): number =>
    each === key ? exact : allowPrefix && each.startsWith(key) ? prefix : 0;
  return listings.flatMap((listing, index) => {
    const [, within, , , size, ...others] = listing;
    const best = Math.max(
      weight(keys[index] ?? '', WEIGHTS.own),
      ...others.map((other) => weight(other, WEIGHTS.other)),
    );
    return best > 0 && (qualifier.length === 0 || liesIn(within, qualifier.join('')))
      ? [{ listing, score: best * (size + 100) }]
      : [];
  });
}

async function matchesFor(readFile: AtlasReader, words: string[]): Promise<Match[]> {
  for (let length = words.length; length > 0; length--) {
    const matches = await lookUp(readFile, words.slice(0, length), words.slice(length), true);
    if (matches.length > 0) return matches;
  }
  // "Fulda Gap" and "southern Poland" are not listed, but part of each is, so try the start and the
  // end.
  for (let length = words.length - 1; length > 0; length--) {
    const ends = [words.slice(0, length), words.slice(-length)].filter(
      (end) => !GENERIC_WORD.test(end.join('')),
    );
    const matches = (
      await Promise.all(ends.map((name) => lookUp(readFile, name, [], false)))
    ).flat();
    if (matches.length > 0) return matches.map((match) => ({ ...match, partly: true }));
  }
  return [];
}

/**
 * Finds places by name, ignoring accents, best match first. A province or country may follow the
 * name.
 */
export async function findPlaces(readFile: AtlasReader, query: string): Promise<FoundPlace[]> {
  const words = query
    .split(/[\s,]+/)
    .map(searchKey)
    .filter(Boolean)
    .slice(0, MAX_WORDS);
  const likeliest = sortBy(await matchesFor(readFile, words), ({ score }) => -score).slice(
    0,
    2 * MAX_RESULTS,
  );
  const isSamePlace = ({ listing: a }: Match, { listing: b }: Match): boolean =>
    a[0] === b[0] && Math.hypot(a[2] - b[2], a[3] - b[3]) < SAME_PLACE_DISTANCE;
  return likeliest
    .filter((match) => likeliest.find((other) => isSamePlace(match, other)) === match)
    .slice(0, MAX_RESULTS)
    .map(({ listing: [name, within, lat, lon], partly }) => ({
      name,
      within,
      partly,
      lat: lat / PER_DEGREE,
      lon: lon / PER_DEGREE,
    }));
}
