import { beforeEach, expect, test } from 'vitest';
import {
  aimAt,
  clickStack,
  dispatch,
  fightOut,
  laidOut,
  lastBattle,
  NOTHING,
  redo,
  replaceCampaign,
  resumeBattle,
  rollAgain,
  run,
  select,
  sending,
  stopRunning,
  typeDice,
  undo,
  useAppStore,
  usePreferences,
} from '../../src/store';
import { battleEntries } from '../../src/rules';
import { campaign, days, entries, get, play, sample, unit } from '../support/campaigns';

const table = () => useAppStore.getState();
const click = (id) => clickStack([get(table().campaign, id)]);

beforeEach(() =>
  useAppStore.setState({ ...useAppStore.getInitialState(), campaign: sample(), slot: 'first' }),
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
  fightOut(table().selection);
  const first = table().campaign;
  undo();
  fightOut(table().selection);
  expect(table().campaign).toEqual(first);
  expect(entries(first, 'round').length).toBeGreaterThan(0);
});

test('rolling again replaces the battle, and is still one undo step', () => {
  const start = table().campaign;
  click('SOV-129-01');
  click('US-116-01');
  fightOut(table().selection);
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
    select(NOTHING);
    click(attacker);
    click(defender);
    typeDice(table().selection, dice);
  }
}

test('a paused battle’s panel knows nothing of a battle fought in between', () => {
  twoBattles();
  resumeBattle(get(table().campaign, 'a'));
  expect(battleEntries(table().campaign, table().selection)).toMatchObject([
    { kind: 'round', cell: '10%/-' },
  ]);
  expect(lastBattle(table())).toBeNull();
  undo();
  expect(table().selection).toBe(NOTHING);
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
  const aim = aimAt({ campaign: marching, settingUp: false }, sending(['u']), [1, 2]);
  expect([aim.route, get(play(marching, aim.command), 'u').hexesMoved]).toEqual([[[1, 2]], 1]);
});

test('a run is one undo step, and gives the campaign that one advance would', async () => {
  const start = table().campaign;
  await run(days(40, { fight: true }));
  expect(table().campaign).toEqual(play(start, days(40, { fight: true })));
  expect(table().selection.kind).toBe('digest');
  undo();
  expect(table().campaign).toBe(start);
});

test('a run that is stopped keeps the days that it has run, and refuses edits meanwhile', async () => {
  const running = run(days(3000));
  expect(dispatch({ do: 'remove-town', town: 'opole' }).status).toBe('refused');
  stopRunning();
  await running;
  expect(table()).toMatchObject({
    campaign: { date: '2000-07-02' },
    progress: null,
    glimpse: null,
  });
});

test('with real dice, a command waits for each die that it needs', () => {
  usePreferences.setState({ realDice: true });
  dispatch({ do: 'mistreat', town: 'opole' });
  usePreferences.setState({ realDice: false });
  expect(table()).toMatchObject({
    past: [],
    asking: { request: { prompt: 'Opole revolts on 1 or less' } },
  });
  dispatch({ ...table().asking.command, dice: [1, 6] });
  expect(table().campaign.units.at(-1)).toMatchObject({ men: 400, commander: { ccr: 6 } });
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
  expect(laidOut(table().campaign, table().selection).live).toBe(true);
});

test('one undo too many stays in the campaign that was opened, and offers the way back', () => {
  replaceCampaign(campaign({ name: 'Other' }), 'second');
  dispatch({ do: 'advance', days: 1 });
  for (let press = 0; press < 3; press++) undo();
  expect(table().campaign).toMatchObject({ name: 'Other', date: '2000-07-01' });
  table().notice.action.run();
  expect(table().campaign.name).toBe('Upper Silesia');
});
