import type { ReactElement } from 'react';
import { entryText } from '../../formats';
import type { Entry } from '../../rules';
import { useTable } from '../../store';
import styles from './EntryLines.module.css';

const ALARMS: Entry['kind'][] = [
  'contact',
  'cut-off',
  'hungry',
  'surrendered',
  'revolt',
  'mutiny',
  'override',
];

/** What happened, with its dice and sums beneath. */
export function EntryLines({ entry }: { entry: Entry }): ReactElement {
  const campaign = useTable((table) => table.campaign);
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
