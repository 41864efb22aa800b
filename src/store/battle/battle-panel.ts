import {
  execute,
  hasBoardPosition,
  isUnderWay,
  newSetup,
  pausedBattleOf,
  RESULTS_TABLE_SYSTEM,
  resumedSetup,
  stageOf,
} from '../../rules';
import type {
  BattleSetup,
  Campaign,
  Command,
  DieRequest,
  JournalEntryOf,
  JournalRef,
  PlacedUnit,
} from '../../rules';
import { dispatch, replaceLastCommand } from '../campaign/dispatch';
import { changeMode } from '../interaction/change-mode';
import { select } from '../interaction/select';
import { fightsSelectedBattle } from '../interaction/selection';
import type { BattleDraft } from '../interaction/selection';
import { notify } from '../notices';
import { useAppStore } from '../state';
import type { AppState } from '../state';

export type BattleCommand = Extract<Command, { do: 'battle' }>;

function show(setup: BattleSetup): void {
  select({ kind: 'battle', typed: [], ...setup });
}

/** Opens the panel on the paused battle that this unit is in. */
export function resumeBattle(unit: Pick<JournalRef, 'id'>): void {
  const { campaign } = useAppStore.getState();
  const paused = pausedBattleOf(campaign, unit);
  if (paused) show(resumedSetup(campaign, paused));
}

/** Opens the panel on a battle that was left on its board, or that another referee has sent. */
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
  // Dice typed for a round no longer apply once its terms change.
  useAppStore.setState({ selection: { ...selection, typed: [], ...change } });
}

/** Always an override, because the panel shows the GM every objection before he rolls. */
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
  const stage = stageOf(campaign, draft);
  return {
    ...commandFor(draft),
    // Under another system, this step would set up the board before blinds and scouting are settled.
    system: RESULTS_TABLE_SYSTEM,
    rounds: stage === 'round' ? 1 : 0,
    ...(stage === 'blinds' && { scouting: false }),
  };
}

export function fightToEnd(draft: BattleDraft): void {
  dispatch(commandFor(draft));
}

/** Fights the next step, rolling any dice that the GM has not typed. */
export function fightRound(draft: BattleDraft): void {
  dispatch(nextStep(useAppStore.getState().campaign, draft));
}

/** The next real die that the round needs, or null if it needs none. */
export function nextDie(campaign: Campaign, draft: BattleDraft): DieRequest | null {
  const outcome = execute(campaign, { ...nextStep(campaign, draft), ask: true });
  return outcome.status === 'waiting' ? outcome.request : null;
}

/** Adds real dice to the coming round, and fights it once it has them all. False if they are refused. */
export function typeDice(draft: BattleDraft, dice: number[]): boolean {
  const typed = [...draft.typed, ...dice];
  const outcome = dispatch({
    ...nextStep(useAppStore.getState().campaign, { ...draft, typed }),
    ask: true,
  });
  if (outcome.status === 'refused') return false;
  changeBattle({ typed: outcome.status === 'waiting' ? typed : [] });
  notify(null);
  return true;
}

/** The last command, if it fought the panel's battle. Only then can its dice or withdrawal be changed. */
export function lastBattleCommand({ past, selection }: AppState): BattleCommand | null {
  const command = past.at(-1)?.command ?? null;
  return command?.do === 'battle' && !command.drop && fightsSelectedBattle(selection, command)
    ? command
    : null;
}

export function rollAgain(): void {
  const command = lastBattleCommand(useAppStore.getState());
  if (command)
    replaceLastCommand({
      ...command,
      dice: [],
      ask: false,
      withdraw: [],
      reroll: (command.reroll ?? 0) + 1,
    });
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
  replaceLastCommand({ ...command, withdraw: [...others, pick], override: allowed });
}
