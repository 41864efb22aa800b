import type { Campaign } from '../rules';
import { askToPersist, markCard, newId, saveCampaign, writeOpenCampaign } from '../storage';
import type { Seen } from '../storage';
import { downloadCampaign, exportCampaign } from './exports';
import { pictureOf } from './pictures';
import { libraryIdOf, moveSlot } from './slots';
import { notify, useAppStore } from './table';
import type { AppState } from './table';

const RETRY_MS = 10_000;

export const WHY_NOT_SAVED = {
  full: 'the disk is full',
  blocked: 'storage is blocked',
  newer: 'a newer version has the library',
};

/** By library id. */
const seen = new Map<string, Seen>();
/** By slot, so that opening another campaign never drops the last edit of the one before. */
const unsaved = new Map<string, Campaign>();
let flushing: Promise<void> | null = null;
let retry: ReturnType<typeof setTimeout> | undefined;

export function noteSeen(id: string, now: Seen): void {
  seen.set(id, now);
}

export function lastSeen(id: string): Seen {
  return seen.get(id) ?? { revision: 0 };
}

export function unsavedOf(id: string): Campaign | undefined {
  return [...unsaved].find(([slot]) => libraryIdOf(slot) === id)?.[1];
}

/** The open campaign, and any that was left before it could be saved. */
export function exportUnsaved(): void {
  exportCampaign();
  for (const [slot, campaign] of unsaved)
    if (slot !== useAppStore.getState().slot && lastSeen(libraryIdOf(slot)).campaign !== campaign)
      downloadCampaign(campaign);
}

async function write(slot: string, campaign: Campaign): Promise<void> {
  const id = libraryIdOf(slot);
  // It may have been deleted, and brought back to the table by an undo.
  if (lastSeen(id).campaign === campaign && (await markCard(id, { deletedAt: undefined }))) return;
  const card = await saveCampaign(id, campaign, lastSeen(id), pictureOf(campaign.map));
  if (card) return noteSeen(id, { revision: card.revision, campaign });
  moveSlot(slot, newId());
  await write(slot, campaign);
  await markCard(libraryIdOf(slot), { origin: 'parted' });
  const { file } = useAppStore.getState();
  notify({
    tone: 'refusal',
    title: 'This campaign was also changed in another tab',
    lines: [
      `Both versions are kept. The other one is in the library, with the older snapshots${file ? ` and ${file.name}` : ''}.`,
    ],
    about: 'library',
  });
}

/** Puts a campaign that is not on the table into the library. */
export function saveCopy(id: string, campaign: Campaign): Promise<void> {
  return write(id, campaign);
}

function ownUp(error: unknown): void {
  const name = error instanceof Error ? error.name : '';
  const saving =
    name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'blocked';
  if (useAppStore.getState().saving !== saving) {
    notify({
      tone: 'error',
      title: `Not saved: ${WHY_NOT_SAVED[saving]}`,
      lines: ['Your changes are only in this tab. Download the campaign before you close it.'],
      action: { label: 'Download', run: exportUnsaved },
      about: 'saving',
    });
  }
  useAppStore.setState({ saving });
  retry = setTimeout(() => void allSaved(), RETRY_MS);
}

async function flush(): Promise<void> {
  clearTimeout(retry);
  try {
    while (unsaved.size > 0) {
      for (const [slot, campaign] of [...unsaved]) {
        await write(slot, campaign);
        if (unsaved.get(slot) === campaign) unsaved.delete(slot);
      }
    }
    const { slot, notice } = useAppStore.getState();
    writeOpenCampaign(libraryIdOf(slot));
    flushing = null;
    useAppStore.setState({ saving: 'saved', notice: notice?.about === 'saving' ? null : notice });
  } catch (error) {
    flushing = null;
    ownUp(error);
  }
}

/** Answers once every change is saved, or has failed to be. */
export async function allSaved(): Promise<void> {
  if (unsaved.size > 0) await (flushing ??= flush());
}

export function save({ slot, campaign, saving }: AppState): void {
  unsaved.delete(slot);
  unsaved.set(slot, campaign);
  // A failure stays on show until a save has worked.
  if (saving === 'saved') useAppStore.setState({ saving: 'saving' });
  void allSaved();
}

export function startAutosave(): void {
  let asked = false;
  save(useAppStore.getState());
  useAppStore.subscribe((now, before) => {
    if (now.campaign === before.campaign && now.slot === before.slot) return;
    save(now);
    // Firefox puts the question to the GM, so it waits until he has something to lose.
    if (!asked) void askToPersist();
    asked = true;
  });
  addEventListener('beforeunload', (event) => {
    const { typing, progress } = useAppStore.getState();
    if (unsaved.size > 0 || typing || progress) event.preventDefault();
  });
}
