import type { ReactElement } from 'react';
import { viewAs } from '../../store';
import { Button } from '../controls/Button';
import styles from './PlayersScreen.module.css';

/** Covers the screen when the side chosen in View as no longer exists, since players may be watching. */
export function EndedView(): ReactElement {
  return (
    <main className={styles.waiting}>
      <h1>This side is no longer in the campaign</h1>
      <Button onClick={() => viewAs(null)}>Show the GM’s map</Button>
    </main>
  );
}
