import { viewersOf } from '../../rules';
import type { Campaign, Command } from '../../rules';
import { changeMode } from '../interaction/change-mode';
import { activeDiePrompt, activeViewer, isRunning } from '../interaction/mode-selectors';
import { NO_SELECTION, selectionAfter } from '../interaction/selection';
import { askToLeaveView } from '../notices';
import { useAppStore } from '../state';
import type { AppState } from '../state';
import { redone, undone, withLastStepAmended, withStep } from './history';
import type { CampaignChange, History, TypedDice, UndoStep } from './history';

// The only place where the store's campaign is set.

export const TIME_IS_RUNNING = 'Time is running. Stop it first.';

export function requireTimeStopped(): void {
  if (isRunning(useAppStore.getState())) throw new Error(TIME_IS_RUNNING);
}

/** Sets the campaign, and closes the tool, prompt or notice that belonged to the old one. */
function apply(history: History, lastChange: CampaignChange, other: Partial<AppState> = {}): void {
  const { notice } = useAppStore.getState();
  changeMode(
    { type: 'campaign-changed' },
    { ...history, lastChange, notice: notice?.about === 'library' ? notice : null, ...other },
  );
}

function typedDiceOnScreen(state: AppState, command: Command): TypedDice | undefined {
  const [prompt, { selection }] = [activeDiePrompt(state), state];
  if (prompt) return { command: prompt.command, request: prompt.request };
  if (selection.kind !== 'battle') return undefined;
  // With no dice yet, the draft still matters: undo reopens the panel for the die or figures given.
  const isTyped = command.do === 'battle' && (!!command.dice?.length || !!command.result);
  return selection.typed.length > 0 || isTyped ? { draft: selection } : undefined;
}

/** Makes the result of a command the campaign, as one undo step. */
export function commit(
  campaign: Campaign,
  command: Command,
  details: Pick<UndoStep, 'label' | 'replacesLast'> = { label: command.do.replace('-', ' ') },
): void {
  const state = useAppStore.getState();
  const typedDice = details.replacesLast ? undefined : typedDiceOnScreen(state, command);
  apply(
    withStep(state, { campaign, slot: state.slot, command, typedDice, ...details }),
    { kind: 'command', command, undone: false },
    { selection: selectionAfter(state.selection, command) },
  );
}

/** Replaces the result of the last undo step. */
export function amendLastStep(campaign: Campaign, command: Command): void {
  apply(withLastStepAmended(useAppStore.getState(), campaign, command), { kind: 'amended' });
}

const CLEAR_SCREEN = { selection: NO_SELECTION, cursor: null, overlay: null };

/**
 * Opens another campaign, and undo brings back the one that was open. Its `saved` redo steps can
 * be redone. Its saved undo steps are used only if it is the first campaign to be opened.
 */
export function replaceCampaign(
  campaign: Campaign,
  slot: string,
  saved: Pick<History, 'past' | 'future'> = { past: [], future: [] },
): void {
  requireTimeStopped();
  const state = useAppStore.getState();
  // The placeholder that the store starts with is not a campaign to go back to.
  const history = state.slot
    ? withStep(state, { campaign, slot, label: `opening ${campaign.name}`, command: null })
    : { campaign, slot, past: saved.past };
  apply({ ...history, future: saved.future }, { kind: 'opened' }, CLEAR_SCREEN);
  changeMode({ type: 'campaign-opened' });
}

/** Replaces the open campaign with an earlier or later version of itself, as one undo step. */
export function replaceVersion(campaign: Campaign, label: string): void {
  requireTimeStopped();
  const state = useAppStore.getState();
  const history = withStep(state, { campaign, slot: state.slot, label, command: null });
  apply(history, { kind: 'version' }, CLEAR_SCREEN);
}

/**
 * Takes over another tab's version of the open campaign, with that tab's steps. This tab's own
 * steps are dropped, because undoing one would overwrite the other tab's work.
 */
export function adoptHistory(history: History): void {
  apply(history, { kind: 'version' }, CLEAR_SCREEN);
}

function restoreTypedDice(typed: TypedDice): void {
  if ('draft' in typed) useAppStore.setState({ selection: { ...typed.draft, kind: 'battle' } });
  else changeMode({ type: 'ask-for-die', ...typed });
}

function moveInHistory(direction: 'undo' | 'redo'): void {
  const state = useAppStore.getState();
  const isUndo = direction === 'undo';
  const step = (isUndo ? state.past : state.future).at(-1);
  if (!step || isRunning(state)) return;
  const { command, slot } = step;
  const viewer = activeViewer(state);
  if (viewer !== null && (slot !== state.slot || !viewersOf(step.campaign).includes(viewer)))
    return askToLeaveView(`To ${direction} ${step.label}`);
  const change: CampaignChange =
    slot !== state.slot
      ? { kind: 'opened' }
      : command
        ? { kind: 'command', command, undone: isUndo }
        : { kind: 'version' };
  apply(isUndo ? undone(state) : redone(state), change, {
    selection: command ? selectionAfter(state.selection, command) : NO_SELECTION,
    cursor: null,
  });
  if (isUndo && step.typedDice) restoreTypedDice(step.typedDice);
}

export function undoStep(): void {
  moveInHistory('undo');
}

export function redo(): void {
  moveInHistory('redo');
}
