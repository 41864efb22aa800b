import '../support/workers';
import { beforeEach, expect, test } from 'vitest';
import {
  clickStack,
  dispatch,
  fightToEnd,
  lastBattleCommand,
  NO_SELECTION,
  previewDrop,
  redo,
  replaceCampaign,
  resumeBattle,
  runAdvance,
  runMonthPastParty,
  select,
  sendTool,
  stopRunning,
  typeDice,
  undo,
  useAppStore,
  usePreferences,
} from '../../src/store';
import { battleEntries, boardPositionOf } from '../../src/rules';
import { campaign, days, entries, get, play, sample, unit } from '../support/campaigns';

const state = () => useAppStore.getState();
const click = (id) => clickStack([get(state().campaign, id)]);

beforeEach(() =>
  useAppStore.setState({ ...useAppStore.getInitialState(), campaign: sample(), slot: 'first' }),
);

test('undo and redo walk through every kind of change', () => {
  const states = [state().campaign];
  for (const command of [
    days(3),
    { do: 'remove-town', town: 'opole' },
    { do: 'relate', faction: 'us', to: 'sil', relation: 'hostile' },
  ]) {
    states.push(dispatch(command).campaign);
  }
  for (const each of states.toReversed().slice(1)) expect((undo(), state().campaign)).toBe(each);
  for (const each of states.slice(1)) expect((redo(), state().campaign)).toBe(each);
});

test('fighting again after an undo rolls the same dice', () => {
  click('SOV-129-01');
  click('US-116-01');
  fightToEnd(state().selection);
  const first = state().campaign;
  undo();
  fightToEnd(state().selection);
  expect(state().campaign).toEqual(first);
  expect(entries(first, 'round').length).toBeGreaterThan(0);
});

test('a refusal changes nothing, names its rule, and offers the override', () => {
  dispatch({ do: 'move', unit: 'SOV-129-02', to: [3, 9] });
  expect(state()).toMatchObject({ past: [], notice: { title: 'Movement rule' } });
  state().notice.action.run();
  expect(get(state().campaign, 'SOV-129-02').at).toEqual([3, 9]);
});

test('opening another campaign can be undone, back into its own slot', () => {
  replaceCampaign(campaign({ name: 'Other' }), 'second');
  undo();
  expect([state().campaign.name, state().slot]).toEqual(['Upper Silesia', 'first']);
});

test('a hostile stack far away is selected, not attacked', () => {
  click('US-116-01');
  click('SOV-129-00');
  expect(state().selection).toEqual({ kind: 'units', ids: ['SOV-129-00'], rivals: ['US-116-01'] });
});

function twoBattles() {
  const units = [
    unit('a', 'red', [1, 1]),
    unit('d', 'blue', [1, 2]),
    unit('x', 'red', [8, 1]),
    unit('y', 'blue', [8, 2]),
  ];
  useAppStore.setState({ campaign: campaign({ units }) });
  for (const [attacker, defender, dice] of [
    ['a', 'd', [7, 99]],
    ['x', 'y', [2]],
  ]) {
    select(NO_SELECTION);
    click(attacker);
    click(defender);
    typeDice(state().selection, dice);
  }
}

test('a paused battle’s panel knows nothing of a battle fought in between', () => {
  twoBattles();
  resumeBattle(get(state().campaign, 'a'));
  expect(battleEntries(state().campaign, state().selection)).toMatchObject([
    { kind: 'round', cell: '10%/-' },
  ]);
  expect(lastBattleCommand(state())).toBeNull();
  undo();
  expect(state().selection).toMatchObject({ attackers: ['x'], defenders: ['y'] });
});

test('the route on show in a drag is the route that is taken', () => {
  const start = campaign({ units: [unit('u', 'blue', [1, 1], { travel: 'motorized' })] });
  const marching = play(start, {
    do: 'march',
    unit: 'u',
    via: [
      [3, 1],
      [1, 2],
      [1, 8],
    ],
  });
  const aim = previewDrop({ campaign: marching, settingUp: false }, sendTool(['u']), [1, 2]);
  expect([aim.route, get(play(marching, aim.command), 'u').hexesMoved]).toEqual([[[1, 2]], 1]);
});

test('a run is one undo step, and gives the campaign that one advance would', async () => {
  const start = state().campaign;
  await runAdvance(days(40, { fight: true }));
  expect(state().campaign).toEqual(play(start, days(40, { fight: true })));
  expect(state().selection.kind).toBe('run-ended');
  undo();
  expect(state().campaign).toBe(start);
});

test('a month stops where the party meets a unit, unless it is run past the party', async () => {
  const start = play(campaign({ units: [unit('r', 'red', [3, 0])], party: { at: [0, 0] } }), {
    do: 'party',
    via: [[6, 0]],
  });
  useAppStore.setState({ campaign: start });
  await runAdvance(days(31));
  expect(state().campaign.date).toBe('2000-07-01');
  undo();
  await runMonthPastParty();
  expect(state().campaign).toMatchObject({ date: '2000-08-01', party: { at: [6, 0] } });
});

test('a run that is stopped keeps the days that it has run, and refuses edits meanwhile', async () => {
  const running = runAdvance(days(3000));
  expect(dispatch({ do: 'remove-town', town: 'opole' }).status).toBe('refused');
  // The first slice is one day. Stop drops the second.
  const unsubscribe = useAppStore.subscribe(({ mode }) => {
    if (mode.preview && !mode.stopping) queueMicrotask(stopRunning);
  });
  await running;
  unsubscribe();
  expect(state()).toMatchObject({
    campaign: { date: '2000-07-02' },
    mode: { kind: 'gm' },
  });
});

test('with real dice, a command waits for each die that it needs', () => {
  usePreferences.setState({ realDice: true });
  dispatch({ do: 'mistreat', town: 'opole' });
  usePreferences.setState({ realDice: false });
  expect(state()).toMatchObject({
    past: [],
    mode: { request: { prompt: 'Opole revolts on 1 or less' } },
  });
  dispatch({ ...state().mode.command, dice: [1, 6] });
  expect(state().campaign.units.at(-1)).toMatchObject({ men: 400, commander: { ccr: 6 } });
});

test('a board is found again after the same units have fought on the table that day', () => {
  const sides = {
    do: 'battle',
    attackers: ['SOV-129-01'],
    defenders: ['US-116-01'],
    override: true,
  };
  dispatch({ ...sides, system: 'tabletop', result: {} });
  dispatch({ ...sides, system: 'corps', rounds: 0 });
  resumeBattle({ id: 'US-116-01' });
  expect(boardPositionOf(state().campaign, state().selection).live).toBe(true);
});

test('one undo too many stays in the campaign that was opened, and offers the way back', () => {
  replaceCampaign(campaign({ name: 'Other' }), 'second');
  dispatch({ do: 'advance', days: 1 });
  for (let press = 0; press < 3; press++) undo();
  expect(state().campaign).toMatchObject({ name: 'Other', date: '2000-07-01' });
  state().notice.action.run();
  expect(state().campaign.name).toBe('Upper Silesia');
});
