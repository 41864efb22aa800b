import type { PictureFile } from '../files';
import { readTransaction } from './database';
import type { CampaignSummary, WriteTransaction } from './database';

export async function savePicture(
  transaction: WriteTransaction,
  picture?: PictureFile,
): Promise<void> {
  const pictures = transaction.objectStore('pictures');
  if (picture && !(await pictures.getKey(picture.id))) await pictures.put(picture);
}

/**
 * A picture that cannot be read counts as missing, so that the campaigns and snapshots that share
 * it still open.
 */
export async function loadPicture(summary?: CampaignSummary): Promise<PictureFile | undefined> {
  const id = summary?.picture;
  if (!id) return undefined;
  return readTransaction((transaction) => transaction.objectStore('pictures').get(id)).catch(
    () => undefined,
  );
}

/** Deletes the pictures that no campaign or snapshot uses. */
export async function deleteUnusedPictures(transaction: WriteTransaction): Promise<void> {
  const summaries: CampaignSummary[] = [
    ...(await transaction.objectStore('cards').getAll()),
    ...(await transaction.objectStore('snapshots').getAll()),
  ];
  const pictures = transaction.objectStore('pictures');
  for (const id of await pictures.getAllKeys())
    if (!summaries.some(({ picture }) => picture === id)) await pictures.delete(id);
}
