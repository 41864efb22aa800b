import type { JournalEntryOf, Outcome } from '../../rules';
import { dispatch, redoLastCommandAs } from '../campaign/dispatch';
import { beforeLastCommand } from '../campaign/history';
import { changeMode } from '../interaction/change-mode';
import { fightsSelectedBattle } from '../interaction/selection';
import type { BattleDraft } from '../interaction/selection';
import { notify } from '../notices';
import { useAppStore } from '../state';
import type { AppState } from '../state';
import { commandFor, nextStep, tryNextStep } from './battle-command';
import type { BattleCommand } from './battle-command';

// Rolling the battle panel's dice, and changing the last roll.

function withDice(draft: BattleDraft, dice: number[]): BattleDraft {
  return { ...draft, typed: [...draft.typed, ...dice] };
}

function setTypedDice(typed: number[]): void {
  const { selection } = useAppStore.getState();
  if (selection.kind === 'battle') useAppStore.setState({ selection: { ...selection, typed } });
}

/** Uses the typed dice and then these, and rolls the rest. False if they are refused. */
export function fightToEnd(draft: BattleDraft, dice: number[] = []): boolean {
  return dispatch(commandFor(withDice(draft, dice))).status !== 'refused';
}

/** Like `fightToEnd`, but fights only the next step. */
export function fightRound(draft: BattleDraft, dice: number[] = []): boolean {
  const { campaign } = useAppStore.getState();
  return dispatch(nextStep(campaign, withDice(draft, dice))).status !== 'refused';
}

/** What `typeDice` would do. */
export function tryBattleDice(draft: BattleDraft, dice: number[]): Outcome['status'] {
  return tryNextStep(useAppStore.getState().campaign, withDice(draft, dice)).status;
}

/** Adds real dice to the coming round, and fights it once it has them all. False if they are refused. */
export function typeDice(draft: BattleDraft, dice: number[]): boolean {
  const next = withDice(draft, dice);
  // The last die goes in by itself, so that undo takes back only that one.
  if (tryBattleDice(draft, dice) === 'done') setTypedDice(next.typed.slice(0, -1));
  const { status } = dispatch({ ...nextStep(useAppStore.getState().campaign, next), ask: true });
  if (status === 'waiting') {
    setTypedDice(next.typed);
    notify(null);
  }
  return status !== 'refused';
}

/** The last command, if it fought the panel's battle. Only then can its dice or withdrawal be changed. */
export function lastBattleCommand(state: AppState): BattleCommand | null {
  const command = state.past.at(-1)?.command ?? null;
  if (command?.do !== 'battle' || command.drop || !beforeLastCommand(state)) return null;
  return fightsSelectedBattle(state.selection, command) ? command : null;
}

/** The figures that were typed for the panel's battle and then undone, so that the form can show them again. */
export function undoneResult({ future, selection }: AppState): BattleCommand['result'] {
  const command = future.at(-1)?.command ?? null;
  return command?.do === 'battle' && fightsSelectedBattle(selection, command)
    ? command.result
    : undefined;
}

export function rollAgain(): void {
  const command = lastBattleCommand(useAppStore.getState());
  if (!command) return;
  const reroll = (command.reroll ?? 0) + 1;
  redoLastCommandAs({ ...command, dice: [], ask: false, withdraw: [], reroll }, 'rolling again');
}

export function chooseWithdrawal({ units, choices }: JournalEntryOf<'withdrew'>): void {
  if (units[0])
    changeMode({ type: 'choose-tool', tool: { name: 'withdraw', unit: units[0].id, choices } });
}

export function withdrawTo(
  pick: NonNullable<BattleCommand['withdraw']>[number],
  allowed: boolean,
): void {
  const command = lastBattleCommand(useAppStore.getState());
  if (!command) return;
  const others = command.withdraw?.filter(({ unit }) => unit !== pick.unit) ?? [];
  redoLastCommandAs(
    { ...command, withdraw: [...others, pick], override: allowed },
    'the choice of withdrawal',
  );
}
