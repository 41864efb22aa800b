import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { deleteDB, openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { restoreCampaign } from '../../src/files';
import {
  applyDifference,
  eraseCampaign,
  listCampaigns,
  listSnapshots,
  loadCampaign,
  loadSnapshot,
  loadUndoSteps,
  saveCampaign,
  snapshotsToPrune,
  takeSnapshot,
} from '../../src/storage';
import { days, play, sample } from '../support/campaigns';

vi.stubGlobal('navigator', {});
const NEW = { revision: 0 };

test.each([1, 2])('a library of version %i opens whole, and can be saved to', async (version) => {
  await deleteDB('cantonment');
  const value = JSON.parse(readFileSync('test/files/frozen/version-1.json'));
  const old = await openDB('cantonment', version, {
    upgrade(empty) {
      empty
        .createObjectStore('cards', { keyPath: 'id' })
        .put({ id: 'old', revision: 7, savedAt: 0 });
      empty.createObjectStore('campaigns').put(value, 'old');
      if (version === 2) empty.createObjectStore('pictures', { keyPath: 'id' });
    },
  });
  old.close();
  const stored = await loadCampaign('old');
  expect(stored.revision).toBe(7);
  const { campaign } = restoreCampaign(stored);
  expect(campaign).toMatchObject(value);
  await saveCampaign('old', campaign, { revision: 7, campaign });
  expect((await loadCampaign('old')).value).toEqual(campaign);
});

test('a library of version 3 opens whole, and gains undo steps', async () => {
  await deleteDB('cantonment');
  const { stores } = JSON.parse(readFileSync('test/storage/frozen/library-3.json'));
  const value = JSON.parse(readFileSync('test/files/frozen/release-8569ecb.json'));
  const old = await openDB('cantonment', 3, {
    upgrade(empty) {
      for (const { name, keyPath, records } of stores) {
        const store = empty.createObjectStore(name, { keyPath });
        if (name === 'snapshots') store.createIndex('of', 'of');
        for (const [key, record] of records) store.put(record, keyPath ? undefined : key);
      }
    },
  });
  old.close();
  const [{ id, revision }] = await listCampaigns();
  const { campaign } = restoreCampaign(await loadCampaign(id));
  expect(campaign).toMatchObject(value);
  const steps = { past: [{ campaign }], future: [] };
  const next = play(campaign, days(1));
  await saveCampaign(id, next, { revision, campaign }, undefined, steps);
  const saved = await loadCampaign(id);
  expect(saved).toMatchObject({ value: next, isHistorySound: true });
  const [step] = (await loadUndoSteps(id, revision + 1)).past;
  expect(applyDifference(next, step.difference)).toEqual(campaign);
});

test('an app from before packed history is kept out, since it would take that for damage', async () => {
  await saveCampaign('packed', sample(), NEW);
  await expect(openDB('cantonment', 4)).rejects.toMatchObject({ name: 'VersionError' });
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
    await saveCampaign(id, pictured, { revision }, picture);
  expect(put.mock.contexts.filter(({ name }) => name === 'pictures')).toHaveLength(1);

  await saveCampaign('a', sample(), { revision: 2 });
  expect((await loadCampaign('b')).picture).toEqual(picture);
  await saveCampaign('b', sample(), { revision: 1 });
  const database = await openDB('cantonment');
  expect(await database.count('pictures')).toBe(0);
  database.close();
});

test('a saved campaign comes back whole', async () => {
  const played = play(sample(), days(2));
  await saveCampaign('one', played, NEW);
  expect(restoreCampaign(await loadCampaign('one')).campaign).toEqual(played);
  expect(await listCampaigns()).toContainEqual(
    expect.objectContaining({ id: 'one', date: '2000-07-03', revision: 1 }),
  );
});

test('of two saves over the same revision, the second writes nothing', async () => {
  await saveCampaign('two', sample(), NEW);
  const saves = ['Mine', 'Theirs'].map((name) =>
    saveCampaign('two', { ...sample(), name }, { revision: 1 }),
  );
  expect(await Promise.all(saves)).toMatchObject([{ revision: 2 }, null]);
  expect((await loadCampaign('two')).value.name).toBe('Mine');
});

test('a save writes only what changed, and any run of saves, forward or back, reads back whole', async () => {
  const states = [sample()];
  for (const length of [31, 1, 1, 40]) states.push(play(states.at(-1), days(length)));
  let seen = NEW;
  async function save(campaign) {
    seen = { revision: (await saveCampaign('long', campaign, seen)).revision, campaign };
    expect((await loadCampaign('long')).value).toEqual(campaign);
  }
  for (const index of [0, 1, 2, 3, 4, 2, 0, 3, 1, 4]) await save(states[index]);

  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockClear();
  await save(play(states[4], { do: 'edit-unit', unit: states[4].units[0].id, set: { men: 7 } }));
  expect(put.mock.calls.flatMap(([, key]) => key?.[1] ?? [])).toEqual([':units', '73:journal']);
});

test('a save that fails half-way leaves the one before it', async () => {
  await saveCampaign('half', sample(), NEW);
  const unstorable = { ...sample(), name: 'Half', settings: () => null };
  await expect(saveCampaign('half', unstorable, { revision: 1 })).rejects.toThrow();
  expect((await loadCampaign('half')).value).toEqual(sample());
});

test('a snapshot comes back whole, and goes only when its campaign is erased', async () => {
  const played = play(sample(), days(40));
  for (const id of ['kept', 'erased']) {
    await saveCampaign(id, played, NEW);
    await takeSnapshot(id, played, 'Harvest');
  }
  await eraseCampaign('erased');
  expect(await listSnapshots('erased')).toEqual([]);
  expect((await loadSnapshot((await listSnapshots('kept'))[0])).value).toEqual(played);
  expect((await loadCampaign('kept')).value).toEqual(played);
});

test('of undone play, the ten newest snapshots stay, and the ten largest of the others', () => {
  const undone = (savedAt) => ({ days: savedAt === 0 ? 90 : 0, steps: 1 });
  const all = Array.from({ length: 30 }, (_, savedAt) => ({
    savedAt,
    title: null,
    undone: undone(savedAt),
  }));
  const pruned = snapshotsToPrune(all, 30).map(({ savedAt }) => savedAt);
  expect(pruned.toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test('large snapshots are thinned out to fit 200 MB, and still span the evening', () => {
  let kept = [];
  for (let minute = 0; minute < 240; minute++) {
    kept.push({ savedAt: minute * 60_000, title: null, bytes: 25e6 });
    const surplus = snapshotsToPrune(kept, minute * 60_000);
    kept = kept.filter((each) => !surplus.includes(each));
    expect(kept.length).toBeLessThanOrEqual(8);
  }
  const minutes = kept.map(({ savedAt }) => savedAt / 60_000);
  expect([minutes[0], minutes.at(-1)]).toEqual([0, 239]);
  expect(minutes.some((minute) => minute > 30 && minute < 210)).toBe(true);
});

test('a year of evenings leaves few snapshots, no long gap, the first and the named', () => {
  const [MINUTE, DAY] = [60_000, 86_400_000];
  let [kept, now] = [[], 0];
  for (let day = 0; day < 365; day++) {
    for (let minute = 0; minute < 180; minute++) {
      now = day * DAY + (19 * 60 + minute) * MINUTE;
      kept.push({ savedAt: now, title: day === 100 && minute < 2 ? 'Named' : null });
      const surplus = snapshotsToPrune(kept, now);
      kept = kept.filter((each) => !surplus.includes(each));
    }
  }
  const ages = kept.map(({ savedAt }) => now - savedAt);
  expect(kept.length).toBeLessThan(70);
  expect(ages[0]).toBe(364 * DAY + 179 * MINUTE);
  expect(kept.filter(({ title }) => title)).toHaveLength(2);
  expect(ages.filter((age) => age < 10 * MINUTE)).toHaveLength(10);
  for (let day = 1; day < 14; day++) expect(ages).toContain(day * DAY);
  for (const [index, age] of ages.slice(1).entries())
    expect(ages[index] - age).toBeLessThanOrEqual(35 * DAY);
});
