import {
  currentSetup,
  execute,
  hasBoardPosition,
  isUnderWay,
  newSetup,
  pausedBattleOf,
  RESULTS_TABLE_SYSTEM,
  resumedSetup,
  stageOf,
} from '../rules';
import type {
  BattleSetup,
  Campaign,
  Command,
  DieRequest,
  JournalEntryOf,
  Named,
  PlacedUnit,
} from '../rules';
import { amend, dispatch } from './dispatch';
import { isFoughtIn } from './history';
import { SELECT, useAppStore } from './table';
import type { BattleDraft, AppState } from './table';

export type BattleCommand = Extract<Command, { do: 'battle' }>;

export const draftNow = currentSetup;

function show(draft: BattleSetup): void {
  useAppStore.setState({
    selection: { kind: 'battle', typed: [], ...draft },
    tool: SELECT,
    viewer: null,
  });
}

/** Opens the panel on the paused battle that this unit is in. */
export function resumeBattle(unit: Pick<Named, 'id'>): void {
  const { campaign } = useAppStore.getState();
  const paused = pausedBattleOf(campaign, unit);
  if (paused) show(resumedSetup(campaign, paused));
}

/** A campaign that was left in the middle of a battle on the board, or that is one battle sent by another referee, opens on it. */
export function resumeAnyBattle(): void {
  const { battles, refereeing } = useAppStore.getState().campaign;
  const battle = battles.find((each) => refereeing || isUnderWay(each));
  if (battle?.attacker.units[0]) resumeBattle({ id: battle.attacker.units[0] });
}

export function openBattle(attackers: PlacedUnit[], defenders: PlacedUnit[]): void {
  const { campaign } = useAppStore.getState();
  const [attacker, defender] = [attackers[0], defenders[0]];
  if (!attacker || !defender) return;
  const paused = pausedBattleOf(campaign, attacker);
  if (paused && paused === pausedBattleOf(campaign, defender)) return resumeBattle(attacker);
  show(newSetup(campaign, attackers, defenders));
}

/** The panel's draft, if its battle has a board to show. */
export function battleOnBoard({ campaign, selection }: AppState): BattleDraft | null {
  return selection.kind === 'battle' && hasBoardPosition(campaign, selection) ? selection : null;
}

export function changeBattle(change: Partial<BattleDraft>): void {
  const { selection } = useAppStore.getState();
  if (selection.kind !== 'battle') return;
  // Dice typed for a round are no longer good once its terms change.
  useAppStore.setState({ selection: { ...selection, typed: [], ...change } });
}

// The panel shows every objection before the GM rolls, so rolling is his override.
export function commandFor({
  system,
  attackers,
  defenders,
  attack,
  defence,
  column,
  scouting,
  typed,
}: BattleDraft): BattleCommand {
  return {
    do: 'battle',
    system,
    attackers,
    defenders,
    scouting: scouting ?? undefined,
    attack,
    defence,
    column: column ?? undefined,
    dice: typed,
    override: true,
  };
}

function nextStep(campaign: Campaign, draft: BattleDraft): BattleCommand {
  const phase = stageOf(campaign, draft);
  return {
    ...commandFor(draft),
    // A board is not set up until the blinds and the scouts are done with.
    system: RESULTS_TABLE_SYSTEM,
    rounds: phase === 'round' ? 1 : 0,
    ...(phase === 'blinds' && { scouting: false }),
  };
}

export function fightOut(draft: BattleDraft): void {
  dispatch(commandFor(draft));
}

/** Rolls whatever dice have not been typed. */
export function fightOn(draft: BattleDraft): void {
  dispatch(nextStep(useAppStore.getState().campaign, draft));
}

/** The next real die that the round needs, or null if it needs none. */
export function nextDie(campaign: Campaign, draft: BattleDraft): DieRequest | null {
  const outcome = execute(campaign, { ...nextStep(campaign, draft), ask: true });
  return outcome.status === 'waiting' ? outcome.request : null;
}

/** Takes real dice for the coming round, which is fought as soon as it has them all. */
export function typeDice(draft: BattleDraft, dice: number[]): boolean {
  const typed = [...draft.typed, ...dice];
  const outcome = dispatch({
    ...nextStep(useAppStore.getState().campaign, { ...draft, typed }),
    ask: true,
  });
  if (outcome.status === 'refused') return false;
  changeBattle({ typed: outcome.status === 'waiting' ? typed : [] });
  useAppStore.setState({ notice: null });
  return true;
}

/** The last command, if it fought the panel's battle: only that one can be rolled or withdrawn from anew. */
export function lastBattle({ past, selection }: AppState): BattleCommand | null {
  const command = past.at(-1)?.command;
  return command?.do === 'battle' && !command.drop && isFoughtIn(selection, command)
    ? command
    : null;
}

export function rollAgain(): void {
  const command = lastBattle(useAppStore.getState());
  if (command)
    amend({ ...command, dice: [], ask: false, withdraw: [], reroll: (command.reroll ?? 0) + 1 });
}

export function chooseWithdrawal({ units, choices }: JournalEntryOf<'withdrew'>): void {
  if (units[0]) useAppStore.setState({ tool: { name: 'withdraw', unit: units[0].id, choices } });
}

export function withdrawTo(
  pick: NonNullable<BattleCommand['withdraw']>[number],
  allowed: boolean,
): void {
  const command = lastBattle(useAppStore.getState());
  if (!command) return;
  const others = command.withdraw?.filter(({ unit }) => unit !== pick.unit) ?? [];
  amend({ ...command, withdraw: [...others, pick], override: allowed });
}
