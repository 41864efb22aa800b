import {
  EXPORTS,
  fileNameOf,
  MAX_CAMPAIGN_MB,
  piecesOfCampaign,
  requireReadableSize,
} from '../../files';
import type { ExportKind, ExportOptions } from '../../files';
import type { Campaign } from '../../rules';
import { download, mapInSlices, updateLibraryCard } from '../../storage';
import { pictureOf } from '../display/pictures';
import { errorNotice, notify } from '../notices';
import { useAppStore } from '../state';
import { openCampaignId } from './slots';

export const JSON_TYPE = 'application/json';

/** `writeCampaign` for the page, which a long history must not freeze. */
export async function campaignFile(campaign: Campaign): Promise<Blob> {
  const pieces = piecesOfCampaign(campaign, pictureOf(campaign.map));
  const file = new Blob(await mapInSlices(pieces, (piece) => new Blob([piece])));
  requireReadableSize(file.size, MAX_CAMPAIGN_MB);
  return file;
}

export async function downloadCampaign(campaign: Campaign): Promise<void> {
  download(fileNameOf(campaign), await campaignFile(campaign), JSON_TYPE);
}

export async function exportCampaign(): Promise<void> {
  const id = openCampaignId();
  try {
    await downloadCampaign(useAppStore.getState().campaign);
  } catch (error) {
    return notify(errorNotice('The file was not made', error));
  }
  if (id === openCampaignId())
    useAppStore.setState(({ notice }) => ({
      daysSinceExport: null,
      notice: notice?.about === 'copy' ? null : notice,
    }));
  // If the library cannot be written to, the top bar already says so.
  updateLibraryCard(id, { exportedAt: Date.now() }).catch(() => null);
}

/** Downloads the roster, the calendar or a page for printing. */
export async function exportAs(
  kind: ExportKind,
  options: Partial<ExportOptions> = {},
): Promise<void> {
  const { campaign } = useAppStore.getState();
  const { ending, type, write } = EXPORTS[kind];
  try {
    const picture = pictureOf(campaign.map);
    const contents = await write(campaign, { units: campaign.units, picture, ...options });
    download(fileNameOf(campaign, ending), contents, type);
  } catch (error) {
    notify(errorNotice('The file was not made', error));
  }
}
