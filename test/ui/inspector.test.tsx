// @vitest-environment jsdom
import '../support/jsdom';
import { cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { relationOf } from '../../src/rules';
import { showList, useAppStore } from '../../src/store';
import { App } from '../../src/ui/App';
import { prefetchComponents } from '../../src/ui/on-demand';
import { campaign, get, town, unit } from '../support/campaigns';

const state = () => useAppStore.getState().campaign;
const inspector = () => within(screen.getByRole('complementary', { name: 'Inspector' }));
const press = (name) => userEvent.click(inspector().getByRole('button', { name }));

async function retype(label, text) {
  await userEvent.clear(screen.getByLabelText(label));
  await userEvent.type(screen.getByLabelText(label), text);
}

beforeAll(prefetchComponents);

beforeEach(() => {
  const units = [
    unit('u', 'blue', [3, 3], { name: 'Guards' }),
    unit('n', 'blue', [4, 3], { name: 'Neighbours' }),
    unit('e', 'red', [3, 2], { name: '<b>Raiders</b>' }),
    unit('w', 'red', null, { name: 'Reserve' }),
  ];
  useAppStore.setState({
    ...useAppStore.getInitialState(),
    campaign: campaign({ units, towns: [town('Łódź', 'blue', [9, 3])] }),
  });
  render(<App map={null} />);
});
afterEach(cleanup);
afterEach(() => showList('units'));

test('the card has every field of the rulebook’s', async () => {
  await press(/^Guards/);
  const fields = [
    'Unit code',
    'Unit name',
    'Faction',
    'Morale factor',
    'Mutiny factor',
    'Commander',
    'CCR',
    'Men',
    'AFVs',
    'Travel mode',
    'Notes',
  ];
  expect(fields.filter((label) => screen.getByLabelText(label).disabled !== false)).toEqual([]);
  expect(screen.getByLabelText('Combat strength').textContent).toBe('406');
});

test('an edit is one undo step, and the strength follows it', async () => {
  await press(/^Guards/);
  await retype('Men', '1,200{Enter}');
  expect(screen.getByLabelText('Combat strength').textContent).toBe('4,806');
  await userEvent.click(screen.getByRole('button', { name: /^Undo/ }));
  expect(screen.getByLabelText('Men').value).toBe('100');
});

test.each([
  ['many{Enter}', '“Men” must be a whole number, not “many”'],
  ['0{Enter}', '“Men” must be at least 1, not 0'],
])('typing %s for men says why not', async (text, message) => {
  await press(/^Guards/);
  await retype('Men', text);
  expect(screen.getByRole('alert').textContent).toContain(message);
  expect(get(state(), 'u').men).toBe(100);
});

test('a new code keeps the card open', async () => {
  await press(/^Guards/);
  await retype('Unit code', 'G-1{Enter}');
  expect(get(state(), 'G-1').name).toBe('Guards');
  expect(inspector().getByRole('heading', { level: 2 }).textContent).toBe('Guards');
});

test('a town’s name, without its accents, orders a march', async () => {
  await press(/^Guards/);
  await userEvent.type(screen.getByLabelText(/^Send to/), 'lodz{Enter}');
  expect(get(state(), 'u').march.via).toEqual([[9, 3]]);
  await press('Cancel the march');
  expect(get(state(), 'u').march).toBeNull();
});

test('ticking a neighbour in moves the lit column, and a name stays text', async () => {
  const lit = () => screen.getByRole('columnheader', { current: true }).textContent;
  await press(/^Guards/);
  await press('Attack <b>Raiders</b>');
  expect(lit()).toBe('1:1');
  await userEvent.click(screen.getByRole('checkbox', { name: /Neighbours/ }));
  expect(lit()).toBe('2:1');
});

test('a relation is set from a faction’s card', async () => {
  await press('Factions');
  await press(/^Blue/);
  await userEvent.click(
    within(screen.getByRole('group', { name: 'Grey' })).getByRole('button', { name: 'Hostile' }),
  );
  expect(relationOf(state(), 'grey', 'blue')).toBe('hostile');
});

test('a unit with no place waits off the map', async () => {
  await press(/^Reserve/);
  await press('Place it on the map');
  expect(useAppStore.getState().mode.tool).toMatchObject({ name: 'send', units: ['w'] });
});

test.each([
  ['banana', 'must be a real day'],
  ['1 June 2000', 'That day is past'],
])('a run to "%s" lets no time pass', async (text, message) => {
  await userEvent.click(screen.getByRole('button', { name: 'Run…' }));
  await retype('The morning of', `${text}{Enter}`);
  expect(screen.getByRole('alert').textContent).toContain(message);
  expect(useAppStore.getState()).toMatchObject({ mode: { kind: 'gm' }, past: [] });
});
