import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCampaign, writeCampaign } from '../../src/files';
import { execute } from '../../src/rules';
import { campaign, days, file, open, unit } from '../support/campaigns';
import { anyCampaign, anyCommand, anyRosterEdit, playAny, runs } from '../support/random';

const reopened = (state) => readCampaign(writeCampaign(state)).campaign;

test('a mutiny cannot add a faction that the file has no room for', () => {
  const factions = Array.from({ length: 600 }, (_, index) => ({ id: `f${index}` }));
  const full = campaign({ factions, units: [unit('u', 'f0', [3, 3], { mutiny: 0 })] });
  expect(execute(full, days(1, { dice: [1] }))).toMatchObject({
    reason: 'A campaign holds at most 600 factions.',
  });
});

test('a new unit cannot have left a faction that does not exist', () => {
  const card = unit('u', 'blue', null, { formerFaction: 'nobody' });
  expect(execute(campaign(), { do: 'add-unit', unit: card }).status).toBe('refused');
});

test('notes that look like a Markdown fence come back', () => {
  const notes = 'a\u2028```js\n```';
  expect(reopened(campaign({ units: [unit('u', 'blue', null, { notes })] })).units[0].notes).toBe(
    notes,
  );
});

test('a campaign of over 100 MB opens', () => {
  const bytes = Buffer.alloc(101e6, ' ');
  bytes.write(JSON.stringify(file({ name: 'Long' })));
  expect(readCampaign(bytes).campaign.name).toBe('Long');
});

test('a war with everything at its limit still opens after any commands', () => {
  const long = (letter) => letter.repeat(200);
  const atLimits = (war) =>
    open({
      ...war,
      date: '9999-12-01',
      factions: war.factions.map((faction) => ({ ...faction, name: long('F') })),
      towns: war.towns.map((town) => ({ ...town, name: long('T') })),
      units: war.units.map((each, index) => ({
        ...each,
        name: long('U'),
        notes: 'n'.repeat(index < 2 ? 100_000 : 0),
        commander: { name: long('C'), ccr: 6 },
        ...(index % 2 === 0 && { men: 1e7, afvs: 1e7, supplies: 3650, mutinyCeiling: 1000 }),
      })),
      settings: { recruits: { A: 1e6, B: 1e6, C: 1e6 }, draftMonths: 1200, spentDays: 3650 },
    });
  const commands = fc.array(fc.oneof({ weight: 4, arbitrary: anyCommand }, anyRosterEdit), {
    minLength: 25,
  });
  fc.assert(
    fc.property(anyCampaign, commands, (war, all) => {
      const played = playAny(atLimits(war), [...all, days(5, { fight: true })]);
      expect(reopened(played)).toEqual(played);
    }),
    runs(4),
  );
});
