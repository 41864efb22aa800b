import { MapPin } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import type { DatedEntry } from '../../reports';
import { dayText, groundOf } from '../../rules';
import type { JournalEntry } from '../../rules';
import { showHex, useAppStore } from '../../store';
import { JournalEntryLines } from './JournalEntryLines';
import styles from './JournalLines.module.css';

/** These entries have many lines, which would fill the panel, so they expand on a click. */
const LONG_KINDS: JournalEntry['kind'][] = ['round', 'fought', 'scouted', 'revealed'];

interface JournalLineProps extends DatedEntry {
  showsDate: boolean;
  /** Only the headline is shown, until a click. */
  isBrief?: boolean;
}

/** A journal entry, with its date and hex. A click shows its hex. */
export function JournalLine({ date, entry, showsDate, isBrief }: JournalLineProps): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const [open, setOpen] = useState(false);
  const { at, when, kind } = entry;
  return (
    <button
      type="button"
      className={styles.line}
      disabled={!at && !isBrief}
      aria-expanded={isBrief || LONG_KINDS.includes(kind) ? open : undefined}
      onClick={() => {
        setOpen(!open);
        if (at) showHex(at);
      }}
    >
      <time dateTime={date}>
        {showsDate && `${dayText(campaign, date)}, ${when === 'night' ? when : `shift ${when}`}`}
      </time>
      <JournalEntryLines entry={entry} isBrief={isBrief && !open} />
      {at && (
        <span className={styles.hex}>
          <MapPin size={13} aria-hidden /> {groundOf(campaign.map).number(at)}
        </span>
      )}
    </button>
  );
}
