import { freeze } from 'immer';
import { FileError, fileNameOf, isFromNewerVersion, restoreCampaign } from '../../files';
import { VERSION } from '../../rules';
import type { Campaign } from '../../rules';
import { download, loadCampaign } from '../../storage';
import type { LibraryCard, StoredCampaign } from '../../storage';
import { rememberPicture } from '../display/pictures';
import { JSON_TYPE } from './exports';
import { autosave } from './saving';

function restoreRecord({ value, isHistorySound }: StoredCampaign): Campaign {
  const record = value as Campaign;
  if (!isHistorySound || record.version !== VERSION) return restoreCampaign({ value }).campaign;
  // Checking the history would unpack all of it.
  const { campaign } = restoreCampaign({ value: { ...record, journal: [], chronicle: [] } });
  return freeze({ ...campaign, journal: record.journal, chronicle: record.chronicle }, true);
}

/** Checks a record from the library, and migrates it. Throws if it is damaged. */
export function parseRecord(stored: StoredCampaign): Campaign {
  const { value, damaged = [], picture } = stored;
  if (damaged.length > 0 && !isFromNewerVersion(value))
    throw new FileError(damaged.map((field) => `A part of its ${field} is missing or damaged.`));
  const campaign = restoreRecord(stored);
  rememberPicture(picture);
  return campaign;
}

type RevisedRecord = StoredCampaign & { revision: number };

/** Tells autosave that this tab has read this revision, and may save over it. */
export function markAsRead(id: string, stored: RevisedRecord, campaign: Campaign): void {
  // A migrated campaign differs from its record, so all of it must be written at the next save.
  const isMigrated = (stored.value as Campaign).version !== VERSION;
  autosave.setLastSeen(id, {
    revision: stored.revision,
    campaign: isMigrated ? undefined : campaign,
  });
}

/** `parseRecord` for a campaign that is being opened. */
export function openRecord(id: string, stored: RevisedRecord): Campaign {
  const campaign = parseRecord(stored);
  markAsRead(id, stored, campaign);
  return campaign;
}

/** Downloads a record unchecked, so that even a damaged one can be rescued by hand. */
export async function downloadRecord(card: LibraryCard): Promise<void> {
  const { value } = await loadCampaign(card.id);
  download(fileNameOf({ ...card, calendar: null }), JSON.stringify(value ?? null), JSON_TYPE);
}
