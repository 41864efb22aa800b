import { ChevronDown, ChevronUp, Table2 } from 'lucide-react';
import { Suspense, useEffect, useRef, useState } from 'react';
import type { ReactElement } from 'react';
import { displayedCampaign, useAppStore } from '../../store';
import { ACTIONS } from '../actions';
import { ActionButton } from '../controls/ActionButton';
import { Button } from '../controls/Button';
import { Checkbox } from '../controls/Checkbox';
import { onDemand } from '../on-demand';
import styles from './Journal.module.css';

const JournalLines = onDemand(() => import('./JournalLines'), 'JournalLines', 'soon');

const SIZES = ['shut', 'low', 'high'] as const;

export function Journal(): ReactElement {
  const journal = useAppStore((state) => displayedCampaign(state).journal);
  const [size, setSize] = useState(innerWidth > Math.max(720, innerHeight) ? 1 : 0);
  const [mainOnly, setMainOnly] = useState(true);
  const list = useRef<HTMLDivElement>(null);

  // Scrolling forces a layout, so it waits for the frame, which needs one anyway.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      if (list.current) list.current.scrollTop = 0;
    });
    return () => cancelAnimationFrame(frame);
  }, [journal]);

  return (
    <section className={styles.journal} data-size={SIZES[size]} aria-label="Journal">
      <header>
        <h3>Journal</h3>
        <ActionButton action={ACTIONS.roster} icon={Table2} label="Roster" />
        <Checkbox checked={mainOnly} onChange={setMainOnly}>
          Main events only
        </Checkbox>
        <Button
          look="quiet"
          icon={ChevronUp}
          tip="More of the journal"
          disabled={size === SIZES.length - 1}
          onClick={() => setSize(size + 1)}
        />
        <Button
          look="quiet"
          icon={ChevronDown}
          tip="Less of the journal"
          disabled={size === 0}
          onClick={() => setSize(size - 1)}
        />
      </header>
      <div ref={list} className={styles.lines}>
        {journal.length === 0 && (
          <p>
            Nothing has happened yet. Every move, night and battle is written here, with its dice
            and sums.
          </p>
        )}
        <Suspense>
          {journal.length > 0 && <JournalLines journal={journal} folded={mainOnly} />}
        </Suspense>
      </div>
    </section>
  );
}
