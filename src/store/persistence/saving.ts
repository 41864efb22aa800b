import {
  newId,
  requestPersistence,
  saveCampaign,
  updateLibraryCard,
  writeOpenCampaign,
} from '../../storage';
import { isTyping } from '../interaction/forms';
import { isRunning } from '../interaction/mode-selectors';
import { errorNotice, notify } from '../notices';
import { useAppStore } from '../state';
import { Autosave } from './autosave';
import { downloadCampaign, exportCampaign } from './exports';
import { openCampaignId } from './slots';

/** The app's own autosave: its store, saved to IndexedDB. */
export const autosave = new Autosave(
  useAppStore,
  {
    requestPersistence,
    updateLibraryCard,
    newId,
    saveCampaign,
    writeOpenCampaign,
  },
  exportUnsaved,
);

export function waitForSaves(): Promise<void> {
  return autosave.waitForSaves();
}

/** Downloads the open campaign, and any other that was closed before it could be saved. */
export function exportUnsaved(): void {
  void exportCampaign();
  for (const [id, campaign] of autosave.pending())
    if (id !== openCampaignId() && autosave.lastSeen(id).campaign !== campaign)
      downloadCampaign(campaign).catch((error) =>
        notify(errorNotice('The file was not made', error)),
      );
}

export function warnBeforeLosingWork(event: BeforeUnloadEvent): void {
  const state = useAppStore.getState();
  const isFileBehind = state.diskFile?.state === 'behind';
  if (autosave.pending().size > 0 || isTyping(state) || isRunning(state) || isFileBehind)
    event.preventDefault();
}
