import { changeMode } from '../interaction/change-mode';
import { activeDiePrompt, isRunning } from '../interaction/mode-selectors';
import { notify } from '../notices';
import { useAppStore } from '../state';
import type { AppState } from '../state';
import { undoStep } from './changes';
import { dispatch } from './dispatch';

/** Names what Undo would take back, if anything. */
export function undoLabel(state: AppState): string | undefined {
  const { selection, past } = state;
  if (isRunning(state)) return undefined;
  const hasTypedDice = selection.kind === 'battle' && selection.typed.length > 0;
  return hasTypedDice || activeDiePrompt(state) ? 'the last die' : past.at(-1)?.label;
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
