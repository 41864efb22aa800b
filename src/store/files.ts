import {
  EXPORTS,
  FileError,
  fileNameOf,
  requireReadableSize,
  restoreCampaign,
  writeCampaign,
} from '../formats';
import type { ExportKind, ExportOptions, PictureFile } from '../formats';
import { count, newCampaign, viewerName } from '../rules';
import type { Campaign } from '../rules';
import { download, listCampaigns, loadCampaign, newCampaignId } from '../storage';
import type { LibraryCard } from '../storage';
import { libraryIdOf, noteLoaded, saveNow, startAutosave } from './autosave';
import { resumeAnyBattle } from './battle';
import { openEditor } from './editor';
import { replaceCampaign, undo } from './history';
import { pictureOf, rememberPicture } from './pictures';
import { resumePlayers } from './players';
import { notify, useTable } from './table';
import type { Notice } from './table';
import { showHandout } from './views';

const SAMPLES = {
  silesia: 'upper-silesia.json',
  bzura: 'bzura-1939.json',
  gettysburg: 'gettysburg-1863.json',
};
const JSON_TYPE = 'application/json';

export function causesOf(error: unknown): string[] {
  return error instanceof FileError
    ? error.problems
    : [error instanceof Error ? error.message : String(error)];
}

export function failure(title: string, error: unknown): Notice {
  return { tone: 'error', title, lines: causesOf(error) };
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  requireReadableSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export function exportCampaign(): void {
  const { campaign } = useTable.getState();
  download(fileNameOf(campaign), writeCampaign(campaign, pictureOf(campaign.map)), JSON_TYPE);
}

/** Downloads the roster, the calendar or a printed page. */
export async function exportAs(
  kind: ExportKind,
  options: Partial<ExportOptions> = {},
): Promise<void> {
  const { campaign } = useTable.getState();
  const { ending, type, write } = EXPORTS[kind];
  try {
    const name = options.viewer
      ? `${viewerName(campaign, options.viewer)}, ${campaign.name}`
      : campaign.name;
    download(
      fileNameOf({ ...campaign, name }, ending),
      await write(campaign, {
        units: campaign.units,
        picture: pictureOf(campaign.map),
        ...options,
      }),
      type,
    );
  } catch (error) {
    notify(failure('The file was not made', error));
  }
}

export async function importCampaign(file: File): Promise<void> {
  try {
    const { readCampaign } = await import('../formats/campaign-text');
    const { campaign, picture, notes } = readCampaign(await bytesOf(file));
    rememberPicture(picture);

    replaceCampaign(campaign, newCampaignId());
    resumeAnyBattle();
    const contents = `${count(campaign.units.length, 'unit')} and ${count(campaign.towns.length, 'town')}.`;
    notify({
      tone: notes.length > 0 ? 'refusal' : 'info',
      title: `Opened ${campaign.name}`,
      lines: [
        `${campaign.refereeing ? 'You are its second referee. Fight it under any system, and send the result back.' : contents} What was open before is kept in the campaign menu.`,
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
  replaceCampaign(newCampaign({ ...campaign, seed, factions: sides }), newCampaignId());
  openEditor(picture ? 'picture' : campaign.towns.length > 0 ? 'sides' : 'terrain');
}

export async function openSample(sample: keyof typeof SAMPLES = 'silesia'): Promise<void> {
  try {
    const response = await fetch(SAMPLES[sample]);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    replaceCampaign(restoreCampaign({ value: await response.json() }).campaign, newCampaignId());
  } catch (error) {
    notify(failure('The sample campaign could not be loaded', error));
  }
}

/** Opens a campaign from the browser's library, or says why it cannot. The record is left as it is. */
async function tryToOpen(card: LibraryCard): Promise<Notice | null> {
  const stored = await loadCampaign(card.id).catch(() => null);
  try {
    if (!stored) throw new Error('the browser would not read it');
    rememberPicture(stored.picture);
    replaceCampaign(restoreCampaign(stored).campaign, noteLoaded(card.id, stored.revision));
    return null;
  } catch (error) {
    const rescue = (): void =>
      download(fileNameOf(card), JSON.stringify(stored?.value ?? null), JSON_TYPE);
    return {
      ...failure(`${card.name} could not be opened, but is kept`, error),
      action: { label: 'Download it', run: rescue },
    };
  }
}

export async function openStored(card: LibraryCard): Promise<void> {
  notify(await tryToOpen(card));
}

/** The campaigns in this browser, but for the open one. */
export async function otherCampaigns(): Promise<LibraryCard[]> {
  const cards = await listCampaigns().catch(() => []);
  return cards.filter(({ id }) => id !== libraryIdOf(useTable.getState().slot));
}

/** Opens the campaign that was saved last or, on a first visit, the sample. */
export async function openTable(): Promise<void> {
  const [last] = await otherCampaigns();
  const trouble = last && (await tryToOpen(last));
  if (trouble !== null) {
    await openSample();
    if (useTable.getState().slot) saveNow();
    else useTable.setState({ slot: newCampaignId() });
  }
  if (trouble) notify(trouble);
  startAutosave();
  resumePlayers();
  resumeAnyBattle();
}
