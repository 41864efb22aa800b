import type { PictureFile } from '../files';
import type { Campaign } from '../rules';
import { sortBy, sum } from '../util';
import { summaryOfCampaign, newId, readTransaction, writeTransaction } from './database';
import type { Archive, Snapshot, WriteTransaction } from './database';
import type { StoredCampaign } from './library';
import { packHistory, packedDays } from './packed-history';
import type { HistoryDay } from './packed-history';
import { isPage, joinParts, splitIntoParts } from './parts';
import type { JoinedParts, Part } from './parts';
import { deleteUnusedPictures, savePicture, loadPicture } from './pictures';
import { mapInSlices } from './slices';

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

/** The room for a campaign's automatic snapshots. To fit it, the spans are stretched. */
const ROOM_BYTES = 200e6;
const STRETCHES = [1, 2, 4, 8, 16];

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

/** Those that the retention policy keeps if its spans are `stretch` times as long, and the oldest. */
function thinnedOut(snapshots: Snapshot[], now: number, stretch: number): Snapshot[] {
  const periods = new Set<string>();
  return newestFirst(snapshots).filter(({ savedAt }, index) => {
    const span = stretch * (RETENTION.find(({ upTo }) => now - savedAt < upTo)?.span ?? 1);
    const period = `${span} ${Math.floor(savedAt / span)}`;
    const isNewestInPeriod = !periods.has(period);
    periods.add(period);
    return isNewestInPeriod || index === snapshots.length - 1;
  });
}

/**
 * The snapshots that the retention policy no longer needs. The oldest untitled one and all titled
 * ones are kept.
 */
export function snapshotsToPrune(snapshots: Snapshot[], now: number): Snapshot[] {
  const automatic = snapshots.filter(({ title, undone }) => title === null && !undone);
  let kept = automatic;
  for (const stretch of STRETCHES) {
    kept = thinnedOut(automatic, now, stretch);
    if (sum(kept, ({ bytes = 0 }) => bytes) <= ROOM_BYTES) break;
  }
  return [...automatic.filter((each) => !kept.includes(each)), ...surplusUndonePlay(snapshots)];
}

async function archiveOf(campaign: Campaign): Promise<Archive> {
  await packHistory([campaign]);
  const parts = [...splitIntoParts(campaign)];
  const pages = parts.filter(([name]) => isPage(name));
  const lines = await mapInSlices(
    parts.filter(([name]) => !isPage(name)),
    (part) => new Blob([JSON.stringify(part), '\n']),
  );
  const gzipped = new Blob(lines).stream().pipeThrough(new CompressionStream('gzip'));
  return {
    lines: await new Response(gzipped).arrayBuffer(),
    pages: await mapInSlices(pages, ([name, days]) => [name, packedDays(days as HistoryDay[])]),
  };
}

function sizeOf({ lines, pages }: Archive): number {
  const days = pages.flatMap(([, page]) => page.days);
  return lines.byteLength + sum(days, ({ bytes }) => bytes.length);
}

async function openArchive(archive: Archive | ArrayBuffer): Promise<JoinedParts> {
  const { lines, pages } = 'lines' in archive ? archive : { lines: archive, pages: [] };
  const stream = new Blob([lines]).stream().pipeThrough(new DecompressionStream('gzip'));
  const texts = (await new Response(stream).text()).trimEnd().split('\n');
  return joinParts([...texts.map((line) => JSON.parse(line) as Part), ...pages]);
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
  const summary = summaryOfCampaign(newId(), campaign);
  const archive = await archiveOf(campaign);
  const snapshot: Snapshot = { ...summary, of: campaignId, title, undone, bytes: sizeOf(archive) };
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
  const joined = await openArchive(archive ?? new ArrayBuffer(0)).catch(() => {
    throw new Error('The snapshot is damaged.');
  });
  return { ...joined, picture: await loadPicture(snapshot) };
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
