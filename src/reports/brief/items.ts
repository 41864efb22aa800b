import type { Campaign, JournalPoint } from '../../rules';
import { sortBy } from '../../util';
import { episodesOf } from './episodes';
import type { Episode } from './episodes';
import { placeOf } from './incidents';
import type { Incident, IncidentKind } from './incidents';
import { closedLines, isSince, keyOf } from './lines';
import type { DraftLine } from './lines';
import { tell } from './tell';
import { scalesFor, weightOf } from './weight';

/** Lighter episodes are not told at all. The journal has them. */
const MOST_TOLD = 50;

/** How many lines the page may spend on each kind of routine. */
const MOST_ALIKE: Partial<Record<IncidentKind, number>> = {
  raised: 1,
  recruited: 1,
  'party-met': 2,
  arrived: 2,
  moved: 2,
};

/** Given episodes from the weightiest down, it says whether the page has enough like each. */
function likenessTest(): (episode: Episode) => boolean {
  const counts = new Map<IncidentKind, number>();
  return ([
    {
      entry: { kind },
    },
  ]) => {
    const earlier = counts.get(kind) ?? 0;
    counts.set(kind, earlier + 1);
    return earlier >= (MOST_ALIKE[kind] ?? Infinity);
  };
}

export function sourcesOf(incidents: Incident[]): DraftLine['sources'] {
  return incidents.flatMap(({ when: { date }, entry, parts }) =>
    [...parts, entry].map((each) => ({ date, entry: each })),
  );
}

/** The things that matter, the weightiest first. */
export function draftItems(
  campaign: Campaign,
  incidents: Incident[],
  since: JournalPoint | null,
): DraftLine[] {
  const isRecent = ({ when }: Incident): boolean => isSince(when, since);
  const closed = closedLines(
    campaign,
    'item',
    new Map(incidents.map((each) => [each.id, each])),
    isRecent,
  );
  const taken = new Set(closed.flatMap(({ things }) => things));
  // A public event that came up on its day has an entry of its own already.
  const announced = new Set(
    incidents.flatMap(({ entry }) => (entry.kind === 'event' ? [entry.title] : [])),
  );
  const isTwin = ({ entry }: Incident): boolean =>
    entry.kind === 'made-public' && announced.has(entry.title);
  const open = incidents.filter((each) => isRecent(each) && !taken.has(each) && !isTwin(each));

  const keys = new Map<Episode, string>(closed.map(({ key, things }) => [things, key]));
  const weigh = scalesFor(campaign);
  const isAlike = likenessTest();
  const episodes = [...keys.keys(), ...episodesOf(campaign, open, [...taken])];
  // Of two that weigh the same, the later comes first.
  return sortBy(episodes.reverse(), (episode) => -weightOf(episode, weigh))
    .filter((episode, rank) => rank < MOST_TOLD || keys.has(episode))
    .map((episode) => {
      const [first, last = first, main = first] = [
        episode[0],
        episode.at(-1),
        sortBy(episode, (each) => -weigh(each))[0],
      ];
      const began = first.entry.kind === 'made-public' ? first.entry.on : first.when.date;
      return {
        key:
          keys.get(episode) ??
          keyOf(
            'item',
            episode.map(({ id }) => id),
          ),
        text: tell(campaign, episode),
        date: episode[1] ? last.when.date : began,
        began,
        at: placeOf(main),
        sources: sourcesOf(episode),
        isRepeat: isAlike(episode),
      };
    });
}
