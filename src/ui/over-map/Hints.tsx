import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { supplyTonight } from '../../rules';
import type { Campaign, Entry } from '../../rules';
import { dismissHints, findPlaced, showHex, usePreferences, useTable } from '../../store';
import { Button } from '../controls/Button';
import styles from './Hints.module.css';

interface Hint {
  title: string;
  text: string;
  /** The sample's unit that it is about. */
  unit: string;
  done: (campaign: Campaign) => boolean;
}

function hasHappened({ journal }: Campaign, kind: Entry['kind']): boolean {
  return journal.some(({ entries }) => entries.some((entry) => entry.kind === kind));
}

const HINTS: Hint[] = [
  {
    title: 'Fight.',
    text: 'Click the 129th MRD, then B\u00a01/116th just south of it.',
    unit: 'SOV-129-01',
    done: (campaign) => hasHappened(campaign, 'round'),
  },
  {
    title: 'March.',
    text: 'Drag the Kluczbork Garrison to Namysłów, then press Next day.',
    unit: 'SOV-129-02',
    done: (campaign) => hasHappened(campaign, 'ordered'),
  },
  {
    title: 'Cut a line.',
    text: 'Drag the Black Hand north onto the road, then click C\u00a01/116th.',
    unit: 'MAR-01',
    done: (campaign) => supplyTonight(campaign).units.get('US-116-02')?.by === 'stores',
  },
];

/** Three things to try in the sample. They show only while it is open and young. */
export function Hints(): ReactElement | null {
  const wanted = usePreferences(({ hints }) => hints);
  const campaign = useTable((table) => table.campaign);
  const units = findPlaced(
    campaign,
    HINTS.map(({ unit }) => unit),
  );
  if (!wanted || units.length < 2 || campaign.journal.length > 7) return null;
  return (
    <aside className={styles.hints} aria-label="Hints">
      <header>
        <h2>Three things to try</h2>
        <Button look="quiet" icon={X} tip="Hide the hints" onClick={dismissHints} />
      </header>
      <ol>
        {HINTS.map(({ title, text, unit, done }, index) => {
          const at = units.find(({ id }) => id === unit)?.at;
          return (
            <li key={unit}>
              <button type="button" data-done={done(campaign)} onClick={() => at && showHex(at)}>
                <i>{done(campaign) ? <Check size={13} aria-label="Done" /> : index + 1}</i>
                <span>
                  <strong>{title}</strong> {text}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </aside>
  );
}
