import { EXPORTS, fileNameOf, writeCampaign } from '../files';
import type { ExportKind, ExportOptions } from '../files';
import { viewerName } from '../rules';
import type { Campaign } from '../rules';
import { download, markCard } from '../storage';
import { failure } from './failures';
import { pictureOf } from './pictures';
import { openId } from './slots';
import { notify, useAppStore } from './table';

export const JSON_TYPE = 'application/json';

export function downloadCampaign(campaign: Campaign): void {
  download(fileNameOf(campaign), writeCampaign(campaign, pictureOf(campaign.map)), JSON_TYPE);
}

export function exportCampaign(): void {
  const { campaign, notice } = useAppStore.getState();
  downloadCampaign(campaign);
  useAppStore.setState({ uncopiedDays: null, notice: notice?.about === 'copy' ? null : notice });
  // If the library cannot take the date, the top bar is saying worse already.
  markCard(openId(), { exportedAt: Date.now() }).catch(() => null);
}

/** Downloads the roster, the calendar or a printed page. */
export async function exportAs(
  kind: ExportKind,
  options: Partial<ExportOptions> = {},
): Promise<void> {
  const { campaign } = useAppStore.getState();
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
