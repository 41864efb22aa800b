import { expect, test } from 'vitest';
import { changesBetween } from '../../src/reports/view-changes';
import { viewFor } from '../../src/rules';
import { campaign, play, unit } from '../support/campaigns';

const start = campaign({
  units: [
    unit('a', 'blue', [0, 0], { name: 'Rifles', men: 100 }),
    unit('r', 'red', [4, 0], { name: 'Raiders' }),
  ],
});
const after = (command) =>
  changesBetween(viewFor(start, 'blue'), viewFor(play(start, command), 'blue'));

test('the players are told of their losses, and of whoever comes in sight', () => {
  expect(after({ do: 'edit-unit', unit: 'a', set: { men: 70 } })).toEqual([
    'Rifles has 70 men, from 100.',
  ]);
  expect(after({ do: 'remove-unit', unit: 'a' })).toEqual(['Rifles is gone from hex 0101.']);
  expect(after({ do: 'place', unit: 'r', to: [1, 0] })).toEqual([
    expect.stringMatching(/^In sight at hex 0201: Raiders\./),
  ]);
});

test('troops in sight have a rough size, but a dragon has none', () => {
  const settings = {
    unitTypes: [
      { id: 'infantry', name: 'Foot', symbol: 'swords' },
      { id: 'wyrm', name: 'Wyrm', symbol: 'dragon' },
    ],
  };
  const seen = (type) => {
    const units = [unit('a', 'blue', [0, 0]), unit('r', 'red', [4, 0], { type, men: 100 })];
    const before = campaign({ settings, units });
    const now = play(before, { do: 'place', unit: 'r', to: [1, 0] });
    return changesBetween(viewFor(before, 'blue'), viewFor(now, 'blue'))[0].split('. ')[1];
  };
  expect(['infantry', 'wyrm'].map(seen)).toEqual(['Foot, about a company.', 'Wyrm.']);
});

test('and of nothing that happens out of sight', () => {
  expect(after({ do: 'remove-unit', unit: 'r' })).toEqual([]);
});
