import { isSameList, memo } from '../../util';
import { groundOf } from '../ground';
import type { PublicMap } from '../model/hex-map';

/** Hexes are given by the index of their junction. */
interface LineSearch {
  /** Each source town, or NONE if no road leads there. The earlier in the list wins a tie. */
  starts: number[];
  /** Where no line may pass through. */
  closed: number[];
  longestLine: number | null;
}

/**
 * The two nearest source towns of each junction. Two are needed because a unit in an overcrowded
 * town draws on the next one. Junction n has slots 2n and 2n + 1. Typed arrays avoid an object per
 * slot, which would be most of a night's garbage.
 */
interface NearestSources {
  /** An index into the sources. */
  source: Int32Array;
  /** The slot one step nearer to that source. */
  back: Int32Array;
}

/** A search, with a flag for each junction that is closed. */
interface FlaggedSearch extends LineSearch {
  blocked: Uint8Array;
}

export const NONE = -1;

/** Junction n is linked to the junctions in `links`, from `first[n]` up to `first[n + 1]`. */
const linksIn = memo((map: PublicMap) => {
  const junctionList = groundOf(map).junctionList();
  const first = new Int32Array(junctionList.length + 1);
  for (const { index, links } of junctionList)
    first[index + 1] = (first[index] ?? 0) + links.length;
  const links = Int32Array.from(
    junctionList.flatMap((each) => each.links.map(({ index }) => index)),
  );
  return { first, links };
});

/** A breadth-first search from all the sources at once. */
function search(map: PublicMap, { starts, blocked, longestLine }: FlaggedSearch): NearestSources {
  const { first, links } = linksIn(map);
  const slots = starts.length > 0 ? 2 * blocked.length : 0;
  const source = new Int32Array(slots).fill(NONE);
  const back = new Int32Array(slots);
  const queue = new Int32Array(slots);
  let queued = 0;
  function enter(junction: number, from: number, before: number): void {
    const nearest = source[2 * junction];
    if (nearest === from) return;
    const slot = nearest === NONE ? 2 * junction : 2 * junction + 1;
    if (source[slot] !== NONE) return;
    source[slot] = from;
    back[slot] = before;
    // A blocked hex is reached but not passed, because a unit's own hex never blocks it.
    if (!blocked[junction]) queue[queued++] = slot;
  }
  starts.forEach((junction, index) => junction !== NONE && enter(junction, index, NONE));
  for (let next = 0, length = 0; next < queued && length !== longestLine; length++)
    for (const ringEnds = queued; next < ringEnds; next++) {
      const slot = queue[next] as number;
      const from = source[slot] as number;
      const end = first[(slot >> 1) + 1] as number;
      for (let link = first[slot >> 1] as number; link < end; link++)
        enter(links[link] as number, from, slot);
    }
  return { source, back };
}

interface PastSearch {
  asked: FlaggedSearch;
  found: NearestSources;
}

/** Whether a new search would find the same. A junction that no line has reached cannot matter. */
function stillHolds({ asked: before, found }: PastSearch, asked: FlaggedSearch): boolean {
  if (before.longestLine !== asked.longestLine || !isSameList(before.starts, asked.starts))
    return false;
  const agrees = (junction: number): boolean =>
    (found.source[2 * junction] ?? NONE) === NONE ||
    before.blocked[junction] === asked.blocked[junction];
  return before.closed.every(agrees) && asked.closed.every(agrees);
}

const SEARCHES_KEPT = 12;

const pastSearches = memo<PublicMap, PastSearch[]>(() => []);

/** On most nights no enemy has moved on a side's lines, so a map's last few searches are kept. */
export function nearestSources(
  map: PublicMap,
  { starts, closed, longestLine }: LineSearch,
): NearestSources & { blocked: Uint8Array } {
  const blocked = new Uint8Array(groundOf(map).junctionList().length);
  for (const junction of closed) blocked[junction] = 1;
  const asked = { starts, closed, longestLine, blocked };
  const past = pastSearches(map);
  let found = past.find((each) => stillHolds(each, asked))?.found;
  if (!found) {
    found = search(map, asked);
    if (past.unshift({ asked, found }) > SEARCHES_KEPT) past.pop();
  }
  return { source: found.source, back: found.back, blocked };
}
