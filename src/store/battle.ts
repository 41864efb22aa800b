import {
  bystanders,
  execute,
  fixedBattle,
  isBlow,
  isPlaced,
  isUnderWay,
  pausedBattleOf,
  stageOf,
  usualSystem,
} from '../rules';
import { idsOf, sum } from '../util';
import type {
  Campaign,
  Command,
  DieRequest,
  JournalEntry,
  JournalEntryOf,
  Named,
  PlacedUnit,
} from '../rules';
import { amend, dispatch } from './dispatch';
import { isFoughtIn } from './history';
import { SELECT, useAppStore } from './table';
import type { BattleDraft, AppState } from './table';

export type BattleCommand = Extract<Command, { do: 'battle' }>;

function journalLength({ journal }: Campaign): number {
  return sum(journal, ({ entries }) => entries.length);
}

/** The two sides of an entry that belongs to one battle. */
function fighters(entry: JournalEntry): Named[][] {
  return isBlow(entry) || entry.kind === 'scouted'
    ? [entry.attacker.units, entry.defender.units]
    : [];
}

function show(draft: Omit<BattleDraft, 'typed'>): void {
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
  if (!paused) return;
  const today = campaign.journal.at(-1)?.entries ?? [];
  // An earlier battle of the same units may be in today's journal too.
  const codes = [...paused.attacker.units, ...paused.defender.units];
  const first =
    1 +
    today.findLastIndex(
      (entry) =>
        entry.kind === 'battle-ended' &&
        [...entry.attackers, ...entry.defenders].some(({ id }) => codes.includes(id)),
    );
  show({
    attackers: paused.attacker.units,
    defenders: paused.defender.units,
    attack: paused.attacker.multiplier,
    defence: paused.defender.multiplier,
    system:
      paused.board?.system ?? (paused.attacker.losses.length > 0 ? 'table' : usualSystem(campaign)),
    column: paused.column,
    scouting: null,
    since: journalLength(campaign) - (today.length - first),
  });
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
  show({
    attackers: idsOf(attackers),
    defenders: idsOf(defenders),
    attack: 1,
    defence: 1,
    system: usualSystem(campaign),
    column: null,
    scouting: null,
    since: journalLength(campaign),
  });
}

/** The panel's draft, if its battle has a board to show. */
export function battleOnBoard({ campaign, selection }: AppState): BattleDraft | null {
  if (selection.kind !== 'battle') return null;
  const paused = fixedBattle(campaign, selection);
  return paused?.board || paused?.verdicts.some(({ board }) => board) ? selection : null;
}

export function changeBattle(change: Partial<BattleDraft>): void {
  const { selection } = useAppStore.getState();
  if (selection.kind !== 'battle') return;
  // Dice typed for a round are no longer good once its terms change.
  useAppStore.setState({ selection: { ...selection, typed: [], ...change } });
}

/** Who is ticked in on each side, and who else could be. */
export function rollCall(
  campaign: Campaign,
  draft: BattleDraft,
): Record<'attackers' | 'defenders', PlacedUnit[]> | null {
  const placed = campaign.units.filter(isPlaced);
  const attacker = placed.find(({ id }) => id === draft.attackers[0]);
  const defender = placed.find(({ id }) => id === draft.defenders[0]);
  if (!attacker || !defender) return null;
  const near = bystanders(campaign, attacker, defender);
  const side = (ticked: string[], others: PlacedUnit[], against: string[]): PlacedUnit[] =>
    placed.filter(
      (unit) => ticked.includes(unit.id) || (others.includes(unit) && !against.includes(unit.id)),
    );
  return {
    attackers: side(draft.attackers, near.attacker, draft.defenders),
    defenders: side(draft.defenders, near.defender, draft.attackers),
  };
}

/** What has happened in the panel's battle. It is read from the journal, so it follows undo. */
export function battleEntries(
  campaign: Campaign,
  { since, attackers, defenders }: BattleDraft,
): JournalEntry[] {
  const count = journalLength(campaign) - since;
  const recent = count > 0 ? (campaign.journal.at(-1)?.entries.slice(-count) ?? []) : [];
  const ours = (units: Named[]): boolean =>
    units.some(({ id }) => attackers.includes(id) || defenders.includes(id));
  // Another battle may have been fought while this one was paused. A round claims what follows it.
  let inside = false;
  return recent.filter((entry) => {
    if (entry.kind === 'revealed') return ours([entry.unit]);
    if (fighters(entry).length > 0) inside = fighters(entry).every(ours);
    return inside && entry.kind !== 'override';
  });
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
    system: 'table',
    rounds: phase === 'round' ? 1 : 0,
    ...(phase === 'blinds' && { scouting: false }),
  };
}

/** The draft as the battle has gone since: dummies vanish from it, and reserves join it. An undo takes either back. */
export function draftNow(campaign: Campaign, draft: BattleDraft): BattleDraft {
  const paused = fixedBattle(campaign, draft);
  if (paused)
    return {
      ...draft,
      attackers: paused.attacker.units,
      defenders: paused.defender.units,
      system: paused.board?.system ?? draft.system,
    };
  const gone = battleEntries(campaign, draft).flatMap((entry) =>
    entry.kind === 'revealed' && entry.men.to === 0 ? [entry.unit.id] : [],
  );
  const left = (ids: string[]): string[] => ids.filter((id) => !gone.includes(id));
  return gone.length > 0
    ? { ...draft, attackers: left(draft.attackers), defenders: left(draft.defenders) }
    : draft;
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
