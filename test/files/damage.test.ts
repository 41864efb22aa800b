import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError, readCampaign } from '../../src/files';
import { readResult } from '../../src/files/campaign/referee-files';
import { takeResultFile } from '../../src/files/campaign/take-result';
import { readView } from '../../src/files/campaign/view-file';
import { execute, viewFor } from '../../src/rules';
import { battle, facing, listing, SIDES } from '../support/boards';
import { bytes, play } from '../support/campaigns';
import { runs } from '../support/random';

// Files that are still JSON, but have one value changed or gone.

const anyValue = fc.constantFrom(
  undefined,
  null,
  -1,
  0,
  1,
  0.5,
  7,
  1e9,
  '',
  'x',
  'constructor',
  'defender',
  true,
  [],
  [9, 9],
  {},
);

function pathsIn(value, path) {
  const inner = typeof value === 'object' && value ? Object.entries(value) : [];
  return [path, ...inner.flatMap(([key, each]) => pathsIn(each, [...path, key]))];
}

/** Whatever is damaged under this path, `use` gets through or throws a message for the user. */
function survives(file, under, use) {
  const at = (root, path) => path.reduce((value, key) => value[key], root);
  const paths = pathsIn(at(file, under), under).slice(1);
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...paths), anyValue, (path, value) => {
      const damaged = structuredClone(file);
      at(damaged, path.slice(0, -1))[path.at(-1)] = value;
      try {
        use(bytes(JSON.stringify(damaged)));
        outcomes.add('used');
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        expect(error.message).not.toMatch(/undefined|NaN|\[object/);
        outcomes.add('refused');
      }
    }),
    { ...runs(200), unbiased: true },
  );
  expect([...outcomes].sort()).toEqual(['refused', 'used']);
}

const start = facing(listing('infantry', 'cavalry', 'artillery'), { men: 200, afvs: 5 });

test.each(['corps', 'survivability', 'cohesion'])(
  'a paused %s battle is refused, or fought to its end',
  (system) => {
    const paused = structuredClone(play(start, { do: 'battle', ...SIDES, system, steps: 3 }));
    paused.battles[0].board.log.length = 1;
    survives(paused, ['battles'], (file) => {
      const { campaign } = readCampaign(file);
      const outcome = execute(campaign, battle(paused, { hold: false }));
      // What it leaves must open again.
      if (outcome.status === 'done')
        expect(() => readCampaign(bytes(JSON.stringify(outcome.campaign)))).not.toThrow();
    });
  },
);

test('a referee’s result is refused, or laid beside its battle', () => {
  const paused = play(start, { do: 'battle', ...SIDES, rounds: 0 });
  const result = {
    format: 'cantonment-result',
    version: 1,
    date: paused.date,
    attackers: ['a'],
    losses: { a: 10, d: 40 },
    defender: 'flee',
    hours: 3,
    referee: 'Ann',
    system: 'corps',
  };
  survives(result, [], (file) => execute(paused, takeResultFile(paused, readResult(file)).command));
});

test('a players’ view is refused, or opens', () => {
  survives(viewFor(start, 'blue'), [], readView);
});
