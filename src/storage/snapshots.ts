import type { PictureFile } from '../files';
import type { Campaign } from '../rules';
import { sortBy } from '../util';
import { summaryOfCampaign, newId, readTransaction, writeTransaction } from './database';
import type { Snapshot, WriteTransaction } from './database';
import type { StoredCampaign } from './library';
import { joinParts, splitIntoParts } from './parts';
import { deleteUnusedPictures, savePicture, loadPicture } from './pictures';

// Each snapshot is a complete copy, so that a corrupt record cannot corrupt its snapshots.

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Among snapshots younger than `upTo`, the newest in each `span` of time is kept. */
const RETENTION = [
  { upTo: 10 * MINUTE, span: MINUTE },
  { upTo: 2 * HOUR, span: 10 * MINUTE },
  { upTo: DAY, span: HOUR },
  { upTo: 14 * DAY, span: DAY },
  { upTo: 84 * DAY, span: 7 * DAY },
  { upTo: Infinity, span: 28 * DAY },
];

const UNDONE_KEPT = 10;

function newestFirst(snapshots: Snapshot[]): Snapshot[] {
  return snapshots.toSorted((a, b) => b.savedAt - a.savedAt);
}

/** Of undone play, the newest snapshots are kept, and the largest of the older ones. */
function surplusUndonePlay(snapshots: Snapshot[]): Snapshot[] {
  const older = newestFirst(snapshots.filter(({ undone }) => undone)).slice(UNDONE_KEPT);
  return sortBy(older, ({ undone }) => -(undone ? undone.days + undone.steps : 0)).slice(
    UNDONE_KEPT,
  );
}

/**
 * The snapshots that the retention policy no longer needs. The oldest untitled one and all titled
 * ones are kept.
 */
export function snapshotsToPrune(snapshots: Snapshot[], now: number): Snapshot[] {
  const keptPeriods = new Set<string>();
  const outdated = newestFirst(snapshots.filter(({ title, undone }) => title === null && !undone))
    .slice(0, -1)
    .filter(({ savedAt }) => {
      const span = RETENTION.find(({ upTo }) => now - savedAt < upTo)?.span ?? 1;
      const period = `${span} ${Math.floor(savedAt / span)}`;
      return keptPeriods.has(period) || !keptPeriods.add(period);
    });
  return [...outdated, ...surplusUndonePlay(snapshots)];
}

/**
 * Gzips one line of JSON per part. Yields to the browser every 8 ms, so that the page stays
 * responsive.
 */
async function compress(campaign: Campaign): Promise<ArrayBuffer> {
  const lines: Blob[] = [];
  let since = performance.now();
  for (const part of splitIntoParts(campaign)) {
    lines.push(new Blob([JSON.stringify(part), '\n']));
    if (performance.now() - since < 8) continue;
    await new Promise((resume) => setTimeout(resume));
    since = performance.now();
  }
  return new Response(
    new Blob(lines).stream().pipeThrough(new CompressionStream('gzip')),
  ).arrayBuffer();
}

async function decompress(archive: ArrayBuffer): Promise<unknown> {
  const stream = new Blob([archive]).stream().pipeThrough(new DecompressionStream('gzip'));
  const lines = (await new Response(stream).text()).trimEnd().split('\n');
  return joinParts(lines.map((line) => JSON.parse(line) as [string, unknown]));
}

export async function removeSnapshots(
  transaction: WriteTransaction,
  snapshots: Snapshot[],
): Promise<void> {
  for (const { id } of snapshots) {
    await transaction.objectStore('snapshots').delete(id);
    await transaction.objectStore('archives').delete(id);
  }
  if (snapshots.some(({ picture }) => picture)) await deleteUnusedPictures(transaction);
}

export async function takeSnapshot(
  campaignId: string,
  campaign: Campaign,
  title: string | null,
  picture?: PictureFile,
  undone?: Snapshot['undone'],
): Promise<void> {
  const snapshot: Snapshot = {
    ...summaryOfCampaign(newId(), campaign),
    of: campaignId,
    title,
    undone,
  };
  const archive = await compress(campaign);
  await writeTransaction(async (transaction) => {
    const snapshots = transaction.objectStore('snapshots');
    await snapshots.put(snapshot);
    await transaction.objectStore('archives').put(archive, snapshot.id);
    await savePicture(transaction, picture);
    await removeSnapshots(
      transaction,
      snapshotsToPrune(await snapshots.index('of').getAll(campaignId), snapshot.savedAt),
    );
  });
}

/** The newest first. */
export async function listSnapshots(campaignId: string): Promise<Snapshot[]> {
  return newestFirst(
    await readTransaction((transaction) =>
      transaction.objectStore('snapshots').index('of').getAll(campaignId),
    ),
  );
}

export async function loadSnapshot(snapshot: Snapshot): Promise<StoredCampaign> {
  const archive = await readTransaction((transaction) =>
    transaction.objectStore('archives').get(snapshot.id),
  );
  const value = await decompress(archive ?? new ArrayBuffer(0)).catch(() => {
    throw new Error('The snapshot is damaged.');
  });
  return { value, picture: await loadPicture(snapshot) };
}

export function eraseSnapshot(snapshot: Snapshot): Promise<void> {
  return writeTransaction((transaction) => removeSnapshots(transaction, [snapshot]));
}

/** Moves a campaign's snapshots to the campaign that replaces it. */
export function transferSnapshots(from: string, to: string): Promise<void> {
  return writeTransaction(async (transaction) => {
    const snapshots = transaction.objectStore('snapshots');
    for (const snapshot of await snapshots.index('of').getAll(from))
      await snapshots.put({ ...snapshot, of: to });
  });
}
