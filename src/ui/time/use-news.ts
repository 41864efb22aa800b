import { addDays, newsAt, partyNews, placeName } from '../../rules';
import type { Day, News } from '../../rules';
import { lastDigest, useAppStore, useNewsSpan } from '../../store';

const USUAL_SPAN_DAYS = 14;

/** What the news card shows: of its hex, or else of the party's way. By default, all of the last advance. */
export function useNews(): { title: string; span: [Day, Day]; news: News[] } {
  const campaign = useAppStore((table) => table.campaign);
  const at = useAppStore(({ selection }) => (selection.kind === 'news' ? selection.at : null));
  const advanced = useAppStore((table) => lastDigest(table)?.before.date);
  const asked = useNewsSpan();
  const to = asked.to ?? campaign.date;
  const lately = addDays(to, -USUAL_SPAN_DAYS);
  const span: [Day, Day] = [asked.from ?? (advanced && advanced < lately ? advanced : lately), to];
  if (at)
    return {
      title: `News at ${placeName(campaign, at)}`,
      span,
      news: newsAt(campaign, at, ...span),
    };
  const news = campaign.party ? partyNews(campaign, campaign.party, ...span) : [];
  return { title: 'News that the party has heard', span, news };
}
