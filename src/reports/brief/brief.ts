import { distance } from '../../hex';
import type { Hex } from '../../hex';
import {
  dateOf,
  daysBetween,
  daysInYear,
  dayText,
  groundOf,
  placeName,
  shortDay,
  TOWN_SIZES,
} from '../../rules';
import type { BriefSection, Campaign, Coming, Day, JournalPoint } from '../../rules';
import { takeLowest } from '../../util';
import { draftComing } from './coming';
import { incidentsOf } from './incidents';
import { draftItems } from './items';
import { isSince, layOut } from './lines';
import type { DraftLine, Lines } from './lines';
import { draftRumours } from './rumours';
import { situationText } from './situation';
import { bearingText } from './words';

/** How many lines of each section fit the page. */
const MOST_LINES: Record<BriefSection, number> = { items: 7, coming: 4, rumours: 10 };

/** What a section says when it has no line. */
export const NOTHING: Record<BriefSection, string> = {
  items: 'Nothing of note has happened.',
  coming: 'Nobody is expected in the next week.',
  rumours: 'Nothing has been heard.',
};

export const COMING_TERMS = 'If no battle is fought, and you give no new orders.';

/** The part of the brief that looks back. */
export interface Brief {
  /** `3 July to 24 July 2000` */
  span: string;
  from: Day;
  situation: string;
  items: Lines;
  /** Whose rumours they are. */
  rumoursTitle: string;
  rumours: Lines;
}

/** What the players may be given. It is built afresh, so that nothing of the GM's comes with it. */
export interface PlayersBrief {
  title: string;
  span: string;
  rumours: { date: string; text: string }[];
}

/**
 * With no party, rumours are heard in the largest town, or the one of those nearest the middle. A
 * map from the atlas is drawn round the GM's own town, so there size does not count.
 */
function listeningPost({ map, towns }: Campaign): Hex {
  const { grid } = groundOf(map);
  const middle: Hex = map.globe?.at ?? [Math.floor(grid.cols / 2), Math.floor(grid.rows / 2)];
  const hexesPerClass = map.globe ? 0 : grid.cols + grid.rows;
  const [town] = takeLowest(
    towns,
    1,
    ({ size, at }) => TOWN_SIZES.indexOf(size) * hexesPerClass + distance(grid, at, middle),
  );
  return town?.at ?? middle;
}

function byDate({ page, rest }: Lines): Lines {
  return { page: page.toSorted((a, b) => a.date.localeCompare(b.date)), rest };
}

/** What mattered after a point, the weightiest first, in the app's own words. */
export function draftItemsSince(campaign: Campaign, since: JournalPoint): DraftLine[] {
  const unedited = { ...campaign, brief: { since, edits: [] } };
  return draftItems(unedited, incidentsOf(campaign), since);
}

/** The brief since the last session, or since the war began if none is marked. */
export function briefOf(
  campaign: Campaign,
  since: JournalPoint | null = campaign.brief.since,
): Brief {
  const { party, date, journal } = campaign;
  const incidents = incidentsOf(campaign);
  const audience = party ?? listeningPost(campaign);
  const from = since?.date ?? journal[0]?.date ?? date;
  const rumours = draftRumours(campaign, audience, incidents, since);
  return {
    span:
      from < date
        ? `${dayText(campaign, from)} to ${dayText(campaign, date)}`
        : dayText(campaign, date),
    from,
    situation: situationText(
      campaign,
      incidents.filter(({ when }) => isSince(when, since)),
    ),
    items: layOut(
      campaign,
      since,
      'items',
      draftItems(campaign, incidents, since),
      MOST_LINES.items,
    ),
    rumoursTitle: Array.isArray(audience)
      ? `Rumours in ${placeName(campaign, audience)}`
      : 'Rumours',
    rumours: byDate(layOut(campaign, since, 'rumours', rumours, MOST_LINES.rumours)),
  };
}

/** The part of the brief that looks ahead. It is apart because the look-ahead takes time. */
export function comingOf(campaign: Campaign, coming: Coming[]): Lines {
  const drafts = draftComing(campaign, coming);
  return byDate(layOut(campaign, campaign.brief.since, 'coming', drafts, MOST_LINES.coming));
}

export function playersBrief(
  campaign: Campaign,
  { span, rumoursTitle, rumours }: Brief,
): PlayersBrief {
  return {
    title: rumoursTitle,
    span,
    rumours: rumours.page.map(({ date, text }) => ({ date: shortDay(campaign, date), text })),
  };
}

/** `3 July`, `3–5 July` or `30 June–2 July`, and with the years if it lasted a year or more. */
export function datesText(campaign: Campaign, { date, began = date }: DraftLine): string {
  const last = shortDay(campaign, date);
  if (began === date) return last;
  if (daysBetween(began, date) >= daysInYear(campaign))
    return `${dayText(campaign, began)}–${dayText(campaign, date)}`;
  const [from, to] = [dateOf(campaign, began), dateOf(campaign, date)];
  const isOneMonth = from.year === to.year && from.month === to.month;
  return `${isOneMonth ? from.day : shortDay(campaign, began)}–${last}`;
}

/** An item's dates and, if there is a party, how far from it: `3–5 July, 20 km north`. */
export function itemLabel(campaign: Campaign, line: DraftLine): string {
  const { party } = campaign;
  const place = party && line.at ? `, ${bearingText(campaign, party.at, line.at) ?? 'here'}` : '';
  return datesText(campaign, line) + place;
}
