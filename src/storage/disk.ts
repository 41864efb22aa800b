import { withLock, readTransaction, writeTransaction } from './database';
import type { DiskFile } from './database';

// Only Chromium has the File System Access API, and TypeScript's DOM types lack these parts of it.

type PermissionMethod = (options: { mode: 'readwrite' }) => Promise<PermissionState>;

declare global {
  interface FileSystemHandle {
    queryPermission: PermissionMethod;
    requestPermission: PermissionMethod;
  }
  interface Window {
    showSaveFilePicker?: (options: {
      suggestedName: string;
      types: { description: string; accept: Record<string, string[]> }[];
    }) => Promise<FileSystemFileHandle>;
  }
}

/**
 * `paused`: the browser needs the GM's permission again, as it does after a restart. `changed`:
 * another program has written to the file.
 */
export type FileState = 'current' | 'paused' | 'changed' | 'failed';

export function canWriteDiskFiles(): boolean {
  return 'showSaveFilePicker' in globalThis;
}

export function loadDiskFile(id: string): Promise<DiskFile | undefined> {
  return readTransaction((transaction) => transaction.objectStore('files').get(id));
}

function saveDiskFileRecord(id: string, file: DiskFile): Promise<unknown> {
  return writeTransaction((transaction) => transaction.objectStore('files').put(file, id));
}

export function forgetDiskFile(id: string): Promise<void> {
  return writeTransaction((transaction) => transaction.objectStore('files').delete(id));
}

/** Asks the GM which file to keep up to date. Does nothing if the picker is cancelled. */
export async function chooseDiskFile(id: string, suggestedName: string): Promise<void> {
  const types = [{ description: 'Cantonment campaign', accept: { 'application/json': ['.json'] } }];
  const handle = await window
    .showSaveFilePicker?.({ suggestedName, types })
    .catch((error: Error) => {
      if (error.name !== 'AbortError') throw error;
    });
  if (handle)
    await saveDiskFileRecord(id, {
      handle,
      lastModified: (await handle.getFile()).lastModified,
      revision: 0,
    });
}

export async function requestPermission({ handle }: DiskFile): Promise<void> {
  await handle.requestPermission({ mode: 'readwrite' });
}

async function isChanged({ handle, lastModified }: DiskFile): Promise<boolean> {
  return (await handle.getFile()).lastModified !== lastModified;
}

/**
 * Writes this revision to the campaign's file; the browser replaces the file atomically. Null if
 * the campaign has no file.
 */
export function updateDiskFile(
  id: string,
  revision: number,
  contents: () => Promise<Blob>,
): Promise<{ file: DiskFile; state: FileState } | null> {
  async function update(file: DiskFile): Promise<FileState> {
    const { handle } = file;
    if ((await handle.queryPermission({ mode: 'readwrite' })) !== 'granted') return 'paused';
    if (await isChanged(file)) return 'changed';
    if (file.revision >= revision) return 'current';
    const blob = await contents();
    // A long campaign takes seconds to write out.
    if (await isChanged(file)) return 'changed';
    const stream = await handle.createWritable();
    await stream.write(blob);
    await stream.close();
    await saveDiskFileRecord(id, {
      handle,
      revision,
      lastModified: (await handle.getFile()).lastModified,
    });
    return 'current';
  }
  return withLock(`${id}:file`, async () => {
    const file = await loadDiskFile(id);
    return file ? { file, state: await update(file).catch((): FileState => 'failed') } : null;
  });
}
