import { beforeEach, expect, test } from 'vitest';
import {
  clickStack,
  dispatch,
  fight,
  redo,
  replaceCampaign,
  rollAgain,
  undo,
  useTable,
} from '../../src/store';
import { campaign, days, entries, get, sample } from '../support/campaigns';

const table = () => useTable.getState();
const click = (id) => clickStack([get(table().campaign, id)]);

beforeEach(() =>
  useTable.setState({ ...useTable.getInitialState(), campaign: sample(), slot: 'first' }),
);

test('undo and redo walk through every kind of change', () => {
  const states = [table().campaign];
  for (const command of [
    days(3),
    { do: 'remove-town', town: 'opole' },
    { do: 'relate', faction: 'us', to: 'sil', relation: 'hostile' },
  ]) {
    states.push(dispatch(command).campaign);
  }
  for (const state of states.toReversed().slice(1)) expect((undo(), table().campaign)).toBe(state);
  for (const state of states.slice(1)) expect((redo(), table().campaign)).toBe(state);
});

test('fighting again after an undo rolls the same dice', () => {
  click('SOV-129-01');
  click('US-116-01');
  fight(table().selection);
  const first = table().campaign;
  undo();
  fight(table().selection);
  expect(table().campaign).toEqual(first);
  expect(entries(first, 'round').length).toBeGreaterThan(0);
});

test('rolling again replaces the battle, and is still one undo step', () => {
  const start = table().campaign;
  click('SOV-129-01');
  click('US-116-01');
  fight(table().selection);
  rollAgain();
  expect(entries(table().campaign, 'battle-ended')).toHaveLength(1);
  undo();
  expect(table().campaign).toBe(start);
});

test('a refusal changes nothing, names its rule, and offers the override', () => {
  dispatch({ do: 'move', unit: 'SOV-129-02', to: [3, 9] });
  expect(table()).toMatchObject({ past: [], notice: { title: 'Movement rule' } });
  table().notice.action.run();
  expect(get(table().campaign, 'SOV-129-02').at).toEqual([3, 9]);
});

test('opening another campaign can be undone, back into its own slot', () => {
  replaceCampaign(campaign({ name: 'Other' }), 'second');
  undo();
  expect([table().campaign.name, table().slot]).toEqual(['Upper Silesia', 'first']);
});

test('a hostile stack far away is selected, not attacked', () => {
  click('US-116-01');
  click('SOV-129-00');
  expect(table().selection).toEqual({ kind: 'units', ids: ['SOV-129-00'], rivals: ['US-116-01'] });
});
