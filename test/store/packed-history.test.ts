import 'fake-indexeddb/auto';
import { gzipSync } from 'node:zlib';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeCampaign } from '../../src/files';
import { pastOf } from '../../src/reports';
import {
  eraseCampaign,
  listSnapshots,
  loadCampaign,
  loadSnapshot,
  saveCampaign,
  takeSnapshot,
} from '../../src/storage';
import { splitIntoParts } from '../../src/storage/parts';
import { isReadingHistory } from '../../src/store';
import { campaignFile } from '../../src/store/persistence/exports';
import { readNewHistory } from '../../src/store/persistence/read-ahead';
import { parseRecord } from '../../src/store/persistence/records';
import { days, play, sample } from '../support/campaigns';

vi.stubGlobal('navigator', {});

const war = play(sample(), { do: 'party', to: [3, 3] }, days(40, { fight: true }));
const reload = async () => parseRecord(await loadCampaign('war'));

/** A day is decoded once, when it is unpacked. */
const spyOnUnpacking = () => vi.spyOn(TextDecoder.prototype, 'decode');

async function inDatabase(use) {
  const database = await openDB('cantonment');
  return use(database).finally(() => database.close());
}

function changePart(name, change) {
  return inDatabase(async (database) => {
    const part = await database.get('parts', ['war', name]);
    change(part);
    await database.put('parts', part, ['war', name]);
  });
}

beforeEach(async () => {
  await eraseCampaign('war');
  await saveCampaign('war', war, { revision: 0 });
});
afterEach(() => vi.restoreAllMocks());

test('opening, saving a copy and a snapshot unpack no day, and reading one unpacks only it', async () => {
  const unpacking = spyOnUnpacking();
  const opened = await reload();
  await saveCampaign('copy', opened, { revision: 0 });
  await takeSnapshot('war', opened, null);
  expect(unpacking).toHaveBeenCalledTimes(0);
  expect(opened.journal[5].entries).toBe(opened.journal[5].entries);
  expect(unpacking).toHaveBeenCalledTimes(1);
  expect(Object.isFrozen(opened.journal[5].entries[0])).toBe(true);
  expect(parseRecord(await loadCampaign('copy'))).toEqual(war);
  expect(parseRecord(await loadSnapshot((await listSnapshots('war'))[0]))).toEqual(war);
});

test('a reloaded campaign plays on, and is exported, as if it had never been stored', async () => {
  const commands = [{ do: 'edit-unit', unit: war.units[0].id, set: { men: 7 } }, days(2)];
  expect(play(await reload(), ...commands)).toEqual(play(war, ...commands));
  const text = await (await campaignFile(await reload())).text();
  expect(JSON.parse(text)).toEqual(JSON.parse(writeCampaign(war)));
});

test.each([
  { do: 'edit-campaign', set: { date: '1999-01-01' } },
  { do: 'resize-map', west: 2, north: 1 },
])('$do rewrites a reloaded history, which is then saved whole', async (command) => {
  const [opened, expected] = [await reload(), play(war, command)];
  await saveCampaign('war', play(opened, command), { revision: 1, campaign: opened });
  expect(await reload()).toEqual(expected);
});

test('a long history is read ahead, so that nothing is left to unpack', async () => {
  const campaign = await reload();
  readNewHistory({ campaign }, { campaign: sample() });
  expect(isReadingHistory()).toBe(true);
  await expect.poll(isReadingHistory).toBe(false);
  const unpacking = spyOnUnpacking();
  expect(pastOf(campaign)).toEqual(pastOf(war));
  expect(campaign).toEqual(war);
  expect(unpacking).toHaveBeenCalledTimes(0);
});

test('a stored day gets the defaults of fields that are newer than it', async () => {
  const ordered = play(sample(), { do: 'orders', unit: 'US-116-01', orders: { task: 'raid' } });
  const older = JSON.parse(JSON.stringify(ordered));
  const entry = older.journal.at(-1).entries.find((each) => each.orders);
  delete entry.orders.post;
  await saveCampaign('war', older, { revision: 1 });
  const { entries } = (await reload()).journal.at(-1);
  expect(entries.find((each) => each.orders).orders.post).toBeNull();
});

test.each(
  Object.entries({
    'one bit': ({ days }) => (days[7].bytes[20] ^= 1),
    'a date': ({ days }) => (days[7].date = '1999-01-01'),
    'a list of fields': ({ days }) => days[7].fields.pop(),
    'a whole day': ({ days }) => days.pop(),
    'its form': (page) => (page.days = 'torn'),
  }),
)('damage to %s of a page is found on opening', async (_, damage) => {
  await changePart('0:journal', damage);
  await expect(reload()).rejects.toThrow('A part of its journal is missing or damaged.');
});

test('a page that has been emptied is found on opening', async () => {
  await inDatabase((database) => database.put('parts', [], ['war', '0:chronicle']));
  await expect(reload()).rejects.toThrow('A part of its chronicle is missing or damaged.');
});

test('an older record’s plain pages are checked in full', async () => {
  const page = structuredClone(war.journal.slice(0, 32));
  await inDatabase((database) => database.put('parts', page, ['war', '0:journal']));
  expect(await reload()).toEqual(war);
  await changePart('0:journal', ([first]) => (first.entries[0].kind = 'torn'));
  await expect(reload()).rejects.toThrow(/journal\[0\]/);
});

test('an older snapshot, with its pages among its lines, opens whole', async () => {
  await takeSnapshot('war', war, 'Old');
  const [snapshot] = await listSnapshots('war');
  const lines = [...splitIntoParts(war)].map((part) => `${JSON.stringify(part)}\n`);
  const archive = new Uint8Array(gzipSync(lines.join(''))).buffer;
  await inDatabase((database) => database.put('archives', archive, snapshot.id));
  expect(parseRecord(await loadSnapshot(snapshot))).toEqual(war);
});
