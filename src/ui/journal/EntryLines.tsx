import type { ReactElement } from 'react';
import { entryText } from '../../text';
import type { JournalEntry } from '../../rules';
import { useAppStore } from '../../store';
import styles from './EntryLines.module.css';

const ALARMS: JournalEntry['kind'][] = [
  'contact',
  'cut-off',
  'hungry',
  'surrendered',
  'revolt',
  'mutiny',
  'override',
];

/** What happened, with its dice and sums beneath. */
export function EntryLines({ entry }: { entry: JournalEntry }): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const { headline, details } = entryText(campaign, entry);
  return (
    <span className={styles.entry} data-kind={entry.kind} data-alarm={ALARMS.includes(entry.kind)}>
      <span className={styles.headline}>{headline}</span>
      {details.map((line, index) => (
        <small key={index}> {line}</small>
      ))}
    </span>
  );
}
