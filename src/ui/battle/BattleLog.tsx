import type { ReactElement } from 'react';
import type { JournalEntry } from '../../rules';
import { Section } from '../controls/Card';
import { JournalEntryLines } from '../journal/JournalEntryLines';

/** Lists the newest round first, so that it is right under the results table. */
export function BattleLog({ entries }: { entries: JournalEntry[] }): ReactElement | null {
  const rounds = entries.filter(({ kind }) =>
    ['revealed', 'scouted', 'round', 'fought'].includes(kind),
  );
  if (rounds.length === 0) return null;
  return (
    <Section title="Log">
      {rounds.map((entry, index) => <JournalEntryLines key={index} entry={entry} />).reverse()}
    </Section>
  );
}
