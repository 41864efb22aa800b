import { capital, RULE_NAMES } from '../text';
import { execute, isUnderWay } from '../rules';
import type { Campaign, Command, Outcome } from '../rules';
import { commit, recommit, travel } from './history';
import { usePreferences } from './preferences';
import { notify, TIME_IS_RUNNING, useAppStore } from './table';
import type { AppState } from './table';

// Giving a command, and taking it back.

export function report(outcome: Outcome, overrule?: () => void): void {
  if (outcome.status !== 'refused') return;
  const { rule, reason } = outcome;
  notify({
    tone: 'refusal',
    title: rule ? `${RULE_NAMES[rule]} rule` : 'That cannot be done',
    lines: [capital(reason)],
    action: rule && overrule ? { label: 'Do it anyway', run: overrule } : undefined,
  });
}

/** A board or a waiting result may be an evening's work, so the GM is asked before one is broken off. */
export function askBeforeBreakingOff(goOn: () => void): void {
  notify({
    tone: 'refusal',
    title: 'That would break off a battle',
    lines: ['Its board, or its waiting result, would be lost, and nobody would win.'],
    action: { label: 'Break it off', run: goOn },
  });
}

/** Carries out a command. A refusal is shown, with its override on offer; a die that is wanted is asked for. */
export function dispatch(given: Command, mayBreakOff: boolean = false): Outcome {
  const { campaign, progress } = useAppStore.getState();
  // The battle panel asks for real dice in its own way.
  const ask =
    given.ask ??
    (usePreferences.getState().realDice &&
      given.do !== 'battle' &&
      !(given.do === 'plan' && given.hidden));
  const command = { ...given, ask };
  const outcome: Outcome = progress
    ? { status: 'refused', rule: null, reason: TIME_IS_RUNNING }
    : execute(campaign, command);
  report(outcome, () => dispatch({ ...command, override: true }, mayBreakOff));
  if (outcome.status === 'waiting' && command.do !== 'battle') {
    useAppStore.setState({ asking: { command, request: outcome.request }, notice: null });
  }
  const underWay = ({ battles }: Campaign): number => battles.filter(isUnderWay).length;
  if (
    outcome.status === 'done' &&
    command.do !== 'battle' &&
    !mayBreakOff &&
    underWay(outcome.campaign) < underWay(campaign)
  ) {
    askBeforeBreakingOff(() => dispatch(command, true));
    return { status: 'refused', rule: null, reason: 'A battle is under way.' };
  }
  if (outcome.status === 'done' && outcome.campaign !== campaign) commit(outcome.campaign, command);
  return outcome;
}

/** Carries out a command as a part of the last undo step, if it can be. */
export function addToLastStep(command: Command): void {
  const { campaign, past } = useAppStore.getState();
  const [outcome, last] = [execute(campaign, command), past.at(-1)?.command];
  if (last && outcome.status === 'done') recommit(outcome.campaign, last);
}

/** Does the last command again in another form, in place of the first time. */
export function amend(command: Command): void {
  const last = useAppStore.getState().past.at(-1);
  if (!last) return;
  const outcome = execute(last.campaign, command);
  report(outcome, () => amend({ ...command, override: true }));
  if (outcome.status === 'done') recommit(outcome.campaign, command);
}

/** What an undo would take back, if anything. */
export function undoLabel({ selection, asking, past, progress }: AppState): string | undefined {
  if (progress) return undefined;
  return asking || (selection.kind === 'battle' && selection.typed.length > 0)
    ? 'the last die'
    : past.at(-1)?.label;
}

/** One Ctrl+Z too many must not put another campaign on the table. Only an opening that has just been done is undone unasked. */
function wouldOvershoot(): boolean {
  const { past, future, slot } = useAppStore.getState();
  return (
    future.some((step) => step.command && step.slot === slot) &&
    (past.at(-1)?.slot ?? slot) !== slot
  );
}

function askBeforeLeaving(): void {
  const { campaign, past } = useAppStore.getState();
  notify({
    tone: 'info',
    title: `Nothing more to undo in ${campaign.name}`,
    lines: [],
    action: { label: `Back to ${past.at(-1)?.campaign.name}`, run: () => travel('past', 'future') },
  });
}

/** A die that has been typed, but not yet used, is the last thing done: it is taken back first. */
export function undo(): void {
  const { selection, asking } = useAppStore.getState();
  if (selection.kind === 'battle' && selection.typed.length > 0) {
    useAppStore.setState({ selection: { ...selection, typed: selection.typed.slice(0, -1) } });
  } else if (asking?.command.dice?.length) {
    dispatch({ ...asking.command, dice: asking.command.dice.slice(0, -1) });
  } else if (asking) {
    useAppStore.setState({ asking: null });
  } else if (wouldOvershoot()) {
    askBeforeLeaving();
  } else {
    travel('past', 'future');
  }
}

export function redo(): void {
  travel('future', 'past');
}
