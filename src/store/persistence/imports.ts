import { MAX_CAMPAIGN_MB, requireReadableSize } from '../../files';
import { newId } from '../../storage';
import { pluralize } from '../../util';
import { resumeAnyBattle } from '../battle/battle-panel';
import { replaceCampaign } from '../campaign/changes';
import { undo } from '../campaign/undo';
import { rememberPicture } from '../display/pictures';
import { showPlayerView } from '../interaction/views';
import { errorNotice, notify } from '../notices';

export async function readBytes(file: Blob): Promise<Uint8Array> {
  requireReadableSize(file.size, MAX_CAMPAIGN_MB);
  return new Uint8Array(await file.arrayBuffer());
}

export async function importCampaign(file: File): Promise<void> {
  try {
    const { readCampaign } = await import('../../files/campaign/read-campaign');
    const { campaign, picture, notes } = readCampaign(await readBytes(file));
    rememberPicture(picture);
    replaceCampaign(campaign, newId());
    resumeAnyBattle();
    const summary = campaign.refereeing
      ? 'You are its second referee. Fight it under any system, and send the result back.'
      : `${pluralize(campaign.units.length, 'unit')} and ${pluralize(campaign.towns.length, 'town')}.`;
    notify({
      tone: notes.length > 0 ? 'refusal' : 'info',
      title: `Opened ${campaign.name}`,
      lines: [`${summary} What was open before is kept in the library.`, ...notes],
      action: { label: 'Undo', run: undo },
    });
  } catch (error) {
    notify(errorNotice(`${file.name} was not opened; your campaign is as it was`, error));
  }
}

export async function openViewFile(file: File): Promise<void> {
  try {
    const { readView } = await import('../../files/campaign/view-file');
    const { view, picture } = readView(await readBytes(file));
    rememberPicture(picture);
    showPlayerView(view);
  } catch (error) {
    notify(errorNotice(`${file.name} was not opened`, error));
  }
}
