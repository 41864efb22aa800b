import { execute } from '../../rules';
import type { Command, Outcome } from '../../rules';
import type { DiePromptMode } from '../interaction/mode';
import { activeDiePrompt } from '../interaction/mode-selectors';
import { useAppStore } from '../state';
import { executeInWorker } from '../workers/pass-time';
import { acceptOutcome, dispatch } from './dispatch';
import { needsWorker } from './running';

// The dice of the die prompt. Those of a battle are in `battle/battle-dice.ts`.

function withDice(command: Command, dice: number[]): Command {
  return { ...command, dice: [...(command.dice ?? []), ...dice] };
}

/** What the waiting command would do with these further dice. */
export function tryPromptDice(dice: number[]): Outcome['status'] {
  const state = useAppStore.getState();
  const command = activeDiePrompt(state)?.command;
  return command ? execute(state.campaign, withDice(command, dice)).status : 'refused';
}

/**
 * `typePromptDice` for a long step. The prompt stays open meanwhile, and the outcome is dropped if
 * the GM has moved on from it.
 */
async function typeDiceInWorker(
  prompt: DiePromptMode,
  dice: number[],
  ask: boolean,
): Promise<boolean> {
  const { campaign } = useAppStore.getState();
  const command = { ...withDice(prompt.command, dice), ask };
  const allButLast = { ...withDice(prompt.command, dice.slice(0, -1)), ask: true };
  const outcome = await executeInWorker(campaign, { ...command, strict: true });
  const earlier =
    dice.length > 1 && outcome.status !== 'refused'
      ? await executeInWorker(campaign, { ...allButLast, strict: true })
      : null;
  const now = useAppStore.getState();
  if (now.campaign !== campaign || activeDiePrompt(now)?.request !== prompt.request) return false;
  if (earlier?.status === 'waiting') acceptOutcome(allButLast, earlier, false);
  return acceptOutcome(command, outcome, false).status !== 'refused';
}

/** Gives the waiting command more dice. With `rollRest`, the app rolls any others. False if they are refused. */
export function typePromptDice(
  dice: number[],
  rollRest: boolean = false,
): boolean | Promise<boolean> {
  const state = useAppStore.getState();
  const prompt = activeDiePrompt(state);
  if (!prompt) return false;
  const { command } = prompt;
  if (needsWorker(state.campaign, command)) return typeDiceInWorker(prompt, dice, !rollRest);
  // The last die goes in by itself, so that undo takes back only that one.
  if (dice.length > 1 && tryPromptDice(dice) !== 'refused')
    dispatch(withDice(command, dice.slice(0, -1)));
  return dispatch({ ...withDice(command, dice), ask: !rollRest }).status !== 'refused';
}

/**
 * If a die prompt other than `before` has opened, waits until it closes. Resolves to false if its
 * command was then not carried out.
 */
export function waitForDice(before: DiePromptMode | null): Promise<boolean> {
  const start = useAppStore.getState();
  const prompt = activeDiePrompt(start);
  if (!prompt || prompt.request === before?.request) return Promise.resolve(true);
  return new Promise((resolve) => {
    const unsubscribe = useAppStore.subscribe((state) => {
      if (activeDiePrompt(state)) return;
      unsubscribe();
      resolve(state.past !== start.past && state.past.at(-1)?.command?.do === prompt.command.do);
    });
  });
}
