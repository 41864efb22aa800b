import { execute } from '../rules';
import type { Campaign } from '../rules';
import { loadCampaign, markCard, newId, saveCampaign } from '../storage';
import type { LibraryCard } from '../storage';
import { allSaved, lastSeen, noteSeen, saveCopy } from './autosave';
import { downloadCampaign, exportCampaign } from './exports';
import { openSample } from './starting';
import { dispatch } from './dispatch';
import { campaignIn, downloadRecord } from './records';
import { openStored, otherCampaigns } from './opening';
import { openId } from './slots';
import { useAppStore } from './table';

// What the GM does to a campaign in the library, be it the open one or not.

function renamed(campaign: Campaign, name: string): Campaign {
  const outcome = execute(campaign, { do: 'edit-campaign', set: { name } });
  if (outcome.status === 'done') return outcome.campaign;
  throw new Error('A name has from 1 to 200 characters.');
}

export async function renameCampaign({ id }: LibraryCard, name: string): Promise<void> {
  if (id === openId()) {
    dispatch({ do: 'edit-campaign', set: { name } });
    return allSaved();
  }
  const stored = await loadCampaign(id);
  const saved = await saveCampaign(id, renamed(campaignIn(stored), name), stored, stored.picture);
  if (!saved) throw new Error('Another tab has just changed it. Try again.');
  if (lastSeen(id).revision === stored.revision) noteSeen(id, { revision: saved.revision });
}

/** Gives the copy's id. */
export async function duplicateCampaign({ id }: LibraryCard): Promise<string> {
  const campaign =
    id === openId() ? useAppStore.getState().campaign : campaignIn(await loadCampaign(id));
  const copy = newId();
  await saveCopy(copy, renamed(campaign, `${campaign.name.slice(0, 190)} (copy)`));
  return copy;
}

/** One that will not open comes as it is. */
export async function exportStored(card: LibraryCard): Promise<void> {
  if (card.id === openId()) return exportCampaign();
  const stored = await loadCampaign(card.id);
  let campaign: Campaign;
  try {
    campaign = campaignIn(stored);
  } catch {
    return downloadRecord(card);
  }
  downloadCampaign(campaign);
  await markCard(card.id, { exportedAt: Date.now() });
}

/** It only moves to the list of the deleted. Another takes its place on the table. */
export async function deleteCampaign({ id }: LibraryCard): Promise<void> {
  const [next] = await otherCampaigns();
  if (id === openId() && next) await openStored(next);
  if (id === openId()) await openSample();
  await allSaved();
  if (id !== openId()) await markCard(id, { deletedAt: Date.now() });
}

export async function undeleteCampaign({ id }: LibraryCard): Promise<void> {
  await markCard(id, { deletedAt: undefined });
}
