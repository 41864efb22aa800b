import { Check, CircleAlert, Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { exportUnsaved, useAppStore, viewerOnShow, WHY_NOT_SAVED } from '../../store';
import type { AppState } from '../../store';
import { ACTIONS } from '../actions';
import { Tip } from '../controls/Tip';
import styles from './TopBar.module.css';

function worryOf({ file, uncopiedDays }: AppState): string | null {
  if (file && file.state !== 'current' && file.state !== 'behind') return 'but not to its file';
  return uncopiedDays === null ? null : `no copy for ${uncopiedDays} days`;
}

function stateOf({ saving, typing, progress }: AppState): string {
  if (saving === 'saving') return 'Saving…';
  return progress ? 'Running…' : typing ? 'Editing…' : 'Saved';
}

/** It says "Saved" only when all that is on the screen would outlive the tab. */
export function SaveState(): ReactElement {
  const saving = useAppStore((table) => table.saving);
  const [state, worry] = [useAppStore(stateOf), useAppStore(worryOf)];
  const viewing = useAppStore((table) => viewerOnShow(table) !== null);
  if (saving !== 'saved' && saving !== 'saving')
    return (
      <button type="button" className={styles.saving} data-state="failed" onClick={exportUnsaved}>
        <CircleAlert size={14} aria-hidden /> Not saved: {WHY_NOT_SAVED[saving]}. Download
      </button>
    );
  const Icon = worry ? CircleAlert : state === 'Saved' ? Check : Ellipsis;
  return (
    <Tip text="Every change is saved in this browser. Click for snapshots and copies.">
      <button
        type="button"
        className={styles.saving}
        data-state={worry ? 'worry' : 'sound'}
        aria-label={[state, worry].filter(Boolean).join(', ')}
        disabled={viewing}
        onClick={ACTIONS.library.run}
      >
        <Icon size={14} aria-hidden />
        <span>{state}</span>
        {worry && <span>· {worry}</span>}
      </button>
    </Tip>
  );
}
