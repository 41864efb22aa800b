import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { restoreCampaign } from '../../src/formats';
import { listCampaigns, loadCampaign, saveCampaign } from '../../src/storage';
import { days, play, sample } from '../support/campaigns';

vi.stubGlobal('navigator', {});

// It comes first, since it makes the database as the first version of it was.
test('a library from before there were pictures opens whole', async () => {
  const value = JSON.parse(readFileSync('test/formats/frozen/version-1.json'));
  const old = await openDB('cantonment', 1, {
    upgrade(empty) {
      empty
        .createObjectStore('cards', { keyPath: 'id' })
        .put({ id: 'old', revision: 7, savedAt: 0 });
      empty.createObjectStore('campaigns').put(value, 'old');
    },
  });
  old.close();
  const stored = await loadCampaign('old');
  expect(stored.revision).toBe(7);
  expect(restoreCampaign(stored).campaign).toMatchObject(value);
});

test('a picture is written once, and kept for as long as any campaign shows it', async () => {
  const picture = { id: 'scan', type: 'image/png', bytes: new Uint8Array([1, 2, 3]) };
  const pictured = play(sample(), {
    do: 'edit-map',
    set: { picture: { id: 'scan', x: 0, y: 0, hexWidth: 9, hexHeight: 9 } },
  });
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  for (const [id, revision] of [
    ['a', 0],
    ['a', 1],
    ['b', 0],
  ])
    await saveCampaign(id, pictured, revision, picture);
  expect(put.mock.contexts.filter(({ name }) => name === 'pictures')).toHaveLength(1);

  await saveCampaign('a', sample(), 2);
  expect((await loadCampaign('b')).picture).toEqual(picture);
  await saveCampaign('b', sample(), 1);
  const database = await openDB('cantonment');
  expect(await database.count('pictures')).toBe(0);
  database.close();
});

test('a saved campaign comes back whole', async () => {
  const played = play(sample(), days(2));
  await saveCampaign('one', played, 0);
  expect(restoreCampaign(await loadCampaign('one')).campaign).toEqual(played);
  expect(await listCampaigns()).toContainEqual(
    expect.objectContaining({ id: 'one', date: '2000-07-03', revision: 1 }),
  );
});

test('of two saves over the same revision, the second writes nothing', async () => {
  await saveCampaign('two', sample(), 0);
  const saves = ['Mine', 'Theirs'].map((name) => saveCampaign('two', { ...sample(), name }, 1));
  expect(await Promise.all(saves)).toEqual([2, null]);
  expect((await loadCampaign('two')).value.name).toBe('Mine');
});
