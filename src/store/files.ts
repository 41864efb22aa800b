import { requireReadableSize } from '../files';
import { pluralize } from '../util';
import { newId } from '../storage';
import { failure } from './failures';
import { resumeAnyBattle } from './battle';
import { undo } from './dispatch';
import { replaceCampaign } from './history';
import { rememberPicture } from './pictures';
import { notify } from './table';
import { showHandout } from './views';

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  requireReadableSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export async function importCampaign(file: File): Promise<void> {
  try {
    const { readCampaign } = await import('../files/campaign/read-campaign');
    const { campaign, picture, notes } = readCampaign(await bytesOf(file));
    rememberPicture(picture);

    replaceCampaign(campaign, newId());
    resumeAnyBattle();
    const contents = `${pluralize(campaign.units.length, 'unit')} and ${pluralize(campaign.towns.length, 'town')}.`;
    notify({
      tone: notes.length > 0 ? 'refusal' : 'info',
      title: `Opened ${campaign.name}`,
      lines: [
        `${campaign.refereeing ? 'You are its second referee. Fight it under any system, and send the result back.' : contents} What was open before is kept in the library.`,
        ...notes,
      ],
      action: { label: 'Undo', run: undo },
    });
  } catch (error) {
    notify(failure(`${file.name} was not opened; your campaign is as it was`, error));
  }
}

export async function openHandout(file: File): Promise<void> {
  try {
    const { view, picture } = (await import('../files/campaign/view-file')).readView(
      await bytesOf(file),
    );
    rememberPicture(picture);
    showHandout(view);
  } catch (error) {
    notify(failure(`${file.name} was not opened`, error));
  }
}
