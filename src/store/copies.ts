import { fileNameOf, writeCampaign } from '../files';
import {
  askLeave,
  cardOf,
  chooseDiskFile,
  diskFileOf,
  forgetDiskFile,
  markCard,
  updateDiskFile,
} from '../storage';
import type { LibraryCard } from '../storage';
import { allSaved, lastSeen } from './autosave';
import { exportCampaign } from './exports';
import { pictureOf } from './pictures';
import { libraryIdOf, openId } from './slots';
import { notify, useAppStore } from './table';

// Copies outside the browser: a file that follows the campaign, or else a reminder to export.

const DAY_MS = 86_400_000;
const REMIND_AFTER_DAYS = 7;
/** Edits come in bursts, and the file is written whole. */
const FILE_AFTER_MS = 2000;

/** How old the last copy is, if the campaign has changed since and that is worth a word. */
function uncopiedDaysOf(
  { savedAt, createdAt, exportedAt }: LibraryCard,
  now: number,
): number | null {
  const since = exportedAt ?? createdAt;
  const days = Math.floor((now - (since ?? savedAt)) / DAY_MS);
  const changed = since === undefined || savedAt - since > FILE_AFTER_MS;
  return changed && days >= REMIND_AFTER_DAYS ? days : null;
}

function remind(days: number, { name, exportedAt }: LibraryCard): void {
  notify({
    tone: 'refusal',
    title: exportedAt
      ? `Your last copy of ${name} is ${days} days old`
      : `${name} has been only in this browser for ${days} days`,
    lines: ['Browsers can lose what they store. A file of your own is safe from that.'],
    action: { label: 'Export', run: exportCampaign },
    about: 'copy',
  });
}

const reminded = new Set<string>();

async function refresh(slot: string = useAppStore.getState().slot): Promise<void> {
  await allSaved();
  const id = libraryIdOf(slot);
  const { revision, campaign } = lastSeen(id);
  if (!campaign) return;
  let wrote = false;
  const found = await updateDiskFile(id, revision, () => {
    wrote = true;
    return writeCampaign(campaign, pictureOf(campaign.map));
  });
  if (wrote && found?.state === 'current') await markCard(id, { exportedAt: Date.now() });
  const card = await cardOf(id);
  if (id !== openId() || !card) return;
  const uncopiedDays = uncopiedDaysOf(card, Date.now());
  const behind = found?.state === 'current' && useAppStore.getState().campaign !== campaign;
  useAppStore.setState({
    file: found && { name: found.file.handle.name, state: behind ? 'behind' : found.state },
    uncopiedDays,
  });
  if (uncopiedDays === null || reminded.has(id) || useAppStore.getState().notice) return;
  reminded.add(id);
  remind(uncopiedDays, card);
}

export async function keepFile(): Promise<void> {
  const { name, date } = useAppStore.getState().campaign;
  await chooseDiskFile(openId(), fileNameOf({ name, date }).replace(` ${date}`, ''));
  await refresh();
}

export async function resumeFile(): Promise<void> {
  const file = await diskFileOf(openId());
  if (file) await askLeave(file);
  await refresh();
}

export async function stopKeepingFile(): Promise<void> {
  await forgetDiskFile(openId());
  await refresh();
}

export function startCopies(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // The top bar already tells of a library that cannot be reached.
  const tryRefresh = (slot?: string): void => void refresh(slot).catch(() => null);
  tryRefresh();
  useAppStore.subscribe(({ slot, campaign, file, saving }, before) => {
    if (slot !== before.slot) {
      clearTimeout(timer);
      useAppStore.setState({ file: null, uncopiedDays: null });
      for (const each of [before.slot, slot]) tryRefresh(each);
    } else if (campaign !== before.campaign && file?.state === 'current') {
      useAppStore.setState({ file: { ...file, state: 'behind' } });
    } else if (saving === 'saved' && before.saving !== 'saved') {
      clearTimeout(timer);
      timer = setTimeout(() => tryRefresh(slot), FILE_AFTER_MS);
    }
  });
  document.addEventListener('visibilitychange', () => tryRefresh());
  addEventListener('beforeunload', (event) => {
    if (useAppStore.getState().file?.state === 'behind') event.preventDefault();
  });
}
