import { X } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { journalSince } from '../../reports';
import type { Command, JournalEntry } from '../../rules';
import { goToParty, useAppStore } from '../../store';
import { entryText } from '../../text';
import { Button } from '../controls/Button';
import styles from '../over-map/NoticeCard.module.css';

const KINDS: JournalEntry['kind'][] = [
  'party-met',
  'party-alone',
  'party-arrived',
  'party-ran-out',
];

/** Tells the GM why a shift or a day stopped for the party. A longer run has a card for that. */
export function PartyNotice({ after }: { after: Command }): ReactElement | null {
  const campaign = useAppStore((state) => state.campaign);
  const before = useAppStore(({ past }) => past.at(-1)?.campaign);
  const selection = useAppStore((state) => state.selection);
  const [dismissed, setDismissed] = useState<Command | null>(null);
  if (after.do !== 'advance' || after.to || !before || dismissed === after) return null;
  const entries = journalSince(before, campaign)
    .flatMap((day) => day.entries)
    .filter((entry) => KINDS.includes(entry.kind));
  if (entries.length === 0) return null;
  return (
    <div className={styles.notice} data-tone="info" role="status" aria-label="The party">
      <div>
        <strong>Time stops for the party</strong>
        {entries.map((entry, index) => (
          <p key={index}>{entryText(campaign, entry).headline}</p>
        ))}
      </div>
      {selection.kind !== 'party' && <Button onClick={goToParty}>What it meets</Button>}
      <Button look="quiet" icon={X} tip="Close" onClick={() => setDismissed(after)} />
    </div>
  );
}
