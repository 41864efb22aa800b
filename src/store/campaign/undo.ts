import { changeMode } from '../interaction/change-mode';
import { activeDiePrompt, isRunning } from '../interaction/mode-selectors';
import { notify } from '../notices';
import { useAppStore } from '../state';
import type { AppState } from '../state';
import { undoStep } from './changes';
import { dispatch } from './dispatch';
import type { UndoStep } from './history';

/** Whether this step was completed by a die that the GM typed. */
function endsWithTypedDie(step: UndoStep | undefined): boolean {
  return !!step?.typedDice && !!step.command?.ask && !!step.command.dice?.length;
}

export function undoTakesBackDie(state: AppState): boolean {
  const { selection, past } = state;
  const prompt = activeDiePrompt(state);
  if (selection.kind === 'battle' && selection.typed.length > 0) return true;
  return prompt ? !!prompt.command.dice?.length : endsWithTypedDie(past.at(-1));
}

export function hasJustUndoneDie({ lastChange, future }: AppState): boolean {
  return lastChange?.kind === 'command' && lastChange.undone && endsWithTypedDie(future.at(-1));
}

/** Names what Undo would take back, if anything. */
export function undoLabel(state: AppState): string | undefined {
  if (isRunning(state)) return undefined;
  if (undoTakesBackDie(state)) return 'the last die';
  return activeDiePrompt(state) ? 'the roll that is waiting' : state.past.at(-1)?.label;
}

/**
 * Whether the next undo would open the previous campaign, after others have taken back work in
 * this one. That is usually one Ctrl+Z too many.
 */
function wouldLeaveCampaign({ past, future, slot }: AppState): boolean {
  return (
    future.some((step) => step.command && step.slot === slot) &&
    (past.at(-1)?.slot ?? slot) !== slot
  );
}

function askBeforeLeaving({ campaign, past }: AppState): void {
  notify({
    tone: 'info',
    title: `Nothing more to undo in ${campaign.name}`,
    lines: [],
    action: { label: `Back to ${past.at(-1)?.campaign.name}`, run: undoStep },
  });
}

/** Takes back the last typed die if its roll is not complete, or else the last undo step. */
export function undo(): void {
  const state = useAppStore.getState();
  const [{ selection }, prompt] = [state, activeDiePrompt(state)];
  if (selection.kind === 'battle' && selection.typed.length > 0) {
    useAppStore.setState({ selection: { ...selection, typed: selection.typed.slice(0, -1) } });
  } else if (prompt?.command.dice?.length) {
    dispatch({ ...prompt.command, dice: prompt.command.dice.slice(0, -1) });
  } else if (prompt) {
    changeMode({ type: 'cancel-die' });
  } else if (wouldLeaveCampaign(state)) {
    askBeforeLeaving(state);
  } else {
    undoStep();
  }
}
