import { requireReadableSize, restoreCampaign } from '../formats';
import type { PictureFile } from '../formats';
import { count, newCampaign } from '../rules';
import type { Campaign } from '../rules';
import { newId } from '../storage';
import { failure } from './failures';
import { resumeAnyBattle } from './battle';
import { openEditor } from './editor';
import { replaceCampaign, undo } from './history';
import { rememberPicture } from './pictures';
import { notify } from './table';
import { showHandout } from './views';

const SAMPLES = {
  silesia: 'upper-silesia.json',
  bzura: 'bzura-1939.json',
  gettysburg: 'gettysburg-1863.json',
};

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  requireReadableSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export async function importCampaign(file: File): Promise<void> {
  try {
    const { readCampaign } = await import('../formats/campaign-text');
    const { campaign, picture, notes } = readCampaign(await bytesOf(file));
    rememberPicture(picture);

    replaceCampaign(campaign, newId());
    resumeAnyBattle();
    const contents = `${count(campaign.units.length, 'unit')} and ${count(campaign.towns.length, 'town')}.`;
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
    const { view, picture } = (await import('../formats/view-file')).readView(await bytesOf(file));
    rememberPicture(picture);
    showHandout(view);
  } catch (error) {
    notify(failure(`${file.name} was not opened`, error));
  }
}

/** Puts a new campaign on the table, and leads the GM to what its map still lacks. */
export function startCampaign(campaign: Campaign, picture?: PictureFile): void {
  rememberPicture(picture);
  const sides = [
    { id: 'blue', name: 'Blue', colour: '#3f6c9e', enemies: ['red'] },
    { id: 'red', name: 'Red', colour: '#b8402f' },
  ];
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  replaceCampaign(newCampaign({ ...campaign, seed, factions: sides }), newId());
  openEditor(picture ? 'picture' : campaign.towns.length > 0 ? 'sides' : 'terrain');
}

export async function openSample(sample: keyof typeof SAMPLES = 'silesia'): Promise<void> {
  try {
    const response = await fetch(SAMPLES[sample]);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    replaceCampaign(restoreCampaign({ value: await response.json() }).campaign, newId());
  } catch (error) {
    notify(failure('The sample campaign could not be loaded', error));
  }
}
