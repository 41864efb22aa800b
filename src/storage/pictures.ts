import type { PictureFile } from '../formats';
import type { Cover, Reading, Writing } from './database';

export async function keepPicture(transaction: Writing, picture?: PictureFile): Promise<void> {
  const pictures = transaction.objectStore('pictures');
  if (picture && !(await pictures.getKey(picture.id))) await pictures.put(picture);
}

export async function pictureOn(
  transaction: Reading,
  cover?: Cover,
): Promise<PictureFile | undefined> {
  return cover?.picture ? transaction.objectStore('pictures').get(cover.picture) : undefined;
}

/** Lets go of those that no campaign and no snapshot shows. */
export async function dropUnusedPictures(transaction: Writing): Promise<void> {
  const covers: Cover[] = [
    ...(await transaction.objectStore('cards').getAll()),
    ...(await transaction.objectStore('snapshots').getAll()),
  ];
  const pictures = transaction.objectStore('pictures');
  for (const id of await pictures.getAllKeys())
    if (!covers.some(({ picture }) => picture === id)) await pictures.delete(id);
}
