import { workerCalls } from '../support/workers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  activeDiePrompt,
  passTime,
  stopRunning,
  typePromptDice,
  undo,
  useAppStore,
  usePreferences,
} from '../../src/store';
import {
  addToLastStep,
  dispatch,
  redoLastCommandAs,
  replaceLastCommand,
} from '../../src/store/campaign/dispatch';
import { executeInWorker } from '../../src/store/workers/pass-time';
import { applyPatch, patchBetween } from '../../src/util';
import { campaign, days, play, sample, town, unit } from '../support/campaigns';

const state = () => useAppStore.getState();
const open = (opened) =>
  useAppStore.setState({ ...useAppStore.getInitialState(), campaign: opened });
const crowd = () =>
  campaign({
    towns: [town('t', 'red', [3, 3])],
    units: Array.from({ length: 50 }, (_, index) => unit(`u${index}`, 'red', [3, 3])),
  });

test('a patch turns a copy of one value into the other, key order and all', () => {
  const value = fc.jsonValue({ maxDepth: 3 });
  const key = fc.constantFrom('id', 'a', 'b', '__proto__');
  const list = fc.array(fc.dictionary(key, fc.oneof(fc.constantFrom(1, 2), value)));
  fc.assert(
    fc.property(list, list, (shared, added) => {
      const [before, after] = [{ shared }, { first: 1, shared: [...added, ...shared.slice(1)] }];
      const patch = structuredClone(patchBetween(before, after));
      expect(JSON.stringify(applyPatch(structuredClone(before), patch))).toBe(
        JSON.stringify(after),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the worker gives the page’s own bytes, after edits and undos too', async () => {
  const start = play(sample(), days(60, { fight: true }));
  const shift = { do: 'advance', shifts: 1, fight: true };
  const edit = (before) => play(before, { do: 'mistreat', town: before.towns[0].id });
  let last = start;
  for (const from of [() => last, () => last, () => last, () => edit(last), () => start]) {
    const before = from();
    last = (await executeInWorker(before, shift)).campaign;
    expect(JSON.stringify(last)).toBe(JSON.stringify(play(before, shift)));
  }
});

test('what a day leaves alone stays shared with the undo step before it', async () => {
  const before = play(sample(), days(3));
  const [after, onPage] = [
    (await executeInWorker(before, days(1))).campaign,
    play(before, days(1)),
  ];
  const sharedIn = (later) => [
    later.map === before.map,
    later.journal[0] === before.journal[0],
    ...later.towns.map((each, index) => each === before.towns[index]),
    ...later.units.map((each, index) => each.commander === before.units[index]?.commander),
  ];
  expect(sharedIn(after)).toEqual(sharedIn(onPage));
  expect(sharedIn(after).slice(0, 2)).toEqual([true, true]);
});

test('steps that are given in a hurry follow one another, and Stop drops them', async () => {
  open(crowd());
  await Promise.all([1, 2, 3].map(() => passTime(days(1))));
  expect([state().campaign.date, state().past.length]).toEqual(['2000-07-04', 3]);
  const steps = [1, 2].map(() => passTime(days(1)));
  stopRunning();
  await Promise.all(steps);
  expect([state().campaign.date, state().mode.kind]).toEqual(['2000-07-04', 'gm']);
});

test('Stop ends the worker, and a new one is given all that it needs', async () => {
  const shift = { do: 'advance', shifts: 1, fight: true };
  const { campaign: before } = await executeInWorker(play(crowd(), days(2)), shift);
  open(before);
  const step = passTime(days(1));
  workerCalls.length = 0;
  while (workerCalls.length === 0) await null;
  stopRunning();
  await step;
  expect(workerCalls).toEqual(['passTime', 'terminate']);
  expect(state().campaign).toBe(before);
  const { campaign: after } = await executeInWorker(before, shift);
  expect(JSON.stringify(after)).toBe(JSON.stringify(play(before, shift)));
});

test('nothing changes the campaign while the worker has it, since its answer would undo that', async () => {
  open(crowd());
  const rename = (name) => ({ do: 'edit-unit', unit: 'u0', set: { name } });
  dispatch(rename('Guards'));
  const [before, step] = [state().campaign, passTime(days(1))];
  for (const give of [dispatch, addToLastStep, replaceLastCommand, redoLastCommandAs]) {
    give(rename('Rifles'));
    expect(state().campaign === before, give.name).toBe(true);
  }
  await step;
});

test('a step in the worker asks for a real die', async () => {
  open(crowd());
  usePreferences.setState({ realDice: true });
  await passTime(days(1));
  usePreferences.setState({ realDice: false });
  // 5,000 men overcrowd the town, so it checks for revolt.
  expect(state()).toMatchObject({ past: [], mode: { request: { purpose: 'revolt' } } });
});

test('real dice go to the worker too, and a die that is refused leaves the prompt open', async () => {
  const crowds = [
    ['a', [3, 3]],
    ['b', [6, 3]],
  ];
  const before = campaign({
    towns: crowds.map(([id, at]) => town(id, 'red', at)),
    units: crowds.flatMap(([id, at]) =>
      Array.from({ length: 50 }, (_, n) => unit(id + n, 'red', at)),
    ),
  });
  open(before);
  await passTime(days(1, { ask: true }));
  workerCalls.length = 0;
  expect(await typePromptDice([0])).toBe(false);
  expect(activeDiePrompt(state()).request.purpose).toBe('revolt');
  expect(await typePromptDice([6, 6], true)).toBe(true);
  expect(workerCalls).toContain('passTime');
  expect(state().campaign).toEqual(play(before, days(1, { dice: [6, 6] })));
  undo();
  expect(activeDiePrompt(state()).command.dice).toEqual([6]);

  // Of two answers to one question, only the first counts.
  const answers = await Promise.all([typePromptDice([6], true), typePromptDice([1], true)]);
  expect(answers).toEqual([true, false]);
  expect(state().past).toHaveLength(1);
});
