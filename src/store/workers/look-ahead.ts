import { freeze } from 'immer';
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Campaign, LookAhead } from '../../rules';
import { activeSendTool, isRunning } from '../interaction/mode-selectors';
import { useAppStore } from '../state';
import type { AppState } from '../state';
import { callForecaster } from './rules-worker';

/** The look-ahead waits this long after a change, so that a run of edits starts only one. */
const QUIET_MS = 120;

interface LookAheadState {
  /** The campaign that the rest is about. */
  campaign?: Campaign;
  ahead?: LookAhead;
  failure?: string;
  /** Stands for the look-ahead that the worker has in hand. */
  run?: symbol;
}

const useLatest = create<LookAheadState>(() => ({}));

function isDragging(state: AppState): boolean {
  return !!activeSendTool(state)?.dragging;
}

/** A drag needs the processor, and its drop will most likely outdate the look-ahead. */
function endOfDrag(): Promise<void> {
  return new Promise((resolve) => {
    if (!isDragging(useAppStore.getState())) return resolve();
    const unsubscribe = useAppStore.subscribe((state) => {
      if (isDragging(state)) return;
      unsubscribe();
      resolve();
    });
  });
}

async function lookAheadFrom(campaign: Campaign): Promise<void> {
  if (useLatest.getState().campaign === campaign) return;
  const run = Symbol();
  const isCurrent = (): boolean => useLatest.getState().run === run;
  useLatest.setState({ campaign, run }, true);
  try {
    await endOfDrag();
    if (!isCurrent()) return;
    await callForecaster((rules, mirror) => rules.startLookAhead(mirror.send(campaign)));
    for (;;) {
      await endOfDrag();
      if (!isCurrent()) return;
      // An unfinished answer is dropped, so that an undo back to its campaign starts it again.
      if (useAppStore.getState().campaign !== campaign) return useLatest.setState({}, true);
      const report = await callForecaster((rules) => rules.lookFurther());
      if (!report || !isCurrent()) return;
      // Every report has the same winter. Keeping the first spares the map from being repainted.
      const winter = useLatest.getState().ahead?.winter ?? freeze(report.winter, true);
      useLatest.setState({ ahead: { ...report, winter } });
      if (report.done) return;
    }
  } catch (error) {
    if (isCurrent()) useLatest.setState({ failure: (error as Error).message });
  }
}

/**
 * A part of the open campaign's look-ahead, so far. It is worked out once for each campaign, in a
 * worker, and only while something on screen wants it. An answer is never an earlier campaign's.
 */
export function useLookAhead<Part>(
  pick: (state: Pick<LookAheadState, 'ahead' | 'failure'>) => Part,
  wanted: boolean = true,
): Part {
  const campaign = useAppStore((state) => (wanted && !isRunning(state) ? state.campaign : null));
  const isStarted = useLatest((latest) => latest.campaign === campaign);
  useEffect(() => {
    if (!campaign || isStarted) return undefined;
    const timer = setTimeout(() => void lookAheadFrom(campaign), QUIET_MS);
    return () => clearTimeout(timer);
  }, [campaign, isStarted]);
  return useLatest((latest) => pick(latest.campaign === campaign ? latest : {}));
}
