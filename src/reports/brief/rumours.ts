import type { Hex } from '../../hex';
import { CLARITIES, compassDirection, daysBetween, newsFor, shortDay } from '../../rules';
import type { Campaign, JournalPoint, Party } from '../../rules';
import { groupBy, sortBy } from '../../util';
import { episodesOf, inOrder } from './episodes';
import type { Episode } from './episodes';
import { isBattle, isHandover } from './incidents';
import type { Incident } from './incidents';
import { sourcesOf } from './items';
import { closedLines, isSince, keyOf } from './lines';
import type { DraftLine } from './lines';
import { idOf, storyOf } from './rumour-facts';
import type { Hearing } from './rumour-facts';
import { Phrasebook, wordRumour } from './rumour-text';
import { tell } from './tell';
import { sizeOf } from './weight';
import { sideName } from './side-names';

/** All that was heard of one episode: the story that is told, and how it ended if that is known. */
interface Rumour {
  key: string;
  lead: Hearing;
  sequel: Hearing | undefined;
}

const MOST_DRAFTED = 30;
/** How often the page may tell one kind of story. */
const MOST_ALIKE = { small: 2, other: 3 };
/** Below this size an incident is small talk. */
const SMALL_TALK = 3.5;
const INTEREST = { seen: 6, told: 2.5, rumoured: 1, whispered: 0.4 };
/** What happens at a place after so many quiet days is a new rumour. */
const LULL_DAYS = 5;
/** After this many days, a rumour is half as interesting. */
const STALE_DAYS = 21;
/** How long before the session a whisper still makes the next one like it old news. */
const REMEMBERED_DAYS = 30;

function rumourOf(campaign: Campaign, hearings: [Hearing, ...Hearing[]], key: string): Rumour {
  // A battle makes a better story than the capture that follows it.
  const [lead = hearings[0]] = sortBy(
    hearings,
    ({ of, clarity }) => -sizeOf(campaign, of) * INTEREST[clarity] * (isBattle(of) ? 1.5 : 1),
  );
  const last = inOrder([lead.of, ...hearings.map(({ of }) => of).filter(isHandover)]).at(-1);
  const [sequel] = sortBy(
    hearings.filter(({ of }) => of === last && of !== lead.of),
    ({ clarity }) => CLARITIES.indexOf(clarity),
  );
  // Of a town that changed hands again, only the latest word is told.
  if (sequel && isHandover(lead.of)) return { key, lead: sequel, sequel: undefined };
  // What the party saw and what it was told do not make one story.
  const isSameVoice = (sequel?.clarity === 'seen') === (lead.clarity === 'seen');
  return { key, lead, sequel: isSameVoice ? sequel : undefined };
}

function splitAtLulls(episode: Episode): Incident[][] {
  const parts: Incident[][] = [];
  for (const incident of episode) {
    const last = parts.at(-1)?.at(-1);
    if (last && daysBetween(last.when.date, incident.when.date) <= LULL_DAYS)
      parts.at(-1)?.push(incident);
    else parts.push([incident]);
  }
  return parts;
}

function rumoursOf(campaign: Campaign, news: Hearing[], since: JournalPoint | null): Rumour[] {
  const isRecent = ({ heard }: Hearing): boolean => isSince(heard, since);
  const closed = closedLines(
    campaign,
    'rumour',
    new Map(news.map((each) => [idOf(each), each])),
    isRecent,
  );
  const taken = new Set(closed.flatMap(({ things }) => things));
  const open = groupBy(
    news.filter((each) => isRecent(each) && !taken.has(each)),
    ({ of }) => of,
  );
  const told = [...taken].map(({ of }) => of);
  return [
    ...closed.map(({ key, things }) => rumourOf(campaign, things, key)),
    ...episodesOf(campaign, [...open.keys()], told)
      .flatMap(splitAtLulls)
      .map((episode) => {
        const hearings = episode.flatMap((each) => open.get(each) ?? []) as [Hearing, ...Hearing[]];
        return rumourOf(campaign, hearings, keyOf('rumour', hearings.map(idOf)));
      }),
  ];
}

/** What happened and where, as far as the listener can tell. */
function subjectOf(campaign: Campaign, hearing: Hearing): string {
  const { of, clarity, listener } = hearing;
  const at = of.entry.at ?? listener;
  return clarity === 'whispered'
    ? `${of.entry.kind} ${compassDirection(campaign, listener, at)}`
    : `${storyOf(hearing)} ${String(at)}`;
}

/** The whispers of the last briefs. They are so vague that another like them is no news. */
function recentWhispers(news: Hearing[], since: JournalPoint | null): Hearing[] {
  return news.filter(
    ({ clarity, heard }) =>
      clarity === 'whispered' &&
      since &&
      !isSince(heard, since) &&
      daysBetween(heard.date, since.date) <= REMEMBERED_DAYS,
  );
}

/** Given rumours from the most interesting down, it says whether the players have enough like each. */
function likenessTest(campaign: Campaign, known: Hearing[]): (lead: Hearing) => boolean {
  const counts = new Map(known.map((each) => [subjectOf(campaign, each), 1]));
  function count(subject: string): number {
    counts.set(subject, (counts.get(subject) ?? 0) + 1);
    return counts.get(subject) ?? 0;
  }
  return (lead) => {
    const [{ of, clarity }, story] = [lead, storyOf(lead)];
    const isSmall = sizeOf(campaign, of) < SMALL_TALK;
    if (story === 'deed' || (clarity === 'seen' && !isSmall)) return false;
    return (
      count(subjectOf(campaign, lead)) > 1 ||
      count(`${story} ${isSmall || clarity}`) > MOST_ALIKE[isSmall ? 'small' : 'other']
    );
  };
}

function truthOf(campaign: Campaign, { lead, sequel }: Rumour): string {
  const episode: Episode = sequel ? [lead.of, sequel.of] : [lead.of];
  const { entry, when } = lead.of;
  const date = entry.kind === 'made-public' ? entry.on : when.date;
  const handover = episode.findLast(isHandover)?.entry;
  const town = campaign.towns.find(({ id }) => id === handover?.town.id);
  const isOutdated = town && town.holder !== (handover?.faction?.id ?? null);
  const now = isOutdated
    ? ` ${town.name} has since passed to ${town.holder ? sideName(campaign, town.holder, 'short').name : 'nobody'}.`
    : '';
  return `${shortDay(campaign, date)}: ${tell(campaign, episode, 'short')}${now}`;
}

/** What the audience has heard, the most interesting first. */
export function draftRumours(
  campaign: Campaign,
  audience: Party | Hex,
  incidents: Incident[],
  since: JournalPoint | null,
): DraftLine[] {
  const interestOf = ({ lead: { of, clarity, heard } }: Rumour): number =>
    (sizeOf(campaign, of) * INTEREST[of.entry.kind === 'made-public' ? 'seen' : clarity]) /
    (1 + daysBetween(heard.date, campaign.date) / STALE_DAYS);
  const edited = new Set(campaign.brief.edits.map(({ key }) => key));
  const news = newsFor(campaign, audience, incidents);
  const rumours = sortBy(rumoursOf(campaign, news, since), (each) => -interestOf(each)).filter(
    ({ key }, rank) => rank < MOST_DRAFTED || edited.has(key),
  );

  const phrasebook = new Phrasebook();
  const isAlike = likenessTest(campaign, recentWhispers(news, since));
  return rumours.map((rumour): DraftLine => {
    const { key, lead, sequel } = rumour;
    const isLikeAnother = isAlike(lead);
    // A rumour that stays off the page must not use up the words of those on it.
    const { text, isFresh } = wordRumour(
      campaign,
      isLikeAnother ? new Phrasebook() : phrasebook,
      lead,
      sequel,
    );
    const heardLast = sequel && sequel.heard.date > lead.heard.date ? sequel : lead;
    return {
      key,
      text,
      date: heardLast.heard.date,
      at: lead.of.entry.at,
      truth: truthOf(campaign, rumour),
      sources: sourcesOf(sequel ? [lead.of, sequel.of] : [lead.of]),
      isRepeat: isLikeAnother || !isFresh,
    };
  });
}
