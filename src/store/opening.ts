import { isFromNewerVersion } from '../files';
import { VERSION } from '../rules';
import type { Campaign } from '../rules';
import {
  cardOf,
  listCampaigns,
  loadCampaign,
  markCard,
  newId,
  prepareForOffline,
  readOpenCampaign,
} from '../storage';
import type { LibraryCard, Stored } from '../storage';
import { allSaved, lastSeen, noteSeen, save, startAutosave, unsavedOf } from './autosave';
import { resumeAnyBattle } from './battle';
import { failure } from './failures';
import { openSample } from './starting';
import { forgetSteps, replaceCampaign, replaceVersion } from './history';
import { campaignIn, downloadRecord } from './records';
import { resumePlayers } from './players';
import { openId, partWith, slotFor } from './slots';
import { notify, requireTimeStopped, useAppStore } from './table';
import type { Notice } from './table';

// Putting a campaign from the browser's library on the table.

function take(id: string, stored: Stored & { revision: number }): Campaign {
  const campaign = campaignIn(stored);
  // One that has been migrated is no longer what the library holds.
  const asStored = (stored.value as Campaign).version === VERSION;
  noteSeen(id, { revision: stored.revision, campaign: asStored ? campaign : undefined });
  return campaign;
}

/** Falls back on a snapshot if it can. One that only could not be read this time is not marked as damaged. */
async function failToOpen(
  card: LibraryCard,
  stored: Stored | null,
  error: unknown,
): Promise<Notice> {
  const trouble = failure(`${card.name} could not be opened, but is kept`, error);
  const recovered =
    card.damaged || isFromNewerVersion(stored?.value)
      ? null
      : await import('./snapshots')
          .then(({ recover }) => recover(card, trouble.lines, stored !== null))
          .catch(() => null);
  const run = (): void =>
    void downloadRecord(card).catch((why) => notify(failure('It cannot be read', why)));
  return { ...(recovered ?? trouble), action: { label: 'Download the record', run } };
}

/** Gives what the GM must be told, if anything. A record that will not open is left as it is. */
async function open(card: LibraryCard): Promise<Notice | null> {
  requireTimeStopped();
  const { id } = card;
  let campaign = unsavedOf(id);
  if (!campaign) {
    const { revision } = lastSeen(id);
    const stored = await loadCampaign(id)
      .catch(() => loadCampaign(id))
      .catch(() => null);
    try {
      if (!stored) throw new Error('The browser would not read it.');
      campaign = take(id, stored);
    } catch (error) {
      return failToOpen(card, stored, error);
    }
    if (revision > 0 && revision !== stored.revision) partWith(id);
    if (card.damaged) await markCard(id, { damaged: false });
  }
  replaceCampaign(campaign, slotFor(id));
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
  const [id, { campaign }] = [openId(), useAppStore.getState()];
  const isIdle = (): boolean => {
    const now = useAppStore.getState();
    return now.campaign === campaign && now.saving === 'saved' && !now.progress && !now.typing;
  };
  const card = await cardOf(id);
  // It has been erased or set aside meanwhile, so this tab has the last good copy.
  if (!card || card.damaged) {
    noteSeen(id, { revision: lastSeen(id).revision });
    return save(useAppStore.getState());
  }
  if (!isIdle() || card.revision === lastSeen(id).revision) return;
  const stored = await loadCampaign(id);
  if (!isIdle()) return;
  replaceVersion(take(id, stored), 'catching up');
  forgetSteps();
  notify({
    tone: 'info',
    title: 'Brought up to date with another tab',
    lines: ['Undo starts anew from here.'],
  });
}

/** Opens the campaign that was open last or, on a first visit, the sample. */
export async function openTable(): Promise<void> {
  const cards = await otherCampaigns();
  const last = cards.find(({ id }) => id === readOpenCampaign()) ?? cards[0];
  const notice = last && (await open(last));
  if (!useAppStore.getState().slot) await openSample();
  if (!useAppStore.getState().slot) useAppStore.setState({ slot: newId() });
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
