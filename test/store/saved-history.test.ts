import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { restoreCampaign } from '../../src/files';
import { eraseCampaign, loadCampaign, saveCampaign, updateLibraryCard } from '../../src/storage';
import { dispatch, undo, useAppStore } from '../../src/store';
import { catchUpWithOtherTabs } from '../../src/store/persistence/other-tabs';
import { loadHistory, stepsToSave } from '../../src/store/persistence/saved-history';
import { autosave } from '../../src/store/persistence/saving';
import { days, sample } from '../support/campaigns';

vi.stubGlobal('navigator', {});
const state = () => useAppStore.getState();
const campaignsOf = (steps) => steps.map(({ campaign }) => campaign);
const setMen = (men) => dispatch({ do: 'edit-unit', unit: 'US-116-01', set: { men } });

let revision;
beforeEach(async () => {
  await eraseCampaign('war');
  revision = 0;
  useAppStore.setState({ ...useAppStore.getInitialState(), campaign: sample(), slot: 'war' });
});

async function save() {
  await saveCampaign(
    'war',
    state().campaign,
    { revision: revision++ },
    undefined,
    stepsToSave(state()),
  );
}

async function reload() {
  const { campaign } = restoreCampaign(await loadCampaign('war'));
  return { campaign, ...(await loadHistory('war', revision, { campaign, slot: 'war' })) };
}

async function storedSteps(use) {
  const database = await openDB('cantonment');
  return use(database).finally(() => database.close());
}

test('undo and redo steps of every kind come back as they were', async () => {
  for (const command of [
    days(3, { fight: true }),
    { do: 'remove-town', town: 'opole' },
    { do: 'paint', terrain: 'swamp', hexes: [[1, 1]] },
    { do: 'edit-settings', set: { winterPercent: 40 } },
    { do: 'party', to: [3, 3] },
    days(1),
  ]) {
    expect(dispatch(command).status).toBe('done');
    await save();
  }
  undo();
  undo();
  await save();
  const { past, future } = await reload();
  expect(past).toEqual(state().past);
  expect(future).toEqual(state().future);
});

test('a step with another history altogether comes back as it was', async () => {
  dispatch(days(3, { fight: true }));
  expect(dispatch({ do: 'edit-campaign', set: { date: '2003-07-04' } }).status).toBe('done');
  await save();
  expect((await reload()).past).toEqual(state().past);
});

test('a blind in a step that is read back keeps the force of the GM’s own table', async () => {
  const [stock] = state().campaign.settings.blindTables;
  dispatch({ do: 'edit-settings', set: { blindTables: [{ ...stock, id: 'own' }] } });
  expect(dispatch({ do: 'blind', unit: 'US-116-01', table: 'own' }).status).toBe('done');
  dispatch({ do: 'place', unit: 'US-116-01', to: [3, 3] });
  await save();
  expect((await reload()).past).toEqual(state().past);
});

test('a step that is read back shares what it did not change', async () => {
  setMen(7);
  await save();
  const { campaign, past } = await reload();
  expect(past[0].campaign.map).toBe(campaign.map);
  expect(past[0].campaign.units.filter((each) => !campaign.units.includes(each))).toHaveLength(1);
});

test('20 undo steps are kept, and each save writes only the new one', async () => {
  for (let men = 1; men <= 25; men++) setMen(men);
  await save();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  setMen(26);
  await save();
  expect(put.mock.contexts.filter(({ name }) => name === 'steps')).toHaveLength(1);
  expect(await storedSteps((database) => database.count('steps'))).toBe(20);
  expect(campaignsOf((await reload()).past)).toEqual(campaignsOf(state().past.slice(-20)));
});

test('however much is undone, redo still reaches the end after a reload', async () => {
  for (let men = 1; men <= 30; men++) setMen(men);
  const end = state().campaign;
  for (let step = 0; step < 30; step++) undo();
  await save();
  const { future } = await reload();
  expect([future.length, future[0].campaign]).toEqual([21, end]);
});

const withDifference = (changes) => (step) => ({
  ...step,
  difference: { ...step.difference, ...changes },
});

test.each(
  Object.entries({
    'a wrong unit': withDifference({
      patch: { fields: [['units', { value: [{ men: 'many' }] }]] },
    }),
    'a missing unit': withDifference({ patch: { fields: [['units', { items: [999] }]] } }),
    'a wrong checksum': withDifference({
      journal: { shared: 0, rest: { days: [], checksum: '' } },
    }),
    'an older form': () => ({ difference: { name: { value: 'Old' } }, details: {} }),
  }),
)(
  'a step with %s is dropped with those beyond it, and the campaign still opens',
  async (_, damage) => {
    for (const men of [1, 2, 3]) setMen(men);
    await save();
    await storedSteps(async (database) => {
      const { steps } = await database.get('cards', 'war');
      const key = ['war', steps.past[1]];
      await database.put('steps', damage(await database.get('steps', key)), key);
    });
    expect(campaignsOf((await reload()).past)).toEqual(campaignsOf(state().past.slice(-1)));
  },
);

test('a tab that catches up with another takes over its redo steps', async () => {
  const stale = state();
  autosave.setLastSeen('war', { revision: 0 });
  setMen(7);
  const undone = state().campaign;
  undo();
  await save();
  useAppStore.setState(stale);
  await catchUpWithOtherTabs();
  expect(campaignsOf(state().future)).toEqual([undone]);
});

test('a campaign deleted in another tab is no longer shown as saved, and can be put back', async () => {
  autosave.saveOpenCampaign();
  await autosave.waitForSaves();
  await updateLibraryCard('war', { deletedAt: 1 });
  await catchUpWithOtherTabs();
  expect(state().saveStatus).toBe('deleted');
  state().notice.action.run();
  await autosave.waitForSaves();
  expect(state()).toMatchObject({ saveStatus: 'saved', notice: null });
  expect((await storedSteps((database) => database.get('cards', 'war'))).deletedAt).toBeUndefined();
});
