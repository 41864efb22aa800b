import type { Coordinates } from '../hex';
import { rankBy } from '../util';
import { gazetteerFile, PER_DEGREE, searchKey } from './tile';
import type { Listing } from './tile';
import type { Volume } from './volume';

export interface Found extends Coordinates {
  name: string;
  /** Its province and country. */
  within: string;
  /** Only some of the words were found. */
  partly?: boolean;
}

const MOST_FOUND = 8;
const MOST_WORDS = 6;

/** What a match counts for, times the size of the place: by its own name or another, whole or begun. */
const WEIGHTS = { own: { whole: 100, begun: 2 }, other: { whole: 5, begun: 0.1 } };

const VAGUE =
  /^((north|south|east|west)+(ern)?|central|upper|lower|the|gap|valley|coast|front|region)$/;
/** In thousandths of a degree: so near, two listings of one name are one place. */
const SAME_PLACE = 500;

const ownKeys = new WeakMap<Listing[], string[]>();

/** Whether the words after a name fit where it lies: `Germany`, `Penn`, or initials such as `NY` and `USA`. */
function liesIn(within: string, qualifier: string): boolean {
  const parts = within.split(/, | \(/);
  const initials = parts.map((part) => searchKey(part.replace(/\P{Lu}/gu, '')));
  return (
    initials.includes(qualifier.replace(/^usa$/, 'us')) ||
    (qualifier.length > 2 && searchKey(within).includes(qualifier))
  );
}

interface Match {
  listing: Listing;
  score: number;
  partly?: boolean;
}

async function lookUp(
  volume: Volume,
  name: string[],
  qualifier: string[],
  mayBeBegun: boolean,
): Promise<Match[]> {
  const key = name.join('');
  const listings = await volume<Listing[]>(gazetteerFile(key));
  const keys = ownKeys.get(listings) ?? listings.map(([own]) => searchKey(own));
  ownKeys.set(listings, keys);
  const weight = (each: string, { whole, begun }: typeof WEIGHTS.own): number =>
    each === key ? whole : mayBeBegun && each.startsWith(key) ? begun : 0;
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

async function matchesFor(volume: Volume, words: string[]): Promise<Match[]> {
  for (let length = words.length; length > 0; length--) {
    const matches = await lookUp(volume, words.slice(0, length), words.slice(length), true);
    if (matches.length > 0) return matches;
  }
  // "Fulda Gap" and "southern Poland" are no places, but each names one.
  for (let length = words.length - 1; length > 0; length--) {
    const ends = [words.slice(0, length), words.slice(-length)].filter(
      (end) => !VAGUE.test(end.join('')),
    );
    const matches = (await Promise.all(ends.map((name) => lookUp(volume, name, [], false)))).flat();
    if (matches.length > 0) return matches.map((match) => ({ ...match, partly: true }));
  }
  return [];
}

/** Places by name, with or without accents, the likeliest first. Their province or country may follow. */
export async function findPlaces(volume: Volume, query: string): Promise<Found[]> {
  const words = query
    .split(/[\s,]+/)
    .map(searchKey)
    .filter(Boolean)
    .slice(0, MOST_WORDS);
  const likeliest = rankBy(await matchesFor(volume, words), ({ score }) => -score).slice(
    0,
    2 * MOST_FOUND,
  );
  const alike = ({ listing: a }: Match, { listing: b }: Match): boolean =>
    a[0] === b[0] && Math.hypot(a[2] - b[2], a[3] - b[3]) < SAME_PLACE;
  return likeliest
    .filter((match) => likeliest.find((other) => alike(match, other)) === match)
    .slice(0, MOST_FOUND)
    .map(({ listing: [name, within, lat, lon], partly }) => ({
      name,
      within,
      partly,
      lat: lat / PER_DEGREE,
      lon: lon / PER_DEGREE,
    }));
}
