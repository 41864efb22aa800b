import type { Campaign } from '../rules';
import { newCampaignId, saveCampaign } from '../storage';
import { notify, useTable } from './table';

interface Shelved {
  id: string;
  revision: number;
}

/** Where each slot is kept. It differs from the slot only after a clash with another tab. */
const shelves = new Map<string, Shelved>();
/** By slot, so that opening another campaign never drops the last edit of the one before. */
const unsaved = new Map<string, Campaign>();
let writing = false;

export function noteLoaded(id: string, revision: number): string {
  const slot = newCampaignId();
  shelves.set(slot, { id, revision });
  return slot;
}

export function libraryIdOf(slot: string): string {
  return shelves.get(slot)?.id ?? slot;
}

async function write(slot: string, campaign: Campaign): Promise<void> {
  const { id, revision: seen } = shelves.get(slot) ?? { id: slot, revision: 0 };
  const revision = await saveCampaign(id, campaign, seen);
  if (revision !== null) {
    shelves.set(slot, { id, revision });
    return;
  }
  shelves.set(slot, { id: newCampaignId(), revision: 0 });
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
    if (unsaved.size > 0) event.preventDefault();
  });
}
