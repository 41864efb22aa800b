import { loadCampaign, loadLibraryCard } from '../../storage';
import { forgetUndoSteps, replaceVersion } from '../campaign/changes';
import { isRunning } from '../interaction/mode-selectors';
import { notify } from '../notices';
import { useAppStore } from '../state';
import { openRecord } from './records';
import { autosave } from './saving';
import { openCampaignId } from './slots';

/** Loads what the GM did to this campaign in another tab, so that the two do not diverge. */
export async function catchUpWithOtherTabs(): Promise<void> {
  const [id, { campaign }] = [openCampaignId(), useAppStore.getState()];
  const isIdle = (): boolean => {
    const now = useAppStore.getState();
    return (
      now.campaign === campaign && now.saveStatus === 'saved' && !isRunning(now) && !now.typing
    );
  };
  const card = await loadLibraryCard(id);
  const { revision } = autosave.lastSeen(id);
  // The record was erased or found damaged meanwhile, so this tab has the last good copy.
  if (!card || card.damaged) {
    autosave.setLastSeen(id, { revision });
    return autosave.saveOpenCampaign();
  }
  if (!isIdle() || card.revision === revision) return;
  const stored = await loadCampaign(id);
  if (!isIdle()) return;
  replaceVersion(openRecord(id, stored), 'catching up');
  forgetUndoSteps();
  notify({
    tone: 'info',
    title: 'Brought up to date with another tab',
    lines: ['Undo starts anew from here.'],
  });
}
