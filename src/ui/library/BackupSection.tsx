import { use } from 'react';
import type { ReactElement } from 'react';
import { clockText } from '../../text';
import { canWriteDiskFiles } from '../../storage';
import type { LibraryCard } from '../../storage';
import { linkDiskFile, resumeDiskFile, unlinkDiskFile, useAppStore } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { LibraryActionContext } from './library-action';

const FILE_STATE_TEXT = {
  current: 'is up to date. Every change is saved to it.',
  behind: 'is being written.',
  paused: 'is not being kept up to date: the browser needs your permission again to write to it.',
  changed:
    'was changed by another program, so the app has stopped saving to it. Import it, or choose a file to keep up to date.',
  failed: 'could not be written. It may have been moved, or its disk may be full.',
};

/**
 * Shows when the open campaign was last exported, or the state of the file on disk that mirrors it.
 */
export function BackupSection({ card }: { card: LibraryCard }): ReactElement {
  const runAction = use(LibraryActionContext);
  const file = useAppStore((state) => state.diskFile);
  const needsNewFile = file?.state === 'changed' || file?.state === 'failed';
  return (
    <section aria-label="A copy of your own">
      <h3>A copy of your own</h3>
      {file ? (
        <p>
          <strong>{file.name}</strong> {FILE_STATE_TEXT[file.state]}
        </p>
      ) : (
        <p>
          {card.exportedAt ? `Last exported on ${clockText(card.exportedAt)}.` : 'Never exported.'}{' '}
          You are reminded when your last copy is a week old.
        </p>
      )}
      <Buttons>
        {file?.state === 'paused' && (
          <Button look="primary" onClick={() => runAction(resumeDiskFile)}>
            Resume saving to it
          </Button>
        )}
        {canWriteDiskFiles() && (!file || needsNewFile) && (
          <Button onClick={() => runAction(linkDiskFile)}>Keep a file up to date…</Button>
        )}
        {file && <Button onClick={() => runAction(unlinkDiskFile)}>Stop saving to it</Button>}
      </Buttons>
    </section>
  );
}
