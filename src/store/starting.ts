import { restoreCampaign } from '../files';
import type { PictureFile } from '../files';
import { newCampaign } from '../rules';
import type { Campaign } from '../rules';
import { newId } from '../storage';
import { openEditor } from './editor';
import { failure } from './failures';
import { replaceCampaign } from './history';
import { rememberPicture } from './pictures';
import { notify } from './table';

const SAMPLES = {
  silesia: 'upper-silesia.json',
  bzura: 'bzura-1939.json',
  gettysburg: 'gettysburg-1863.json',
};

export const STARTING_SIDES = [
  { id: 'blue', name: 'Blue', colour: '#3f6c9e', enemies: ['red'] },
  { id: 'red', name: 'Red', colour: '#b8402f' },
];

/** Puts a new campaign on the table, and leads the GM to what its map still lacks. */
export function startCampaign(campaign: Campaign, picture?: PictureFile): void {
  rememberPicture(picture);
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  replaceCampaign(newCampaign({ ...campaign, seed, factions: STARTING_SIDES }), newId());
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
