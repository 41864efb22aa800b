import { safeFileName } from '../../files';
import {
  chooseDiskFile,
  forgetDiskFile,
  loadDiskFile,
  loadLibraryCard,
  requestPermission,
  updateDiskFile,
  updateLibraryCard,
} from '../../storage';
import type { LibraryCard } from '../../storage';
import { notify } from '../notices';
import { useAppStore } from '../state';
import { campaignFile, exportCampaign } from './exports';
import { autosave } from './saving';
import { libraryIdOf, openCampaignId } from './slots';

// A copy outside the browser: a file that is kept up to date, or else a reminder to export.

const DAY_MS = 86_400_000;
const REMIND_AFTER_DAYS = 7;
/** Edits come in bursts and the file is written whole, so a write waits for a pause. */
const WRITE_DELAY_MS = 2000;

/** Null if the campaign has not changed since its last export, or if that was recent. */
function daysSinceExportOf({ savedAt, createdAt, exportedAt }: LibraryCard): number | null {
  const since = exportedAt ?? createdAt;
  const days = Math.floor((Date.now() - (since ?? savedAt)) / DAY_MS);
  const hasChanged = since === undefined || savedAt - since > WRITE_DELAY_MS;
  return hasChanged && days >= REMIND_AFTER_DAYS ? days : null;
}

function remindToExport({ name, exportedAt }: LibraryCard, days: number): void {
  notify({
    tone: 'refusal',
    title: exportedAt
      ? `Your last copy of ${name} is ${days} days old`
      : `${name} has been only in this browser for ${days} days`,
    lines: ['Browsers can lose what they store. A file of your own is safe from that.'],
    action: { label: 'Export', run: () => void exportCampaign() },
    about: 'copy',
  });
}

/** Writes a campaign's file, if it has one. For the open campaign, updates the store and returns its card. */
async function syncDiskFile(
  slot: string = useAppStore.getState().slot,
): Promise<LibraryCard | null> {
  await autosave.waitForSaves();
  const id = libraryIdOf(useAppStore.getState(), slot);
  const { revision, campaign } = autosave.lastSeen(id);
  if (!campaign) return null;
  let wrote = false;
  const found = await updateDiskFile(id, revision, () => {
    wrote = true;
    return campaignFile(campaign);
  });
  if (wrote && found?.state === 'current') await updateLibraryCard(id, { exportedAt: Date.now() });
  const card = await loadLibraryCard(id);
  if (id !== openCampaignId() || !card) return null;
  const isBehind = found?.state === 'current' && useAppStore.getState().campaign !== campaign;
  useAppStore.setState({
    diskFile: found && { name: found.file.handle.name, state: isBehind ? 'behind' : found.state },
    daysSinceExport: daysSinceExportOf(card),
  });
  return card;
}

export async function linkDiskFile(): Promise<void> {
  const { name } = useAppStore.getState().campaign;
  await chooseDiskFile(openCampaignId(), `${safeFileName(name)}.json`);
  await syncDiskFile();
}

/** Asks again for permission to write the file, which a browser forgets when it restarts. */
export async function resumeDiskFile(): Promise<void> {
  const file = await loadDiskFile(openCampaignId());
  if (file) await requestPermission(file);
  await syncDiskFile();
}

export async function unlinkDiskFile(): Promise<void> {
  await forgetDiskFile(openCampaignId());
  await syncDiskFile();
}

export function startDiskFileSync(): void {
  const remindedIds = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function sync(slot?: string): Promise<void> {
    // If the library cannot be read, the top bar already says so.
    const card = await syncDiskFile(slot).catch(() => null);
    const { daysSinceExport, notice } = useAppStore.getState();
    if (!card || daysSinceExport === null || notice || remindedIds.has(card.id)) return;
    remindedIds.add(card.id);
    remindToExport(card, daysSinceExport);
  }

  void sync();
  useAppStore.subscribe(({ slot, campaign, diskFile, saveStatus }, before) => {
    if (slot !== before.slot) {
      clearTimeout(timer);
      useAppStore.setState({ diskFile: null, daysSinceExport: null });
      for (const each of [before.slot, slot]) void sync(each);
    } else if (campaign !== before.campaign && diskFile?.state === 'current') {
      useAppStore.setState({ diskFile: { ...diskFile, state: 'behind' } });
    } else if (saveStatus === 'saved' && before.saveStatus !== 'saved') {
      clearTimeout(timer);
      timer = setTimeout(() => void sync(slot), WRITE_DELAY_MS);
    }
  });
  document.addEventListener('visibilitychange', () => void sync());
}
