import { clockText } from '../text';
import { dayText } from '../rules';
import type { Campaign } from '../rules';
import {
  cardOf,
  handOverSnapshots,
  listSnapshots,
  loadSnapshot,
  markCard,
  newId,
  takeSnapshot,
} from '../storage';
import type { LibraryCard, Snapshot } from '../storage';
import { allSaved, saveCopy } from './autosave';
import { resumeAnyBattle } from './battle';
import { undo } from './dispatch';
import { replaceCampaign, replaceVersion } from './history';
import { campaignIn } from './records';
import { pictureOf } from './pictures';
import { libraryIdOf } from './slots';
import { notify, useAppStore } from './table';
import type { Notice, AppState } from './table';
import { downloadCampaign } from './exports';

/** From a change to the snapshot that holds it. */
const AFTER_MS = 60_000;

export function snapshotNow(
  title: string | null,
  { slot, campaign }: Pick<AppState, 'slot' | 'campaign'> = useAppStore.getState(),
): Promise<void> {
  return takeSnapshot(libraryIdOf(slot), campaign, title, pictureOf(campaign.map));
}

async function campaignAt(snapshot: Snapshot): Promise<Campaign> {
  return campaignIn(await loadSnapshot(snapshot));
}

export async function exportSnapshot(snapshot: Snapshot): Promise<void> {
  const campaign = await campaignAt(snapshot);
  downloadCampaign(campaign);
}

/** Undo does not outlive the tab, so what is given up becomes a snapshot too. */
export async function restoreSnapshot(snapshot: Snapshot): Promise<void> {
  const campaign = await campaignAt(snapshot);
  const { campaign: now } = useAppStore.getState();
  const left = `Left on ${dayText(now.date)}, to go back to ${dayText(campaign.date)}`;
  await snapshotNow(left).catch(() => {
    throw new Error(
      'What you would leave could not be kept as a snapshot first. Export this snapshot and import it instead.',
    );
  });
  replaceVersion(Object.freeze({ ...campaign, name: now.name }), 'restoring a snapshot');
  resumeAnyBattle();
  notify({
    tone: 'info',
    title: `Back at ${snapshot.title ?? dayText(campaign.date)}`,
    lines: ['What you left is kept as a snapshot.'],
    action: { label: 'Undo', run: undo },
  });
}

/** Opens a damaged campaign's last good snapshot as a campaign of its own. Null if it has none. */
export async function recover(
  card: LibraryCard,
  causes: string[],
  damaged: boolean,
): Promise<Notice | null> {
  for (const snapshot of await listSnapshots(card.id)) {
    const campaign = await campaignAt(snapshot).catch(() => null);
    if (!campaign) continue;
    const heir = newId();
    // On a full disk these fail, and it is recovered again at the next visit.
    await saveCopy(heir, campaign)
      .then(async () => {
        await markCard(heir, { origin: 'recovered' });
        if (!damaged) return;
        await handOverSnapshots(card.id, heir);
        await markCard(card.id, { damaged });
      })
      .catch(() => null);
    replaceCampaign(campaign, heir);
    return {
      tone: 'error',
      about: 'library',
      title: `${card.name} ${damaged ? 'was damaged' : 'could not be read'}, so its last good snapshot is open`,
      lines: [
        `That is ${dayText(campaign.date)}, as it stood on ${clockText(snapshot.savedAt)}. The record itself is kept in the library, and any file that followed it is left as it is.`,
        ...causes.slice(0, 2),
      ],
    };
  }
  return null;
}

/** Takes one as a campaign is opened, if it lacks one of its last save, and then a minute after each change. */
export function startSnapshots(): void {
  let due: { timer: ReturnType<typeof setTimeout>; table: AppState } | null = null;

  // A disk too full for a snapshot is soon too full for a save, which says so.
  function take(): void {
    if (!due) return;
    clearTimeout(due.timer);
    snapshotNow(null, due.table).catch(() => null);
    due = null;
  }

  async function takeFirst(): Promise<void> {
    const table = useAppStore.getState();
    await allSaved();
    const id = libraryIdOf(table.slot);
    const [card, [latest]] = await Promise.all([cardOf(id), listSnapshots(id)]);
    if (card && (!latest || latest.savedAt < card.savedAt)) await snapshotNow(null, table);
  }

  takeFirst().catch(() => null);
  useAppStore.subscribe((table, before) => {
    if (table.slot !== before.slot) {
      take();
      takeFirst().catch(() => null);
    } else if (table.campaign !== before.campaign) {
      due = { timer: due?.timer ?? setTimeout(take, AFTER_MS), table };
    }
  });
  document.addEventListener('visibilitychange', take);
}
