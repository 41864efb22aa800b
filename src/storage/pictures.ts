import type { PictureFile } from '../files';
import { reading } from './database';
import type { Cover, Writing } from './database';

export async function keepPicture(transaction: Writing, picture?: PictureFile): Promise<void> {
  const pictures = transaction.objectStore('pictures');
  if (picture && !(await pictures.getKey(picture.id))) await pictures.put(picture);
}

/**
 * A picture that cannot be read counts as missing, so that the campaigns and snapshots that share
 * it still open.
 */
export async function pictureOn(summary?: Cover): Promise<PictureFile | undefined> {
  const id = summary?.picture;
  if (!id) return undefined;
  return reading((transaction) => transaction.objectStore('pictures').get(id)).catch(
    () => undefined,
  );
}

/** Deletes the pictures that no campaign or snapshot uses. */
export async function dropUnusedPictures(transaction: Writing): Promise<void> {
  const summaries: Cover[] = [
    ...(await transaction.objectStore('cards').getAll()),
    ...(await transaction.objectStore('snapshots').getAll()),
  ];
  const pictures = transaction.objectStore('pictures');
  for (const id of await pictures.getAllKeys())
    if (!summaries.some(({ picture }) => picture === id)) await pictures.delete(id);
}
