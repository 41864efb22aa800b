import { Copy } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { newsByDay, newsMarkdown } from '../../formats';
import type { Hex } from '../../hex';
import { addDays, dayText, newsAt, partyNews, placeName } from '../../rules';
import type { Day } from '../../rules';
import { download } from '../../storage';
import { notify, select, useTable } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Card, Muted, Section } from '../controls/Card';
import { DateField } from '../controls/DateField';
import { Fields } from '../controls/Field';
import { PlaceField } from '../controls/PlaceField';

const USUAL_SPAN_DAYS = 14;

async function copy(markdown: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(markdown);
    notify({ tone: 'info', title: 'The news is copied', lines: [] });
  } catch {
    const action = {
      label: 'Download it',
      run: () => download('News.md', markdown, 'text/markdown'),
    };
    notify({ tone: 'refusal', title: 'The browser would not copy the news', lines: [], action });
  }
}

/** With no hex, it is the news that the party has heard on its way. */
export function NewsCard({ at }: { at: Hex | null }): ReactElement {
  const campaign = useTable((table) => table.campaign);
  const [span, setSpan] = useState<{ from?: Day; to?: Day }>({});
  const { to = campaign.date, from = addDays(to, -USUAL_SPAN_DAYS) } = span;
  const { party } = campaign;
  const news = at
    ? newsAt(campaign, at, from, to)
    : party
      ? partyNews(campaign, party, from, to)
      : [];
  const title = at ? `News at ${placeName(campaign, at)}` : 'News that the party has heard';
  return (
    <Card
      title={title}
      subtitle={at ? 'Click the map to listen elsewhere.' : 'Wherever it was on each day.'}
      footer={
        <Buttons>
          <Button
            look="primary"
            icon={Copy}
            onClick={() => void copy(newsMarkdown(campaign, title, [from, to], news))}
          >
            Copy as Markdown
          </Button>
        </Buttons>
      }
    >
      <Section>
        <Fields>
          <DateField
            label="From"
            value={from}
            onCommit={(day) => setSpan({ ...span, from: day })}
          />
          <DateField label="To" value={to} onCommit={(day) => setSpan({ ...span, to: day })} />
          <PlaceField
            label="Heard at"
            span={6}
            value={at}
            placeholder={party?.name}
            onClear={party ? () => select({ kind: 'party-news' }) : undefined}
            onCommit={(hex) => select({ kind: 'news', at: hex })}
          />
        </Fields>
        {news.length === 0 && (
          <Muted>
            {from > to
              ? 'The span ends before it begins.'
              : 'Nothing has been heard in these days.'}
          </Muted>
        )}
      </Section>
      {[...newsByDay(campaign, news)].map(([day, lines]) => (
        <Section key={day} title={dayText(day)}>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Section>
      ))}
    </Card>
  );
}
