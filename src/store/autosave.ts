import type { Campaign } from '../rules';
import { newCampaignId, saveCampaign } from '../storage';
import { pictureOf } from './pictures';
import { notify, useTable } from './table';

/** By library id: the revision that this tab last saw. */
const revisions = new Map<string, number>();
/** A slot is its campaign's library id, unless a clash with another tab has moved it. */
const moved = new Map<string, string>();
/** By slot, so that opening another campaign never drops the last edit of the one before. */
const unsaved = new Map<string, Campaign>();
let writing = false;

/** Gives the slot for a campaign that has just been read from the library. */
export function noteLoaded(id: string, revision: number): string {
  revisions.set(id, revision);
  if (!moved.has(id)) return id;
  const slot = newCampaignId();
  moved.set(slot, id);
  return slot;
}

export function libraryIdOf(slot: string): string {
  return moved.get(slot) ?? slot;
}

async function write(slot: string, campaign: Campaign): Promise<void> {
  const id = libraryIdOf(slot);
  const revision = await saveCampaign(
    id,
    campaign,
    revisions.get(id) ?? 0,
    pictureOf(campaign.map),
  );
  if (revision !== null) {
    revisions.set(id, revision);
    return;
  }
  moved.set(slot, newCampaignId());
  await write(slot, campaign);
  notify({
    tone: 'info',
    title: 'This campaign was also changed in another tab',
    lines: ['Both versions are kept. The other one is in the campaign menu.'],
  });
}

async function flush(): Promise<void> {
  if (writing) return;
  writing = true;
  try {
    while (unsaved.size > 0) {
      for (const [slot, campaign] of [...unsaved]) {
        await write(slot, campaign);
        if (unsaved.get(slot) === campaign) unsaved.delete(slot);
      }
    }
    useTable.setState({ saving: 'saved' });
  } catch {
    useTable.setState({ saving: 'failed' });
  } finally {
    writing = false;
  }
}

export function saveNow(): void {
  const { slot, campaign, saving } = useTable.getState();
  unsaved.delete(slot);
  unsaved.set(slot, campaign);
  // A failure stays on show until a save has worked.
  if (saving === 'saved') useTable.setState({ saving: 'saving' });
  void flush();
}

export function startAutosave(): void {
  useTable.subscribe((now, before) => {
    if (now.campaign !== before.campaign || now.slot !== before.slot) saveNow();
  });
  addEventListener('beforeunload', (event) => {
    if (unsaved.size > 0 || useTable.getState().typing) event.preventDefault();
  });
}
