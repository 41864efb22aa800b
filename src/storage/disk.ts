import { locked, reading, writing } from './database';
import type { DiskFile } from './database';

// The File System Access API, which only Chromium has, and TypeScript's DOM types only in part.

type Access = (options: { mode: 'readwrite' }) => Promise<PermissionState>;

declare global {
  interface FileSystemHandle {
    queryPermission: Access;
    requestPermission: Access;
  }
  interface Window {
    showSaveFilePicker?: (options: {
      suggestedName: string;
      types: { description: string; accept: Record<string, string[]> }[];
    }) => Promise<FileSystemFileHandle>;
  }
}

/** `paused` waits for the GM's leave, which a browser asks again after a restart. `changed` is someone else's doing. */
export type FileState = 'current' | 'paused' | 'changed' | 'failed';

export function canKeepFiles(): boolean {
  return 'showSaveFilePicker' in globalThis;
}

export function diskFileOf(id: string): Promise<DiskFile | undefined> {
  return reading((transaction) => transaction.objectStore('files').get(id));
}

function remember(id: string, file: DiskFile): Promise<unknown> {
  return writing((transaction) => transaction.objectStore('files').put(file, id));
}

export function forgetDiskFile(id: string): Promise<void> {
  return writing((transaction) => transaction.objectStore('files').delete(id));
}

/** Does nothing if the GM thinks better of it. */
export async function chooseDiskFile(id: string, suggestedName: string): Promise<void> {
  const types = [{ description: 'Cantonment campaign', accept: { 'application/json': ['.json'] } }];
  const handle = await window
    .showSaveFilePicker?.({ suggestedName, types })
    .catch((error: Error) => {
      if (error.name !== 'AbortError') throw error;
    });
  if (handle)
    await remember(id, {
      handle,
      lastModified: (await handle.getFile()).lastModified,
      revision: 0,
    });
}

export async function askLeave({ handle }: DiskFile): Promise<void> {
  await handle.requestPermission({ mode: 'readwrite' });
}

/** Brings a campaign's file up to this revision. The browser swaps the new text in whole, or not at all. */
export function updateDiskFile(
  id: string,
  revision: number,
  text: () => string,
): Promise<{ file: DiskFile; state: FileState } | null> {
  async function update(file: DiskFile): Promise<FileState> {
    const { handle } = file;
    if ((await handle.queryPermission({ mode: 'readwrite' })) !== 'granted') return 'paused';
    if ((await handle.getFile()).lastModified !== file.lastModified) return 'changed';
    if (file.revision >= revision) return 'current';
    const stream = await handle.createWritable();
    await stream.write(text());
    await stream.close();
    await remember(id, { handle, revision, lastModified: (await handle.getFile()).lastModified });
    return 'current';
  }
  return locked(`${id}:file`, async () => {
    const file = await diskFileOf(id);
    return file ? { file, state: await update(file).catch((): FileState => 'failed') } : null;
  });
}
