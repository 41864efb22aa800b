// @vitest-environment jsdom
import { act, cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { TooltipProvider } from '@radix-ui/react-tooltip';
import { afterEach, expect, test, vi } from 'vitest';
import { isLedByStaff } from '../../src/rules';
import { dispatch, undo, useAppStore } from '../../src/store';
import { StartWar } from '../../src/ui/editor/StartWar';
import { AimSection } from '../../src/ui/staff/AimSection';
import { CommandSection } from '../../src/ui/staff/CommandSection';
import { campaign, get, town, unit } from '../support/campaigns';

vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    unobserve() {}
    disconnect() {}
  },
);

const state = () => useAppStore.getState().campaign;
const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const buttons = () => screen.queryAllByRole('button').map(({ textContent }) => textContent.trim());

function show(parts, Shown) {
  useAppStore.setState({ ...useAppStore.getInitialState(), campaign: campaign(parts) });
  const Live = () => Shown(useAppStore(({ campaign }) => campaign));
  render(
    <TooltipProvider>
      <Live />
    </TooltipProvider>,
  );
}

const war = (aim) => ({
  factions: [{ id: 'blue', enemies: ['red'], aim }, { id: 'red' }],
  towns: [town('Home', 'blue', [1, 3], { size: 'B' }), town('Kalisz', 'red', [9, 3])],
  units: [unit('Guards', 'blue', [1, 3], { men: 400 })],
});
const bothCards = ({ factions, units }) => (
  <>
    <AimSection faction={factions[0]} />
    <CommandSection units={units} />
  </>
);

afterEach(cleanup);

test('Start a war is one undo step, and is offered only while there is no war', async () => {
  const towns = [1, 5, 9].map((col) => town(`t${col}`, null, [col, 3]));
  show({ factions: [], towns }, () => <StartWar />);
  const before = state();
  await press('3 factions');
  await press('Start a war');
  expect(state().factions).toHaveLength(3);
  expect(buttons()).toEqual([]);
  act(undo);
  expect(state()).toBe(before);
  expect(buttons()).toContain('Start a war');
});

test('a faction with no aim shows only the control that gives it one', async () => {
  show(war(null), bothCards);
  expect(buttons()).toEqual([]);
  await userEvent.selectOptions(screen.getByRole('combobox'), 'Conquer');
  await userEvent.type(screen.getByLabelText('Towards'), 'Kalisz{Enter}');
  expect(state().factions[0].aim).toEqual({ goal: 'conquer', at: [9, 3] });
  expect(buttons()).toContain('Take in hand');
});

test('a unit taken in hand halts, and goes back to the staff without the GM’s march', async () => {
  show(war({ goal: 'conquer' }), bothCards);
  const guards = () => get(state(), 'Guards');
  act(() => void dispatch({ do: 'march', unit: 'Guards', via: [[1, 8]] }));
  screen.getByText('The staff takes it back when your march ends.');
  await press('Give to the staff');
  expect(guards()).toMatchObject({ orders: null, march: null });

  await press('Take in hand');
  expect(isLedByStaff(state(), guards())).toBe(false);
  act(undo);
  expect(isLedByStaff(state(), guards())).toBe(true);
  act(undo);
  expect(guards().march.via).toEqual([[1, 8]]);
});
