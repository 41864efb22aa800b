import { newId, readOpenCampaign } from '../storage';
import { resumeAnyBattle } from './battle/battle-panel';
import { followMapChanges } from './camera/framing';
import { loadAllCommands } from './campaign/loaded-commands';
import { openSample } from './campaign/new-campaign';
import { resetEditorOnGridChange } from './interaction/editor';
import { notify } from './notices';
import { restoreOpenView } from './persistence/open-view';
import { otherCampaigns, tryToOpen } from './persistence/opening';
import { catchUpWithOtherTabs } from './persistence/other-tabs';
import { readNewHistory } from './persistence/read-ahead';
import { autosave, warnBeforeLosingWork } from './persistence/saving';
import { playersLink } from './players/players-window';
import { useAppStore } from './state';

/** Opens the campaign that was open last or, on a first visit, the sample. */
async function openFirstCampaign(): Promise<void> {
  const cards = await otherCampaigns();
  const last = cards.find(({ id }) => id === readOpenCampaign()) ?? cards[0];
  const notice = last && (await tryToOpen(last));
  if (!useAppStore.getState().slot) await openSample();
  if (!useAppStore.getState().slot) useAppStore.setState({ slot: newId() });
  if (notice) notify(notice);
}

/** Starts the GM's page. Everything that listens to the store is connected here. */
export async function startApp(): Promise<void> {
  useAppStore.subscribe(followMapChanges);
  useAppStore.subscribe(resetEditorOnGridChange);
  useAppStore.subscribe(readNewHistory);
  await openFirstCampaign();
  // They arrive while the map is being drawn. A failure is reported when one is needed.
  loadAllCommands().catch(() => null);
  autosave.start();
  await restoreOpenView();
  void playersLink.resume();
  resumeAnyBattle();
  addEventListener('beforeunload', warnBeforeLosingWork);
  // iOS never asks before it closes a tab, so a save that failed is tried again while there is time.
  document.addEventListener('visibilitychange', () => void autosave.waitForSaves());
  // If this fails, the next save finds the clash and keeps both versions.
  addEventListener('focus', () => void catchUpWithOtherTabs().catch(() => null));
  void import('./persistence/snapshots').then(({ startSnapshots }) => startSnapshots());
  void import('./persistence/disk-file').then(({ startDiskFileSync }) => startDiskFileSync());
  void import('./persistence/offline').then(({ makeOfflineCopy }) => makeOfflineCopy());
}
