import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import type { PictureFile } from '../formats';
import type { Campaign } from '../rules';

/** What the browser holds about a campaign, apart from the campaign itself. */
export interface LibraryCard extends Pick<Campaign, 'name' | 'date'> {
  id: string;
  revision: number;
  savedAt: number;
  /** The id of its map's picture. */
  picture?: string;
}

interface Schema extends DBSchema {
  cards: { key: string; value: LibraryCard };
  /** In the file's format, so that one set of checks and migrations serves both. */
  campaigns: { key: string; value: unknown };
  /** Apart, so that a save does not write a large scan again. */
  pictures: { key: string; value: PictureFile };
}

const DATABASE = 'cantonment';
const STORES = ['cards', 'campaigns', 'pictures'] as const;

async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(DATABASE, 2, {
    upgrade(older, version) {
      if (version < 1) {
        older.createObjectStore('cards', { keyPath: 'id' });
        older.createObjectStore('campaigns');
      }
      older.createObjectStore('pictures', { keyPath: 'id' });
    },
  });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/** The last saved first. */
export async function listCampaigns(): Promise<LibraryCard[]> {
  const cards = await withDatabase((database) => database.getAll('cards'));
  return cards.sort((a, b) => b.savedAt - a.savedAt);
}

export function loadCampaign(
  id: string,
): Promise<{ value: unknown; revision: number; picture?: PictureFile }> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES);
    const [card, value] = await Promise.all([
      transaction.objectStore('cards').get(id),
      transaction.objectStore('campaigns').get(id),
    ]);
    const picture = card?.picture
      ? await transaction.objectStore('pictures').get(card.picture)
      : undefined;
    return { value, revision: card?.revision ?? 0, picture };
  });
}

/** Stores a picture if it is not there yet, and lets go of the one before once no campaign shows it. */
async function keepPicture(
  transaction: IDBPTransaction<Schema, typeof STORES, 'readwrite'>,
  picture: PictureFile | undefined,
  before: string | undefined,
): Promise<void> {
  const pictures = transaction.objectStore('pictures');
  if (picture && !(await pictures.getKey(picture.id))) await pictures.put(picture);
  if (!before || before === picture?.id) return;
  const cards = await transaction.objectStore('cards').getAll();
  if (!cards.some((card) => card.picture === before)) await pictures.delete(before);
}

/**
 * Saves over the revision that the caller last saw, and gives the new one.
 * If another tab has saved since, it writes nothing and gives null.
 */
export function saveCampaign(
  id: string,
  campaign: Campaign,
  seen: number,
  picture?: PictureFile,
): Promise<number | null> {
  const save = (): Promise<number | null> =>
    withDatabase(async (database) => {
      const transaction = database.transaction(STORES, 'readwrite', {
        durability: 'strict',
      });
      const cards = transaction.objectStore('cards');
      const before = await cards.get(id);
      if ((before?.revision ?? 0) !== seen) return null;
      const { name, date } = campaign;
      await Promise.all([
        transaction.done,
        transaction.objectStore('campaigns').put(campaign, id),
        cards.put({
          id,
          name,
          date,
          revision: seen + 1,
          savedAt: Date.now(),
          picture: campaign.map.picture?.id,
        }),
        keepPicture(transaction, picture, before?.picture),
      ]);
      return seen + 1;
    });
  // Browsers offer locks only to secure pages.
  return 'locks' in navigator ? navigator.locks.request(`${DATABASE}:${id}`, save) : save();
}

export function newCampaignId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
