import type { ReactElement } from 'react';
import { shortDay } from '../../text';
import type { DigestLine } from '../../reports';
import { showHex } from '../../store';
import styles from './DigestLines.module.css';

const MAX_SHOWN = 200;

/** The lines of a digest. Clicking one shows its hex on the map. */
export function DigestLines({ lines }: { lines: DigestLine[] }): ReactElement {
  return (
    <ul className={styles.lines}>
      {lines.length > MAX_SHOWN && (
        <li>The first {lines.length - MAX_SHOWN} are in the journal.</li>
      )}
      {lines.slice(-MAX_SHOWN).map(({ date, text, at }, index) => (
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
