import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { restoreCampaign } from '../../src/formats';
import { listCampaigns, loadCampaign, saveCampaign } from '../../src/storage';
import { days, play, sample } from '../support/campaigns';

vi.stubGlobal('navigator', {});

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
