import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GM_MODE, mapModeOf, transition } from '../../src/store/interaction/mode';

// `transition` never looks inside a campaign, a command or a view, so small stand-ins serve.
const preview = { date: '2000-07-02' };
const viewOf = (side, date = '2000-07-01') => ({ name: 'War', viewer: { name: side }, date });
const addUnit = { name: 'add', what: 'unit' };

const chooseTool = { type: 'choose-tool', tool: addUnit };
const lookBack = { type: 'look-back', nights: 3, trail: 'a', preview };
const viewAsRed = { type: 'view-as', viewer: 'red' };
const startRun = { type: 'start-run', total: 60 };
const askForDie = { type: 'ask-for-die', command: { do: 'mistreat' }, request: { sides: 6 } };
const showRed = { type: 'show-player-view', view: viewOf('Red') };
const pick = { type: 'pick-hex', hex: [1, 2] };
const changed = { type: 'campaign-changed' };

const after = (...events) => events.reduce(transition, GM_MODE);

describe('tools, looking back and View as', () => {
  test('each replaces the one before', () => {
    expect(after(lookBack, chooseTool)).toEqual({ kind: 'gm', tool: addUnit });
    expect(after(chooseTool, viewAsRed)).toEqual({ kind: 'view-as', viewer: 'red', picked: null });
    expect(after(chooseTool, lookBack)).toEqual({
      kind: 'look-back',
      nights: 3,
      trail: 'a',
      preview,
    });
  });

  test.each([chooseTool, lookBack, { type: 'select' }])('a view ignores $type', (event) => {
    const view = after(viewAsRed);
    expect(transition(view, event)).toBe(view);
  });

  test('a change of the campaign ends a tool and a look back, but not a view', () => {
    expect(after(chooseTool, changed)).toBe(GM_MODE);
    expect(after(lookBack, changed)).toBe(GM_MODE);
    expect(after(viewAsRed, pick, changed)).toMatchObject({ viewer: 'red', picked: [1, 2] });
  });

  test('moving along the timeline keeps the trail that was chosen', () => {
    const mode = after(lookBack, { type: 'follow-trail', trail: 'b' }, { ...lookBack, nights: 5 });
    expect(mode).toMatchObject({ nights: 5, trail: 'b' });
  });

  test('dropping the tool leaves a view or a look back alone', () => {
    expect(after(chooseTool, { type: 'drop-tool' })).toBe(GM_MODE);
    expect(after(viewAsRed, { type: 'drop-tool' }).kind).toBe('view-as');
    expect(after(lookBack, { type: 'drop-tool' }).kind).toBe('look-back');
  });

  test('only a view has a picked hex', () => {
    expect(after(pick)).toBe(GM_MODE);
    expect(after(viewAsRed, pick, { type: 'view-as', viewer: 'blue' }).picked).toBeNull();
  });
});

describe('a run', () => {
  test('drops the tool, counts its shifts, and ends on the GM’s map', () => {
    const running = after(chooseTool, startRun, { type: 'run-progress', done: 8, preview });
    expect(running).toMatchObject({
      kind: 'running',
      done: 8,
      total: 60,
      stopping: false,
      preview,
    });
    expect(transition(running, { type: 'stop-run' }).stopping).toBe(true);
    expect(transition(running, { type: 'end-run' })).toBe(GM_MODE);
  });

  test('that starts in a view ends in it', () => {
    expect(after(viewAsRed, startRun, { type: 'end-run' })).toMatchObject({ viewer: 'red' });
  });

  test.each([chooseTool, lookBack, askForDie, startRun])('ignores $type', (event) => {
    const running = after(startRun);
    expect(transition(running, event)).toBe(running);
  });
});

describe('a die prompt', () => {
  test('stays while the GM selects things or picks up a tool', () => {
    const mode = after(askForDie, { type: 'select' }, chooseTool);
    expect(mode).toMatchObject({ kind: 'die-prompt', behind: { tool: addUnit } });
  });

  test.each([{ type: 'cancel-die' }, changed])('goes back to its view on $type', (event) => {
    expect(after(viewAsRed, askForDie, event)).toEqual(after(viewAsRed));
  });
});

describe('a read-only page', () => {
  test('keeps its picked hex through an update, but not for another side', () => {
    const update = (view) => after(showRed, pick, { type: 'show-player-view', view }).picked;
    expect(update(viewOf('Red', '2000-07-02'))).toEqual([1, 2]);
    expect(update(viewOf('Blue'))).toBeNull();
  });

  test.each([chooseTool, lookBack, viewAsRed, { type: 'select' }])('ignores $type', (event) => {
    const readOnly = after(showRed);
    expect(transition(readOnly, event)).toBe(readOnly);
  });

  test('closes to the view that it was opened from', () => {
    const close = { type: 'show-player-view', view: null };
    expect(after(viewAsRed, showRed, close)).toEqual(after(viewAsRed));
  });
});

test('whatever the events, modes never nest, and only end-run ends a run', () => {
  const plain = ['select', 'drop-tool', 'back-to-today', 'stop-run', 'end-run', 'cancel-die'];
  const anyEvent = fc.constantFrom(
    ...[chooseTool, lookBack, viewAsRed, startRun, askForDie, showRed, pick, changed],
    ...[...plain, 'campaign-opened'].map((type) => ({ type })),
  );
  fc.assert(
    fc.property(fc.array(anyEvent, { maxLength: 30 }), (events) => {
      events.reduce((mode, event) => {
        const next = transition(Object.freeze(mode), event);
        expect(mapModeOf(next)).not.toHaveProperty('behind');
        if (mode.kind === 'running') expect(next.kind === 'running').toBe(event.type !== 'end-run');
        return next;
      }, GM_MODE);
    }),
    { seed: 1 },
  );
});
