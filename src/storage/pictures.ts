import type { PictureFile } from '../files';
import { reading } from './database';
import type { Cover, Writing } from './database';

export async function keepPicture(transaction: Writing, picture?: PictureFile): Promise<void> {
  const pictures = transaction.objectStore('pictures');
  if (picture && !(await pictures.getKey(picture.id))) await pictures.put(picture);
}

/** Many records show one picture, so a fault in it must not be theirs. */
export async function pictureOn(cover?: Cover): Promise<PictureFile | undefined> {
  const id = cover?.picture;
  if (!id) return undefined;
  return reading((transaction) => transaction.objectStore('pictures').get(id)).catch(
    () => undefined,
  );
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
