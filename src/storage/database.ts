import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import type { PictureFile } from '../files';
import type { Campaign } from '../rules';

/** What a list shows of a campaign or a snapshot. */
export interface Cover extends Pick<Campaign, 'name' | 'date'> {
  id: string;
  savedAt: number;
  shift?: number;
  units?: number;
  /** The id of its map's picture. */
  picture?: string;
}

/** What the browser holds about a campaign, apart from the campaign itself. */
export interface LibraryCard extends Cover {
  revision: number;
  /** The names of its parts. Without them, it is one record in `campaigns`. */
  parts?: string[];
  createdAt?: number;
  exportedAt?: number;
  deletedAt?: number;
  /** It would not open, and is kept only to be downloaded. */
  damaged?: boolean;
  /** Why it stands beside another of the same name. */
  origin?: 'parted' | 'recovered';
}

export interface Snapshot extends Cover {
  /** Its campaign's id. */
  of: string;
  /** One with a title is never thinned out. */
  title: string | null;
}

/** A file on the GM's disk that follows a campaign. */
export interface DiskFile {
  handle: FileSystemFileHandle;
  /** As we left it. Any other time means that someone else has written to it. */
  lastModified: number;
  revision: number;
}

interface Schema extends DBSchema {
  cards: { key: string; value: LibraryCard };
  parts: { key: [campaign: string, part: string]; value: unknown };
  /** Whole campaigns, as versions 1 and 2 of the database kept them. */
  campaigns: { key: string; value: unknown };
  /** Apart, so that a save does not write a large scan again. */
  pictures: { key: string; value: PictureFile };
  snapshots: { key: string; value: Snapshot; indexes: { of: string } };
  /** Each snapshot's campaign, gzipped. */
  archives: { key: string; value: ArrayBuffer };
  files: { key: string; value: DiskFile };
}

const DATABASE = 'cantonment';
const STORES = [
  'cards',
  'parts',
  'campaigns',
  'pictures',
  'snapshots',
  'archives',
  'files',
] as const;

export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;
export type Reading = IDBPTransaction<Schema, typeof STORES>;

function upgrade(older: IDBPDatabase<Schema>, version: number): void {
  if (version < 1) {
    older.createObjectStore('cards', { keyPath: 'id' });
    older.createObjectStore('campaigns');
  }
  if (version < 2) older.createObjectStore('pictures', { keyPath: 'id' });
  if (version < 3) {
    older.createObjectStore('snapshots', { keyPath: 'id' }).createIndex('of', 'of');
    for (const store of ['parts', 'archives', 'files'] as const) older.createObjectStore(store);
  }
}

/** It is open only while it is used, so that no tab ever holds up an upgrade. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(DATABASE, 3, { upgrade });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

export function reading<T>(work: (transaction: Reading) => Promise<T>): Promise<T> {
  return withDatabase((database) => work(database.transaction(STORES)));
}

/** All of the work or none of it. It answers once that is on the disk. */
export function writing<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
    const whole = work(transaction).catch((error: unknown) => {
      // Left alone, it would commit the half that was done.
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw error;
    });
    const [result, commit] = await Promise.allSettled([whole, transaction.done]);
    if (result.status === 'rejected') throw result.reason;
    if (commit.status === 'rejected') throw commit.reason;
    return result.value;
  });
}

/** One tab at a time. Browsers offer locks only to secure pages. */
export function locked<T>(name: string, work: () => Promise<T>): Promise<T> {
  return 'locks' in navigator ? navigator.locks.request(`${DATABASE}:${name}`, work) : work();
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function coverOf(id: string, { name, date, shift, units, map }: Campaign): Cover {
  return {
    id,
    name,
    date,
    shift,
    savedAt: Date.now(),
    units: units.length,
    picture: map.picture?.id,
  };
}
