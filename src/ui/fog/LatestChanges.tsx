import { useState } from 'react';
import type { ReactElement } from 'react';
import { changesBetween } from '../../reports/view-changes';
import type { View } from '../../rules';
import styles from './PlayersScreen.module.css';

const MAX_SHOWN = 4;

/** Says what the last change was, since a counter that vanishes is easily missed. */
export function LatestChanges({ view }: { view: View }): ReactElement {
  const [{ shown, lines }, setLatest] = useState({ shown: view, lines: [] as string[] });
  if (shown !== view) setLatest({ shown: view, lines: changesBetween(shown, view) });
  return (
    <div className={styles.latest} role="status">
      {lines.slice(0, MAX_SHOWN).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {lines.length > MAX_SHOWN && <p>And {lines.length - MAX_SHOWN} more.</p>}
    </div>
  );
}
