import { journalSince } from '../../reports';
import { addMonths, isUnderWay, Refusal, shiftsInAdvance, stepMonths, stopsFor } from '../../rules';
import type { Campaign, Command, Day, Outcome, StopReason } from '../../rules';
import { changeMode } from '../interaction/change-mode';
import { activeDiePrompt, activeRun, isRunning } from '../interaction/mode-selectors';
import { NO_SELECTION } from '../interaction/selection';
import { refuse } from '../notices';
import { usePreferences } from '../persistence/preferences';
import { useAppStore } from '../state';
import { executeInWorker } from '../workers/pass-time';
import { commit } from './changes';
import {
  acceptOutcome,
  askBeforeBreakingOff,
  asksForRealDice,
  dispatch,
  reportRefusal,
} from './dispatch';

type Advance = Extract<Command, { do: 'advance' }>;

/** How long the worker takes over one slice of a run. Stop loses the slice that it has in hand. */
const SLICE_MS = 300;
/** Quiet days take no time, but the days that follow them may. */
const MAX_SLICE_SHIFTS = 240;
/** Drawing a large map is slow, so the preview is not updated after every slice. */
const PREVIEW_MS = { least: 600, perUnit: 1.5 };
/** With so few units a day is quicker than starting the worker, so it is run on the page. */
const MOST_UNITS_ON_PAGE = 40;
/** A key that is held down must not store up more steps than this. */
const MOST_WAITING_STEPS = 3;

const waitingSteps: Command[] = [];

/** In the app, time stops for these whatever else the GM has chosen. */
const ALWAYS_STOPS: StopReason[] = ['guarded', 'party'];

/** Whether a command would take long enough to freeze the page. */
export function needsWorker({ units }: Campaign, command: Command): boolean {
  const passesTime = command.do === 'advance' || command.do === 'run-turn';
  return passesTime && units.length > MOST_UNITS_ON_PAGE;
}

/** Null if the GM presses Stop before the worker has answered. */
async function executeUnlessStopped(campaign: Campaign, command: Command): Promise<Outcome | null> {
  const stop = new AbortController();
  const unsubscribe = useAppStore.subscribe((state) => activeRun(state)?.stopping && stop.abort());
  // The call may be waiting behind a search for plans, and Stop does not wait for that.
  const stopped = new Promise<null>((resolve) => (stop.signal.onabort = () => resolve(null)));
  const executed = executeInWorker(campaign, command, stop.signal);
  return Promise.race([executed, stopped]).finally(unsubscribe);
}

/** Null if the rules refuse the command. */
function countShifts(campaign: Campaign, command: Advance): number | null {
  try {
    return shiftsInAdvance(campaign, command);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Aims at SLICE_MS, from the time that the last slice took, and at most quadruples. */
function nextSliceSize(shifts: number, tookMs: number): number {
  const fitting = Math.round((shifts * SLICE_MS) / (tookMs + 1));
  return Math.max(1, Math.min(4 * shifts, MAX_SLICE_SHIFTS, fitting));
}

function showEndOfRun(before: Campaign, after: Campaign, until: StopReason[]): void {
  const causes = journalSince(before, after)
    .flatMap(({ entries }) => entries)
    .filter((entry) => stopsFor(until, entry));
  useAppStore.setState({ selection: { kind: 'run-ended', before, after, causes } });
}

/**
 * Runs a long advance in slices, so that the GM can watch it and stop it. The slices give the
 * same campaign as one whole advance would, and together they are one undo step.
 */
export async function runAdvance(
  command: Advance,
  mayBreakOff: boolean = false,
  stops: StopReason[] = ALWAYS_STOPS,
): Promise<void> {
  const state = useAppStore.getState();
  if (isRunning(state)) return;
  const before = state.campaign;
  const total = countShifts(before, command);
  if (!total) return void dispatch(command);
  if (!mayBreakOff && before.battles.some(isUnderWay))
    return askBeforeBreakingOff(() => void runAdvance(command, true, stops));
  const { fight } = command;
  const until = [...(command.until ?? []), ...stops];

  let [campaign, done, sliceSize, previewedAt] = [before, 0, 2, -Infinity];
  let outcome: Outcome | null = null;
  const previewMs = Math.max(PREVIEW_MS.least, PREVIEW_MS.perUnit * before.units.length);
  changeMode({ type: 'start-run', total }, { selection: NO_SELECTION, notice: null });
  try {
    while (done < total && !activeRun(useAppStore.getState())?.stopping) {
      const shifts = Math.min(sliceSize, total - done);
      const started = performance.now();
      outcome = await executeUnlessStopped(campaign, { do: 'advance', shifts, fight, until });
      if (outcome?.status !== 'done') break;
      sliceSize = nextSliceSize(shifts, performance.now() - started);
      campaign = outcome.campaign;
      done += shifts;
      if (started - previewedAt > previewMs) {
        previewedAt = started;
        changeMode({ type: 'run-progress', done, preview: campaign });
      }
      if (outcome.events.some((entry) => stopsFor(until, entry))) break;
    }
  } finally {
    changeMode({ type: 'end-run' });
    if (campaign !== before) {
      commit(campaign, command);
      showEndOfRun(before, campaign, until);
    }
    if (outcome) reportRefusal(outcome, command);
  }
}

export function stopRunning(): void {
  waitingSteps.length = 0;
  changeMode({ type: 'stop-run' });
}

/**
 * Gives a command that passes time as a whole, so that it can ask for real dice. Stop abandons it.
 * One that is given while another is in the worker follows it.
 */
export async function passTime(given: Command): Promise<void> {
  const state = useAppStore.getState();
  if (activeRun(state)?.total === null) {
    if (waitingSteps.length < MOST_WAITING_STEPS) waitingSteps.push(given);
    return;
  }
  if (isRunning(state) || !needsWorker(state.campaign, given)) return void dispatch(given);
  const command = { ...given, ask: asksForRealDice(given) };
  changeMode({ type: 'start-run', total: null });
  const outcome = await executeUnlessStopped(state.campaign, { ...command, strict: true });
  changeMode({ type: 'end-run' });
  const accepted = outcome && acceptOutcome(command, outcome, false);
  const goesOn =
    accepted?.status === 'done' && !accepted.events.some((entry) => stopsFor(ALWAYS_STOPS, entry));
  if (!goesOn || given.do !== 'advance') waitingSteps.length = 0;
  const next = waitingSteps.shift();
  if (next) await passTime(next);
}

/** Next shift and Next day. */
export function stepTime(length: Pick<Advance, 'shifts' | 'days'>): void {
  // Starting again would drop the dice that have been typed.
  if (activeDiePrompt(useAppStore.getState())?.command.dice?.length)
    return refuse('A roll is waiting. Finish it first, or press Esc to drop it.');
  const { fight } = usePreferences.getState();
  void passTime({ do: 'advance', ...length, fight, until: ALWAYS_STOPS });
}

export function runTo(to: Day): void {
  void runAdvance({ do: 'advance', to, fight: usePreferences.getState().fight });
}

function monthAdvance(): Advance {
  const { campaign } = useAppStore.getState();
  return { do: 'advance', to: stepMonths(campaign, campaign.date, 1), fight: true };
}

export function runMonth(): void {
  void runAdvance(monthAdvance());
}

/** For a party that rests where troops come and go, and would stop a month every few days. */
export function runMonthPastParty(): Promise<void> {
  return runAdvance(monthAdvance(), false, ['guarded']);
}

/** Gives up after a year, if nothing happens. */
export function runUntilSomethingHappens(): void {
  const { until, fight } = usePreferences.getState();
  const { campaign } = useAppStore.getState();
  void runAdvance({ do: 'advance', to: addMonths(campaign, campaign.date, 12), until, fight });
}
