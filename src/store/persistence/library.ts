import { execute } from '../../rules';
import type { Campaign } from '../../rules';
import { loadCampaign, newId, saveCampaign, updateLibraryCard } from '../../storage';
import type { LibraryCard } from '../../storage';
import { dispatch } from '../campaign/dispatch';
import { openSample } from '../campaign/new-campaign';
import { useAppStore } from '../state';
import { downloadCampaign, exportCampaign } from './exports';
import { openFromLibrary, otherCampaigns } from './opening';
import { downloadRecord, parseRecord } from './records';
import { autosave } from './saving';
import { openCampaignId } from './slots';

// The library page's actions. Each works on any campaign, open or not.

function renamed(campaign: Campaign, name: string): Campaign {
  const outcome = execute(campaign, { do: 'edit-campaign', set: { name } });
  if (outcome.status === 'done') return outcome.campaign;
  throw new Error('A name has from 1 to 200 characters.');
}

export async function renameCampaign({ id }: LibraryCard, name: string): Promise<void> {
  if (id === openCampaignId()) {
    dispatch({ do: 'edit-campaign', set: { name } });
    return autosave.waitForSaves();
  }
  const stored = await loadCampaign(id);
  const saved = await saveCampaign(id, renamed(parseRecord(stored), name), stored, stored.picture);
  if (!saved) throw new Error('Another tab has just changed it. Try again.');
  if (autosave.lastSeen(id).revision === stored.revision)
    autosave.setLastSeen(id, { revision: saved.revision });
}

/** Returns the copy's id. */
export async function duplicateCampaign({ id }: LibraryCard): Promise<string> {
  const campaign =
    id === openCampaignId() ? useAppStore.getState().campaign : parseRecord(await loadCampaign(id));
  const copyId = newId();
  await autosave.write(copyId, renamed(campaign, `${campaign.name.slice(0, 190)} (copy)`));
  return copyId;
}

/** A campaign that will not open is downloaded as its raw record. */
export async function exportStored(card: LibraryCard): Promise<void> {
  if (card.id === openCampaignId()) return exportCampaign();
  const stored = await loadCampaign(card.id);
  let campaign: Campaign;
  try {
    campaign = parseRecord(stored);
  } catch {
    return downloadRecord(card);
  }
  await downloadCampaign(campaign);
  await updateLibraryCard(card.id, { exportedAt: Date.now() });
}

/** Moves a campaign to the list of deleted ones. If it is open, another is opened first. */
export async function deleteCampaign({ id }: LibraryCard): Promise<void> {
  const [next] = await otherCampaigns();
  if (id === openCampaignId() && next) await openFromLibrary(next);
  if (id === openCampaignId()) await openSample();
  await autosave.waitForSaves();
  if (id !== openCampaignId()) await updateLibraryCard(id, { deletedAt: Date.now() });
}

export async function undeleteCampaign({ id }: LibraryCard): Promise<void> {
  await updateLibraryCard(id, { deletedAt: undefined });
}
