import { afterEach, expect, test, vi } from 'vitest';
import { createStore } from 'zustand';
import { useAppStore } from '../../src/store';
import { Autosave } from '../../src/store/persistence/autosave';
import { campaign } from '../support/campaigns';

/** An autosave on a store of its own, and a library in memory that checks revisions as the real one does. */
async function setUp() {
  const store = createStore(() => ({
    ...useAppStore.getInitialState(),
    campaign: campaign({ name: 'First' }),
    slot: 'a',
  }));
  const library = new Map();
  const disk = { error: null, writes: 0 };
  const storage = {
    requestPersistence: vi.fn(),
    writeOpenCampaign: vi.fn(),
    newId: () => 'copy',
    updateLibraryCard: async (id, marks) =>
      library.has(id) && !!Object.assign(library.get(id), marks),
    async saveCampaign(id, { name }, seen) {
      if (disk.error) throw new DOMException('', disk.error);
      if (library.has(id) && library.get(id).revision !== seen.revision) return null;
      disk.writes++;
      return library.set(id, { name, revision: seen.revision + 1 }).get(id);
    },
  };
  const download = vi.fn();
  const autosave = new Autosave(store, storage, download);
  autosave.start();
  await autosave.waitForSaves();
  const edit = (name, slot = store.getState().slot) =>
    store.setState({ campaign: campaign({ name }), slot });
  return { store, library, disk, storage, download, autosave, edit };
}

afterEach(() => vi.useRealTimers());

test('a change is saved, and the status says when', async () => {
  const { store, library, autosave, edit } = await setUp();
  edit('Second');
  expect(store.getState().saveStatus).toBe('saving');
  await autosave.waitForSaves();
  expect(store.getState().saveStatus).toBe('saved');
  expect(library.get('a')).toEqual({ name: 'Second', revision: 2 });
});

test('edits made during a write are saved together, by one more write', async () => {
  const { library, disk, autosave, edit } = await setUp();
  for (const name of ['2', '3', '4', '5']) edit(name);
  await autosave.waitForSaves();
  expect([library.get('a').name, disk.writes]).toEqual(['5', 3]);
});

test('opening another campaign at once keeps the last edit of the one before', async () => {
  const { library, storage, autosave, edit } = await setUp();
  edit('Edited');
  edit('Edited again');
  edit('Other', 'b');
  await autosave.waitForSaves();
  expect([library.get('a').name, library.get('b').name]).toEqual(['Edited again', 'Other']);
  expect(storage.writeOpenCampaign).toHaveBeenLastCalledWith('b');
});

test('the browser is asked to keep the library at the first change, and only then', async () => {
  const { storage, edit } = await setUp();
  expect(storage.requestPersistence).not.toHaveBeenCalled();
  edit('Second');
  edit('Third');
  expect(storage.requestPersistence).toHaveBeenCalledOnce();
});

test('after a clash with another tab both versions are kept, and saves go to the copy', async () => {
  const { store, library, autosave, edit } = await setUp();
  library.set('a', { name: 'From the other tab', revision: 2 });
  edit('Mine');
  await autosave.waitForSaves();
  expect(library.get('copy')).toMatchObject({ name: 'Mine', origin: 'parted' });
  expect(store.getState().notice.title).toMatch(/another tab/);
  edit('Mine again');
  await autosave.waitForSaves();
  expect([...library.values()].map(({ name }) => name)).toEqual([
    'From the other tab',
    'Mine again',
  ]);
});

test.each([
  ['QuotaExceededError', 'full'],
  ['VersionError', 'newer'],
  ['SecurityError', 'blocked'],
])('a %s is reported as %s, with a download, until a retry works', async (error, saveStatus) => {
  vi.useFakeTimers();
  const { store, library, disk, download, autosave, edit } = await setUp();
  disk.error = error;
  edit('Second');
  await autosave.waitForSaves();
  expect(store.getState()).toMatchObject({ saveStatus, notice: { action: { run: download } } });
  expect(autosave.pending().get('a').name).toBe('Second');

  disk.error = null;
  await vi.advanceTimersByTimeAsync(10_000);
  expect(store.getState()).toMatchObject({ saveStatus: 'saved', notice: null });
  expect(library.get('a').name).toBe('Second');
});

test('a deleted campaign that is opened again comes back without being rewritten', async () => {
  const { library, disk, autosave } = await setUp();
  library.get('a').deletedAt = 1;
  autosave.saveOpenCampaign();
  await autosave.waitForSaves();
  expect([library.get('a').deletedAt, disk.writes]).toEqual([undefined, 1]);
});
