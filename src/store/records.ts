import { FileError, fileNameOf, isFromNewerVersion, restoreCampaign } from '../files';
import type { Campaign } from '../rules';
import { download, loadCampaign } from '../storage';
import type { LibraryCard, Stored } from '../storage';
import { JSON_TYPE } from './exports';
import { rememberPicture } from './pictures';

/** Throws if it is damaged. */
export function campaignIn(stored: Stored): Campaign {
  const { value, missing = [], picture } = stored;
  if (missing.length > 0 && !isFromNewerVersion(value))
    throw new FileError(
      missing.map((part) => `A part of its ${part.replace(/^\d*:/, '')} is missing.`),
    );
  const { campaign } = restoreCampaign(stored);
  rememberPicture(picture);
  return campaign;
}

/** The record as it is, be it sound or not. */
export async function downloadRecord(card: LibraryCard): Promise<void> {
  download(
    fileNameOf(card),
    JSON.stringify((await loadCampaign(card.id)).value ?? null),
    JSON_TYPE,
  );
}
