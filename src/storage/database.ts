import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import type { PictureFile } from '../files';
import { dayText, ORDINARY } from '../rules';
import type { Campaign } from '../rules';
import type { PackedDays } from './packed-history';
import type { StoredStep, UndoStacks } from './undo-steps';

/** The fields that the library lists for a campaign or a snapshot. */
export interface CampaignSummary extends Pick<Campaign, 'name' | 'date'> {
  id: string;
  savedAt: number;
  /** The date in the campaign's calendar. Older records lack it, so read it with `summaryDate`. */
  dateText?: string;
  shift?: number;
  units?: number;
  /** The id of its map's picture. */
  picture?: string;
}

/** A campaign's record in the library: everything about it except its contents. */
export interface LibraryCard extends CampaignSummary {
  revision: number;
  /** The names of its stored parts. If absent, the campaign is a single record in `campaigns`. */
  parts?: string[];
  /** Its pages of history are packed. In an older record they are plain lists. */
  isPacked?: boolean;
  /** The keys of its saved undo steps. */
  steps?: UndoStacks<string>;
  createdAt?: number;
  exportedAt?: number;
  deletedAt?: number;
  /** The campaign failed to open, and is kept only so that it can be exported. */
  damaged?: boolean;
  /**
   * Why this copy was made: two tabs saved at once (`parted`), or a snapshot replaced a damaged
   * record (`recovered`).
   */
  origin?: 'parted' | 'recovered';
}

export interface Snapshot extends CampaignSummary {
  /** Its campaign's id. */
  of: string;
  /** A snapshot with a title is never deleted automatically. */
  title: string | null;
  /** Set on a snapshot of play that was undone and then replaced: how much that was. */
  undone?: { days: number; steps: number };
  /** The size of its archive. Older snapshots lack it. */
  bytes?: number;
}

/** A snapshot's campaign. */
export interface Archive {
  /** The parts that are not pages of history: a line of JSON for each, gzipped. */
  lines: ArrayBuffer;
  pages: [name: string, days: PackedDays][];
}

/** A file on the GM's disk that is rewritten whenever its campaign changes. */
export interface DiskFile {
  handle: FileSystemFileHandle;
  /**
   * The file's time after our last write. A different time means that another program changed it.
   */
  lastModified: number;
  revision: number;
}

interface Schema extends DBSchema {
  cards: { key: string; value: LibraryCard };
  parts: { key: [campaign: string, part: string]; value: unknown };
  steps: { key: [campaign: string, step: string]; value: StoredStep };
  /** Whole campaigns, as versions 1 and 2 of the database kept them. */
  campaigns: { key: string; value: unknown };
  /** Stored separately, so that saving a campaign does not rewrite a large image. */
  pictures: { key: string; value: PictureFile };
  snapshots: { key: string; value: Snapshot; indexes: { of: string } };
  /** An older archive is only `lines`, with its pages among them. */
  archives: { key: string; value: Archive | ArrayBuffer };
  files: { key: string; value: DiskFile };
}

const DATABASE = 'cantonment';
/**
 * It rises whenever records take a form that an older app cannot read, even if no store is added.
 * An older tab is then kept out. Otherwise it would mark sound campaigns as damaged.
 */
const DATABASE_VERSION = 5;
const STORES = [
  'cards',
  'parts',
  'steps',
  'campaigns',
  'pictures',
  'snapshots',
  'archives',
  'files',
] as const;

export type WriteTransaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;
export type ReadTransaction = IDBPTransaction<Schema, typeof STORES>;

function upgrade(database: IDBPDatabase<Schema>, version: number): void {
  if (version < 1) {
    database.createObjectStore('cards', { keyPath: 'id' });
    database.createObjectStore('campaigns');
  }
  if (version < 2) database.createObjectStore('pictures', { keyPath: 'id' });
  if (version < 3) {
    database.createObjectStore('snapshots', { keyPath: 'id' }).createIndex('of', 'of');
    for (const store of ['parts', 'archives', 'files'] as const) database.createObjectStore(store);
  }
  if (version < 4) database.createObjectStore('steps');
}

/** Opens the database for one piece of work only, so that an idle tab never blocks an upgrade. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(DATABASE, DATABASE_VERSION, { upgrade });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

export function readTransaction<T>(work: (transaction: ReadTransaction) => Promise<T>): Promise<T> {
  return withDatabase((database) => work(database.transaction(STORES)));
}

/** Runs `work` atomically, and resolves once the changes are on disk. */
export function writeTransaction<T>(
  work: (transaction: WriteTransaction) => Promise<T>,
): Promise<T> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
    const outcome = work(transaction).catch((error: unknown) => {
      // Abort on any failure, or IndexedDB would commit the writes made so far.
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw error;
    });
    const [result, commit] = await Promise.allSettled([outcome, transaction.done]);
    if (result.status === 'rejected') throw result.reason;
    if (commit.status === 'rejected') throw commit.reason;
    return result.value;
  });
}

/** Runs `work` in one tab at a time. On an insecure page there are no locks, so it just runs. */
export function withLock<T>(name: string, work: () => Promise<T>): Promise<T> {
  return 'locks' in navigator ? navigator.locks.request(`${DATABASE}:${name}`, work) : work();
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function summaryOfCampaign(id: string, campaign: Campaign): CampaignSummary {
  const { name, date, shift, units, map } = campaign;
  return {
    id,
    name,
    date,
    dateText: dayText(campaign, date),
    shift,
    savedAt: Date.now(),
    units: units.length,
    picture: map.picture?.id,
  };
}

export function summaryDate({ date, dateText }: CampaignSummary): string {
  return typeof dateText === 'string' ? dateText : dayText(ORDINARY, date);
}
