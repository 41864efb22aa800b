import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase } from 'idb';
import type { Campaign } from '../rules';

/** What the browser holds about a campaign, apart from the campaign itself. */
export interface LibraryCard extends Pick<Campaign, 'name' | 'date'> {
  id: string;
  revision: number;
  savedAt: number;
}

interface Schema extends DBSchema {
  cards: { key: string; value: LibraryCard };
  /** In the file's format, so that one set of checks and migrations serves both. */
  campaigns: { key: string; value: unknown };
}

const DATABASE = 'cantonment';

async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(DATABASE, 1, {
    upgrade(empty) {
      empty.createObjectStore('cards', { keyPath: 'id' });
      empty.createObjectStore('campaigns');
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

export function loadCampaign(id: string): Promise<{ value: unknown; revision: number }> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['cards', 'campaigns']);
    const [card, value] = await Promise.all([
      transaction.objectStore('cards').get(id),
      transaction.objectStore('campaigns').get(id),
    ]);
    return { value, revision: card?.revision ?? 0 };
  });
}

/**
 * Saves over the revision that the caller last saw, and gives the new one.
 * If another tab has saved since, it writes nothing and gives null.
 */
export function saveCampaign(id: string, campaign: Campaign, seen: number): Promise<number | null> {
  const save = (): Promise<number | null> =>
    withDatabase(async (database) => {
      const transaction = database.transaction(['cards', 'campaigns'], 'readwrite', {
        durability: 'strict',
      });
      const cards = transaction.objectStore('cards');
      if (((await cards.get(id))?.revision ?? 0) !== seen) return null;
      const { name, date } = campaign;
      await Promise.all([
        transaction.done,
        transaction.objectStore('campaigns').put(campaign, id),
        cards.put({ id, name, date, revision: seen + 1, savedAt: Date.now() }),
      ]);
      return seen + 1;
    });
  // Browsers offer locks only to secure pages.
  return 'locks' in navigator ? navigator.locks.request(`${DATABASE}:${id}`, save) : save();
}

export function newCampaignId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
