import type { ReactElement } from 'react';
import { entryText } from '../../text';
import type { JournalEntry } from '../../rules';
import { useAppStore } from '../../store';
import styles from './JournalEntryLines.module.css';

const HIGHLIGHTED_KINDS: JournalEntry['kind'][] = [
  'contact',
  'cut-off',
  'hungry',
  'surrendered',
  'battle-waits',
  'event-refused',
  'order-failed',
  'revolt',
  'mutiny',
  'override',
];

/** A journal entry’s headline, with its dice and sums beneath unless it `isBrief`. */
export function JournalEntryLines({
  entry,
  isBrief,
}: {
  entry: JournalEntry;
  isBrief?: boolean;
}): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const { headline, details } = entryText(campaign, entry);
  return (
    <span
      className={styles.entry}
      data-kind={entry.kind}
      data-alarm={HIGHLIGHTED_KINDS.includes(entry.kind)}
    >
      <span className={styles.headline}>{headline}</span>
      {!isBrief && details.map((line, index) => <small key={index}> {line}</small>)}
    </span>
  );
}
