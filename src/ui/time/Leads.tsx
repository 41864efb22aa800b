import type { ReactElement } from 'react';
import { shortDay } from '../../text';
import type { DigestLine } from '../../reports';
import { showHex } from '../../store';
import styles from './Leads.module.css';

const MOST_SHOWN = 200;

/** Lines that each lead to their hex. */
export function Leads({ lines }: { lines: DigestLine[] }): ReactElement {
  return (
    <ul className={styles.leads}>
      {lines.length > MOST_SHOWN && (
        <li>The first {lines.length - MOST_SHOWN} are in the journal.</li>
      )}
      {lines.slice(-MOST_SHOWN).map(({ date, text, at }, index) => (
        <li key={index}>
          <button type="button" disabled={!at} onClick={() => at && showHex(at)}>
            {date && (
              <time dateTime={date}>{shortDay(date).replace(/(\p{L}{3})\p{L}+/u, '$1')}</time>
            )}
            {text}
          </button>
        </li>
      ))}
    </ul>
  );
}
