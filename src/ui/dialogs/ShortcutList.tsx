import type { ReactElement } from 'react';
import { BADGES } from '../../store';
import { ALL_ACTIONS } from '../actions/all';
import { BadgeIcon } from '../controls/Chip';
import styles from './ShortcutList.module.css';

const GESTURES: [what: string, how: string][] = [
  ['Move now, or order a march', 'Drag a counter'],
  ['Bend a selected march', 'Drag its arrow'],
  ['Extend a march', 'Shift-click'],
  ['Fight', 'Click, then click an enemy'],
  ['Move the cursor on the map', 'Arrows'],
  ['Click at the cursor', 'Enter'],
  ['Cancel or close', 'Esc'],
];

export function ShortcutList(): ReactElement {
  const keys = ALL_ACTIONS.flatMap(({ label, keys }) => (keys ? [[label, keys[0]]] : []));
  return (
    <>
      <dl className={styles.keys}>
        {[...GESTURES, ...keys].map(([what, how]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>
              <kbd>{how}</kbd>
            </dd>
          </div>
        ))}
      </dl>
      <footer className={styles.badges}>
        {Object.values(BADGES).map((badge) => (
          <span key={badge.label}>
            <BadgeIcon badge={badge} /> {badge.label}
          </span>
        ))}
      </footer>
    </>
  );
}
