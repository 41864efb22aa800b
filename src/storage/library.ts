import type { PictureFile } from '../files';
import { isDay } from '../rules';
import type { Campaign } from '../rules';
import { summaryOfCampaign, withLock, readTransaction, writeTransaction } from './database';
import type { LibraryCard, ReadTransaction, WriteTransaction } from './database';
import { packHistory } from './packed-history';
import { isSamePart, joinParts, splitIntoParts, storedValue } from './parts';
import type { JoinedParts, Part } from './parts';
import { deleteUnusedPictures, savePicture, loadPicture } from './pictures';
import { removeSnapshots } from './snapshots';
import { writeUndoSteps } from './undo-steps';
import type { UndoStacks } from './undo-steps';

/** A campaign as read from the database, before validation. */
export interface StoredCampaign extends JoinedParts {
  picture?: PictureFile;
}

/**
 * The revision that this tab last read or wrote. With `campaign`, a save writes only the parts that
 * differ from it.
 */
export interface KnownRevision {
  revision: number;
  campaign?: Campaign;
}

function keysOfCampaign(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

/**
 * Replaces a card's corrupt fields with defaults, so that its campaign can still be listed and
 * opened.
 */
function repairCard(card: LibraryCard): LibraryCard {
  const { name, date, savedAt, revision, parts, steps } = card;
  return {
    ...card,
    name: typeof name === 'string' ? name : 'Untitled campaign',
    date: typeof date === 'string' && isDay(date) ? date : '2000-07-01',
    savedAt: Number.isSafeInteger(savedAt) ? savedAt : 0,
    revision: Number.isSafeInteger(revision) ? revision : 0,
    steps: Array.isArray(steps?.past) && Array.isArray(steps.future) ? steps : undefined,
    parts: Array.isArray(parts) ? parts.map(String) : undefined,
  };
}

/** The most recently saved first. */
export async function listCampaigns(): Promise<LibraryCard[]> {
  const cards = await readTransaction((transaction) => transaction.objectStore('cards').getAll());
  return cards.map(repairCard).sort((a, b) => b.savedAt - a.savedAt);
}

async function readCard(
  transaction: ReadTransaction | WriteTransaction,
  id: string,
): Promise<LibraryCard | undefined> {
  const card = await transaction.objectStore('cards').get(id);
  return card && repairCard(card);
}

export function loadLibraryCard(id: string): Promise<LibraryCard | undefined> {
  return readTransaction((transaction) => readCard(transaction, id));
}

export async function loadCampaign(id: string): Promise<StoredCampaign & { revision: number }> {
  const { card, ...stored } = await readTransaction(async (transaction) => {
    const card = await readCard(transaction, id);
    if (!card?.parts) return { card, value: await transaction.objectStore('campaigns').get(id) };
    const store = transaction.objectStore('parts');
    const parts = card.parts.map(async (name): Promise<Part> => [
      name,
      await store.get([id, name]),
    ]);
    return { card, ...joinParts(await Promise.all(parts)) };
  });
  return { ...stored, revision: card?.revision ?? 0, picture: await loadPicture(card) };
}

/**
 * Writes the parts that differ from `before`, deletes obsolete ones, and returns all part names.
 */
async function writeParts(
  transaction: WriteTransaction,
  id: string,
  campaign: Campaign,
  stored: string[] = [],
  before?: Campaign,
): Promise<string[]> {
  const store = transaction.objectStore('parts');
  const [parts, old, storedNames] = [
    splitIntoParts(campaign),
    before && splitIntoParts(before),
    new Set(stored),
  ];
  // One write at a time, so that the page can repaint between them.
  for (const [name, value] of parts)
    if (!storedNames.has(name) || !isSamePart(value, old?.get(name)))
      await store.put(storedValue(name, value), [id, name]);
  await Promise.all(
    stored.filter((name) => !parts.has(name)).map((name) => store.delete([id, name])),
  );
  return [...parts.keys()];
}

/**
 * Saves over the revision that the caller last saw, and returns the new card. If another tab has
 * since saved the campaign or marked it damaged, writes nothing and returns null. Without `steps`,
 * the saved undo steps stay, so the campaign's lists must not have changed.
 */
export async function saveCampaign(
  id: string,
  campaign: Campaign,
  known: KnownRevision,
  picture?: PictureFile,
  steps?: UndoStacks<{ campaign: Campaign }>,
): Promise<LibraryCard | null> {
  const allSteps = [...(steps?.past ?? []), ...(steps?.future ?? [])];
  await packHistory([campaign, ...allSteps.map((step) => step.campaign)]);
  return withLock(id, () =>
    writeTransaction(async (transaction) => {
      const before = await readCard(transaction, id);
      if (before && (before.revision !== known.revision || before.damaged)) return null;
      // An older record is written whole, so that all its history is packed.
      const saved = before?.isPacked ? known.campaign : undefined;
      const card: LibraryCard = {
        createdAt: before?.savedAt ?? Date.now(),
        ...before,
        ...summaryOfCampaign(id, campaign),
        revision: known.revision + 1,
        parts: await writeParts(transaction, id, campaign, before?.parts, saved),
        isPacked: true,
        ...(steps && {
          steps: await writeUndoSteps(transaction, id, campaign, steps, before?.steps),
        }),
        deletedAt: undefined,
      };
      await Promise.all([
        transaction.objectStore('cards').put(card),
        savePicture(transaction, picture),
      ]);
      if (before && !before.parts) await transaction.objectStore('campaigns').delete(id);
      if (before?.picture !== card.picture) await deleteUnusedPictures(transaction);
      return card;
    }),
  );
}

/** Returns false if there is no such card. */
export function updateLibraryCard(
  id: string,
  changes: Pick<LibraryCard, 'exportedAt' | 'deletedAt' | 'damaged' | 'origin'>,
): Promise<boolean> {
  return writeTransaction(async (transaction) => {
    const cards = transaction.objectStore('cards');
    const card = await cards.get(id);
    if (card) await cards.put({ ...card, ...changes });
    return !!card;
  });
}

/** Deletes a campaign and its snapshots for good. Its file on disk is left alone. */
export function eraseCampaign(id: string): Promise<void> {
  return writeTransaction(async (transaction) => {
    for (const store of ['cards', 'campaigns', 'files'] as const)
      await transaction.objectStore(store).delete(id);
    for (const store of ['parts', 'steps'] as const)
      await transaction.objectStore(store).delete(keysOfCampaign(id));
    await removeSnapshots(
      transaction,
      await transaction.objectStore('snapshots').index('of').getAll(id),
    );
    await deleteUnusedPictures(transaction);
  });
}
