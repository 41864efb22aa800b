import { journalSince } from '../reports';
import { addMonths, execute, isUnderWay, Refusal, shiftsIn, stopReasonOf } from '../rules';
import type { Campaign, Command, Day, Outcome, StopReason } from '../rules';
import { askBeforeBreakingOff, dispatch, report } from './dispatch';
import { commit } from './history';
import { usePreferences } from './preferences';
import { NOTHING, SELECT, useAppStore } from './table';
import type { Selection, AppState } from './table';

type Advance = Extract<Command, { do: 'advance' }>;

/** How long a slice of a run may keep the page from answering. */
const SLICE_MS = 120;
/** Drawing a large map takes as long as several slices, so it is done only so often. */
const GLIMPSE_MS = 600;

/** Lets the page answer. A timer would be held back, most of all in a hidden tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

function lengthOf(campaign: Campaign, command: Advance): number | null {
  try {
    return shiftsIn(campaign, command);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/**
 * A long advance, in slices, so that it can be watched and stopped. An advance in parts gives
 * the same campaign as one in a piece, and all of it is one undo step.
 */
export async function run(command: Advance, mayBreakOff: boolean = false): Promise<void> {
  const { campaign: before, progress } = useAppStore.getState();
  if (progress) return;
  const total = lengthOf(before, command);
  if (!total) return void dispatch(command);
  if (!mayBreakOff && before.battles.some(isUnderWay))
    return askBeforeBreakingOff(() => void run(command, true));
  const { fight, until = [] } = command;

  let [campaign, done, slice, shownAt] = [before, 0, 2, -Infinity];
  let stoppedBy: StopReason[] = [];
  let refusal: Outcome | null = null;
  useAppStore.setState({
    progress: { done, total, stopping: false },
    tool: SELECT,
    selection: NOTHING,
    lookingBack: null,
    notice: null,
  });
  try {
    while (done < total && stoppedBy.length === 0 && !useAppStore.getState().progress?.stopping) {
      const shifts = Math.min(slice, total - done);
      const started = performance.now();
      const outcome = execute(campaign, { do: 'advance', shifts, fight, until });
      if (outcome.status !== 'done') {
        refusal = outcome;
        break;
      }
      slice = Math.max(
        1,
        Math.min(
          2 * slice,
          60,
          Math.round((shifts * SLICE_MS) / (performance.now() - started + 1)),
        ),
      );
      stoppedBy = until.filter((happening) =>
        outcome.events.some((entry) => stopReasonOf(entry) === happening),
      );
      campaign = outcome.campaign;
      done += shifts;
      if (started - shownAt > GLIMPSE_MS) {
        shownAt = started;
        useAppStore.setState((table) => ({
          glimpse: campaign,
          progress: table.progress && { ...table.progress, done },
        }));
      }
      await breathe();
    }
  } finally {
    useAppStore.setState({ progress: null, glimpse: null });
    if (campaign !== before) {
      commit(campaign, command);
      const causes = journalSince(before, campaign)
        .flatMap(({ entries }) => entries)
        .filter((entry) => stoppedBy.some((happening) => stopReasonOf(entry) === happening));
      useAppStore.setState({ selection: { kind: 'digest', before, after: campaign, causes } });
    }
    if (refusal) report(refusal);
  }
}

export function stopRunning(): void {
  useAppStore.setState(({ progress }) => ({
    progress: progress && { ...progress, stopping: true },
  }));
}

export function runTo(to: Day): void {
  void run({ do: 'advance', to, fight: usePreferences.getState().fight });
}

export function runMonth(): void {
  void run({ do: 'advance', to: addMonths(useAppStore.getState().campaign.date, 1), fight: true });
}

/** If nothing happens, it gives up after a year. */
export function runUntilSomethingHappens(): void {
  const { until, fight } = usePreferences.getState();
  void run({
    do: 'advance',
    to: addMonths(useAppStore.getState().campaign.date, 12),
    until,
    fight,
  });
}

/** The digest of the last advance that can still be undone. */
export function lastDigest({
  past,
  campaign,
  slot,
}: AppState): Extract<Selection, { kind: 'digest' }> | null {
  const index = past.findLastIndex((step) => step.command?.do === 'advance' && step.slot === slot);
  const before = past[index]?.campaign;
  return before
    ? { kind: 'digest', before, after: past[index + 1]?.campaign ?? campaign, causes: [] }
    : null;
}
