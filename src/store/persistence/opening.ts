import { isFromNewerVersion } from '../../files';
import type { Campaign } from '../../rules';
import { listCampaigns, loadCampaign, updateLibraryCard } from '../../storage';
import type { LibraryCard, StoredCampaign } from '../../storage';
import { resumeAnyBattle } from '../battle/battle-panel';
import { replaceCampaign, requireTimeStopped } from '../campaign/changes';
import { errorNotice, notify } from '../notices';
import type { Notice } from '../state';
import { downloadRecord, openRecord } from './records';
import { loadHistory } from './saved-history';
import { autosave } from './saving';
import { detachSlots, openCampaignId, slotFor } from './slots';

/**
 * Opens the last good snapshot instead, if there is one. `stored` is null when the browser would
 * not read the record. That may pass, so the record is then not marked as damaged.
 */
async function handleOpenError(
  card: LibraryCard,
  stored: StoredCampaign | null,
  error: unknown,
): Promise<Notice> {
  const notice = errorNotice(`${card.name} could not be opened, but is kept`, error);
  const recovered =
    card.damaged || isFromNewerVersion(stored?.value)
      ? null
      : await import('./snapshots')
          .then(({ recoverFromSnapshot }) => recoverFromSnapshot(card, notice.lines, !!stored))
          .catch(() => null);
  const run = (): void =>
    void downloadRecord(card).catch((why) => notify(errorNotice('It cannot be read', why)));
  return { ...(recovered ?? notice), action: { label: 'Download the record', run } };
}

/** Returns a notice for the GM if the campaign would not open. Its record is then left untouched. */
export async function tryToOpen(card: LibraryCard): Promise<Notice | null> {
  requireTimeStopped();
  const { id } = card;
  const unsaved = autosave.pending().get(id);
  if (unsaved) {
    replaceCampaign(unsaved, slotFor(id));
    return null;
  }
  const { revision } = autosave.lastSeen(id);
  const stored = await loadCampaign(id)
    .catch(() => loadCampaign(id))
    .catch(() => null);
  if (!stored) return handleOpenError(card, null, new Error('The browser would not read it.'));
  let campaign: Campaign;
  try {
    campaign = openRecord(id, stored);
  } catch (error) {
    return handleOpenError(card, stored, error);
  }
  if (revision > 0 && revision !== stored.revision) detachSlots(id);
  if (card.damaged) await updateLibraryCard(id, { damaged: false });
  const slot = slotFor(id);
  replaceCampaign(campaign, slot, await loadHistory(id, stored.revision, { campaign, slot }));
  return null;
}

export async function openFromLibrary(card: LibraryCard): Promise<void> {
  try {
    await autosave.waitForSaves();
    const notice = await tryToOpen(card);
    if (notice) notify(notice);
    resumeAnyBattle();
  } catch (error) {
    notify(errorNotice(`${card.name} was not opened`, error));
  }
}

/** The campaigns that could be opened in place of this one, the most recently saved first. */
export async function otherCampaigns(): Promise<LibraryCard[]> {
  const cards = await listCampaigns().catch(() => []);
  return cards.filter(
    ({ id, deletedAt, damaged }) => id !== openCampaignId() && !deletedAt && !damaged,
  );
}
