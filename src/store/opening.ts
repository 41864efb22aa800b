import { FileError, fileNameOf, isFromNewerVersion, restoreCampaign } from '../formats';
import { VERSION } from '../rules';
import type { Campaign } from '../rules';
import {
  cardOf,
  download,
  listCampaigns,
  loadCampaign,
  newId,
  prepareForOffline,
  readOpenCampaign,
} from '../storage';
import type { LibraryCard, Stored } from '../storage';
import { allSaved, lastSeen, noteSeen, startAutosave } from './autosave';
import { resumeAnyBattle } from './battle';
import { JSON_TYPE } from './exports';
import { failure } from './failures';
import { openSample } from './files';
import { replaceCampaign, replaceVersion } from './history';
import { rememberPicture } from './pictures';
import { resumePlayers } from './players';
import { openId, partWith, slotFor } from './slots';
import { notify, useTable } from './table';
import type { Notice } from './table';

// Putting a campaign from the browser's library on the table.

/** Throws if it is damaged. */
export function campaignIn(stored: Stored): Campaign {
  const { value, missing = [], picture } = stored;
  if (missing.length > 0 && !isFromNewerVersion(value))
    throw new FileError(
      missing.map((part) => `A part of its ${part.replace(/^\d*:/, '')} is missing.`),
    );
  const { campaign } = restoreCampaign(stored);
  rememberPicture(picture);
  return campaign;
}

function take(id: string, stored: Stored & { revision: number }): Campaign {
  const campaign = campaignIn(stored);
  // One that has been migrated is no longer what the library holds.
  const asStored = (stored.value as Campaign).version === VERSION;
  noteSeen(id, { revision: stored.revision, campaign: asStored ? campaign : undefined });
  return campaign;
}

/** The record as it is, be it sound or not. */
export function downloadRecord(card: LibraryCard, stored: Stored | null): void {
  download(fileNameOf(card), JSON.stringify(stored?.value ?? null), JSON_TYPE);
}

/** Gives what the GM must be told, if anything. A record that will not open is left as it is. */
async function open(card: LibraryCard): Promise<Notice | null> {
  if (useTable.getState().progress) throw new Error('Time is running. Stop it first.');
  const stored = await loadCampaign(card.id).catch(() => null);
  const { revision } = lastSeen(card.id);
  let campaign: Campaign;
  try {
    if (!stored) throw new Error('The browser would not read it.');
    campaign = take(card.id, stored);
  } catch (error) {
    const trouble = failure(`${card.name} could not be opened, but is kept`, error);
    const recovered = isFromNewerVersion(stored?.value)
      ? null
      : await import('./snapshots')
          .then(({ recover }) => recover(card, trouble.lines))
          .catch(() => null);
    return {
      ...(recovered ?? trouble),
      action: { label: 'Download the record', run: () => downloadRecord(card, stored) },
    };
  }
  if (revision > 0 && revision !== stored.revision) partWith(card.id);
  replaceCampaign(campaign, slotFor(card.id));
  return null;
}

export async function openStored(card: LibraryCard): Promise<void> {
  try {
    await allSaved();
    const notice = await open(card);
    if (notice) notify(notice);
    resumeAnyBattle();
  } catch (error) {
    notify(failure(`${card.name} was not opened`, error));
  }
}

/** The campaigns that could be opened in place of this one, the last saved first. */
export async function otherCampaigns(): Promise<LibraryCard[]> {
  const cards = await listCampaigns().catch(() => []);
  return cards.filter(({ id, deletedAt, damaged }) => id !== openId() && !deletedAt && !damaged);
}

/** A tab that the GM comes back to takes up what he has done in another, so that the two need not part. */
async function catchUp(): Promise<void> {
  const [id, { campaign }] = [openId(), useTable.getState()];
  const isIdle = (): boolean => {
    const now = useTable.getState();
    return now.campaign === campaign && now.saving === 'saved' && !now.progress && !now.typing;
  };
  const card = await cardOf(id);
  if (!card || !isIdle() || card.revision === lastSeen(id).revision) return;
  const stored = await loadCampaign(id);
  if (!isIdle()) return;
  replaceVersion(take(id, stored), 'the changes from another tab');
  notify({ tone: 'info', title: 'Brought up to date with another tab', lines: [] });
}

/** Opens the campaign that was open last or, on a first visit, the sample. */
export async function openTable(): Promise<void> {
  const cards = await otherCampaigns();
  const last = cards.find(({ id }) => id === readOpenCampaign()) ?? cards[0];
  const notice = last && (await open(last));
  if (!useTable.getState().slot) await openSample();
  if (!useTable.getState().slot) useTable.setState({ slot: newId() });
  if (notice) notify(notice);
  startAutosave();
  resumePlayers();
  resumeAnyBattle();
  // If this fails, the next save finds the clash and keeps both versions.
  addEventListener('focus', () => void catchUp().catch(() => null));
  void import('./snapshots').then(({ startSnapshots }) => startSnapshots());
  void import('./copies').then(({ startCopies }) => startCopies());
  prepareForOffline();
}
