import { daysBetween, dayText } from '../../rules';
import type { Campaign } from '../../rules';
import {
  listSnapshots,
  loadLibraryCard,
  loadSnapshot,
  newId,
  takeSnapshot,
  transferSnapshots,
  updateLibraryCard,
} from '../../storage';
import type { LibraryCard, Snapshot } from '../../storage';
import { clockText } from '../../text';
import { resumeAnyBattle } from '../battle/battle-panel';
import { replaceCampaign, replaceVersion } from '../campaign/changes';
import { lostRedoSteps } from '../campaign/history';
import { undo } from '../campaign/undo';
import { pictureOf } from '../display/pictures';
import { notify } from '../notices';
import { useAppStore } from '../state';
import type { AppState, Notice } from '../state';
import { downloadCampaign } from './exports';
import { parseRecord } from './records';
import { autosave } from './saving';
import { libraryIdOf } from './slots';

/** How long after a change its automatic snapshot is taken. */
const SNAPSHOT_DELAY_MS = 60_000;

/** A null title makes it an automatic snapshot. */
export function snapshotNow(
  title: string | null,
  { slot, campaign }: Pick<AppState, 'slot' | 'campaign'> = useAppStore.getState(),
): Promise<void> {
  const id = libraryIdOf(useAppStore.getState(), slot);
  return takeSnapshot(id, campaign, title, pictureOf(campaign.map));
}

async function readSnapshot(snapshot: Snapshot): Promise<Campaign> {
  return parseRecord(await loadSnapshot(snapshot));
}

export async function exportSnapshot(snapshot: Snapshot): Promise<void> {
  await downloadCampaign(await readSnapshot(snapshot));
}

/** First takes a snapshot of the present, so that restoring an old one loses nothing. */
export async function restoreSnapshot(snapshot: Snapshot): Promise<void> {
  const campaign = await readSnapshot(snapshot);
  const { campaign: now } = useAppStore.getState();
  const title = `Left on ${dayText(now, now.date)}, to go back to ${dayText(campaign, campaign.date)}`;
  await snapshotNow(title).catch(() => {
    throw new Error(
      'What you would leave could not be kept as a snapshot first. Export this snapshot and import it instead.',
    );
  });
  replaceVersion(Object.freeze({ ...campaign, name: now.name }), 'restoring a snapshot');
  resumeAnyBattle();
  notify({
    tone: 'info',
    title: `Back at ${snapshot.title ?? dayText(campaign, campaign.date)}`,
    lines: ['What you left is kept as a snapshot.'],
    action: { label: 'Undo', run: undo },
  });
}

/** Opens a campaign's last good snapshot as a new campaign. Returns null if it has none. */
export async function recoverFromSnapshot(
  card: LibraryCard,
  causes: string[],
  damaged: boolean,
): Promise<Notice | null> {
  for (const snapshot of await listSnapshots(card.id)) {
    const campaign = await readSnapshot(snapshot).catch(() => null);
    if (!campaign) continue;
    const recoveredId = newId();
    // On a full disk these writes fail, and the campaign is recovered again at the next visit.
    await autosave
      .write(recoveredId, campaign)
      .then(async () => {
        await updateLibraryCard(recoveredId, { origin: 'recovered' });
        if (!damaged) return;
        await transferSnapshots(card.id, recoveredId);
        await updateLibraryCard(card.id, { damaged });
      })
      .catch(() => null);
    replaceCampaign(campaign, recoveredId);
    return {
      tone: 'error',
      about: 'library',
      title: `${card.name} ${damaged ? 'was damaged' : 'could not be read'}, so its last good snapshot is open`,
      lines: [
        `That is ${dayText(campaign, campaign.date)}, as it stood on ${clockText(snapshot.savedAt)}. The record itself is kept in the library, and any file that followed it is left as it is.`,
        ...causes.slice(0, 2),
      ],
    };
  }
  return null;
}

/** A change after an undo ends redo. The play that was undone is then kept as a snapshot. */
function snapshotUndonePlay(now: AppState, before: AppState): void {
  for (const { slot, campaign, steps } of lostRedoSteps(before, now)) {
    const from = slot === before.slot ? before.campaign : campaign;
    const days = Math.abs(daysBetween(from.date, campaign.date));
    takeSnapshot(libraryIdOf(now, slot), campaign, null, pictureOf(campaign.map), {
      days,
      steps,
    }).catch(() => null);
  }
}

async function snapshotIfOutdated(): Promise<void> {
  const state = useAppStore.getState();
  await autosave.waitForSaves();
  const id = libraryIdOf(useAppStore.getState(), state.slot);
  const [card, [latest]] = await Promise.all([loadLibraryCard(id), listSnapshots(id)]);
  if (card && (!latest || latest.savedAt < card.savedAt)) await snapshotNow(null, state);
}

/**
 * Takes a snapshot when a campaign is opened, if its last save has none, and a minute after each
 * change. Errors are ignored: a disk too full for a snapshot soon fails a save, which is reported.
 */
export function startSnapshots(): void {
  let due: { timer: ReturnType<typeof setTimeout>; state: AppState } | null = null;

  function takeDueSnapshot(): void {
    if (!due) return;
    clearTimeout(due.timer);
    snapshotNow(null, due.state).catch(() => null);
    due = null;
  }

  snapshotIfOutdated().catch(() => null);
  useAppStore.subscribe((state, before) => {
    snapshotUndonePlay(state, before);
    if (state.slot !== before.slot) {
      takeDueSnapshot();
      snapshotIfOutdated().catch(() => null);
    } else if (state.campaign !== before.campaign) {
      due = { timer: due?.timer ?? setTimeout(takeDueSnapshot, SNAPSHOT_DELAY_MS), state };
    }
  });
  document.addEventListener('visibilitychange', takeDueSnapshot);
}
