import fc from 'fast-check';
import { expect, test } from 'vitest';
import { execute } from '../../src/rules';
import { campaign, days, get, open, play, town, unit } from '../support/campaigns';
import { anyCampaign, anyCommand, anyRosterEdit, playAny, runs } from '../support/random';
import { bring } from '../support/rosters';

const start = campaign({
  towns: [town('t', 'red', [5, 5], { holder: 'blue' })],
  units: [unit('A-1', 'blue', [5, 5]), unit('B', 'blue', [1, 1], { men: 200 })],
});
const remove = (id) => ({ do: 'remove-unit', unit: id });
const newest = (state) => state.units.at(-1).id;
const relief = (id) => ({
  do: 'schedule',
  event: { id: 'e', date: '2000-07-02', title: 'Relief', units: [unit(id, 'blue')] },
});

test.each([
  [{ do: 'split', unit: 'B', men: 10 }, 'B-1', 'B-2'],
  [{ do: 'duplicate', unit: 'A-1' }, 'A-2', 'A-3'],
  [{ do: 'form', unit: 'B' }, 'HQ-1', 'HQ-2'],
])('%j does not give out the code of a unit that is gone', (command, first, second) => {
  const once = play(start, command);
  expect([newest(once), newest(play(once, remove(first), command))]).toEqual([first, second]);
});

test('a rising does not take the code of an earlier one', () => {
  const risen = play(
    start,
    { do: 'add-unit', unit: unit('REVOLT-1', 'red', null) },
    remove('REVOLT-1'),
    { do: 'mistreat', town: 't', dice: [1, 3] },
  );
  expect(newest(risen)).toBe('REVOLT-2');
});

test('a code that was changed is not given out again', () => {
  const split = { do: 'split', unit: 'B', men: 10 };
  const changed = play(start, split, { do: 'edit-unit', unit: 'B-1', set: { id: 'C' } }, split);
  expect(newest(changed)).toBe('B-2');
});

test('a reinforcement’s code is kept for it, unless another unit has had it', () => {
  const kept = play(start, relief('B-1'), { do: 'split', unit: 'B', men: 10 }, days(1));
  expect(kept.units.map(({ id }) => id)).toEqual(['A-1', 'B', 'B-2', 'B-1']);
  expect(newest(play(start, relief('B'), remove('B'), days(1)))).toBe('B-1');
});

test.each([
  { do: 'add-unit', unit: unit('B', 'blue', [2, 2]) },
  { do: 'edit-unit', unit: 'A-1', set: { id: 'B' } },
])('a script may state a retired code, and the GM must override: $do', (command) => {
  const gone = play(start, remove('B'));
  expect(get(play(gone, command), 'B')).toBeDefined();
  expect(execute(gone, { ...command, strict: true })).toMatchObject({ rule: 'units' });
  expect(get(play(gone, { ...command, strict: true, override: true }), 'B')).toBeDefined();
});

test('a file with no list of retired codes has them found in its history, reused or not', () => {
  const played = play(
    start,
    { do: 'add-unit', unit: unit('seen', 'blue', [3, 3]) },
    { do: 'split', unit: 'B', men: 10 },
    remove('B-1'),
    days(1),
    remove(['seen', 'A-1']),
    { do: 'add-unit', unit: unit('A-1', 'blue', [2, 2]) },
  );
  const opened = open({ ...played, retiredCodes: undefined });
  expect(opened.retiredCodes.toSorted()).toEqual(['B-1', 'seen']);
  expect(opened.units).toEqual(played.units);
});

test('in any war, no code comes back once its unit is gone', () => {
  const commands = fc.array(fc.oneof(anyCommand, anyRosterEdit), { minLength: 25 });
  fc.assert(
    fc.property(anyCampaign, commands, (war, all) => {
      const gone = new Set();
      const strict = all.map((command) => ({ ...command, strict: true }));
      playAny(war, strict, (before, after) => {
        expect(after.units.filter(({ id }) => gone.has(id))).toEqual([]);
        for (const { id } of before.units) if (!get(after, id)) gone.add(id);
      });
    }),
    runs(10),
  );
});

test('an import gives no retired code to a row without one, or to a new headquarters', async () => {
  const roster = 'Name,Faction,Men,Parent\nRifles,Blue,100,First Brigade';
  const once = (await bring(roster, start)).after;
  const { units } = await bring(roster, play(once, remove(['UNIT-1', 'HQ-1'])));
  expect(units.map(({ id }) => id).sort()).toEqual(['A-1', 'B', 'HQ-2', 'UNIT-2']);
});
