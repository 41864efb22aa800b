import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCampaign } from '../../src/files';
import { readResult } from '../../src/files/campaign/referee-files';
import { takeResultFile } from '../../src/files/campaign/take-result';
import { readView } from '../../src/files/campaign/view-file';
import { entries, play } from '../support/campaigns';

// Each of these files was written by the build of the commit in its name, and is never edited.

const frozen = (name) => readFileSync(`test/files/frozen/${name}`);

test('a released view file opens whole', () => {
  const stored = frozen('views/view-8569ecb.json');
  expect(readView(stored).view).toMatchObject(JSON.parse(stored));
});

test('a released result file is taken, and its mean with the waiting result applies', () => {
  const { campaign } = readCampaign(frozen('release-8569ecb.json'));
  const result = readResult(frozen('results/result-8569ecb.json'));
  const sides = { do: 'battle', attackers: ['r'], defenders: ['b2'] };
  const after = play(campaign, takeResultFile(campaign, result).command, {
    ...sides,
    accept: 'mean',
  });
  // The mean of 20% and 60%, of 100 men.
  expect(entries(after, 'fought')[0].attacker.units[0].men).toEqual({ from: 100, to: 60 });
});
