import { distance } from '../../hex';
import type { Hex } from '../../hex';
import { groundOf } from '../../rules';
import { sortBy } from '../../util';
import {
  activeLookBack,
  backToToday,
  centreHex,
  lastDigest,
  lookBackTo,
  NO_SELECTION,
  openDialog,
  runMonth,
  select,
  selectedHex,
  stepTime,
  useAppStore,
} from '../../store';
import type { Action } from './action';

/** The selection’s hex, or else the town nearest the middle of the window. */
function defaultNewsHex(): Hex {
  const state = useAppStore.getState();
  const { campaign } = state;
  const { grid } = groundOf(campaign.map);
  const middle = centreHex();
  return (
    selectedHex(state) ??
    sortBy(campaign.towns, ({ at }) => distance(grid, at, middle))[0]?.at ??
    middle
  );
}

export const TIME_ACTIONS = {
  shift: {
    label: 'Next shift',
    keys: ['N'],
    repeats: true,
    run: () => stepTime({ shifts: 1 }),
  },
  day: {
    label: 'Next day',
    keys: ['D'],
    repeats: true,
    run: () => stepTime({ days: 1 }),
  },
  month: { label: 'Next month of war', run: runMonth },
  run: {
    label: 'Run until something happens, or to a date',
    keys: ['R'],
    commands: ['advance'],
    run: () => select({ kind: 'advance' }),
  },
  digest: {
    label: 'Digest of the last advance',
    keys: ['G'],
    run: () => select(lastDigest(useAppStore.getState()) ?? NO_SELECTION),
    available: () => lastDigest(useAppStore.getState()) !== null,
  },
  calendar: { label: 'Calendar', keys: ['C'], run: () => openDialog('calendar') },
  lookBack: {
    label: 'Look back at an earlier day',
    keys: ['L'],
    run: () => (activeLookBack(useAppStore.getState()) ? backToToday() : lookBackTo(Infinity)),
    available: () => useAppStore.getState().campaign.chronicle.length > 0,
  },
  news: {
    label: 'News for the table',
    keys: ['I'],
    run: () => {
      const { campaign, selection } = useAppStore.getState();
      const followsParty = campaign.party && selection.kind !== 'hex' && selection.kind !== 'units';
      select(followsParty ? { kind: 'party-news' } : { kind: 'news', at: defaultNewsHex() });
    },
  },
} satisfies Record<string, Action>;
