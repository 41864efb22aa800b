import { bystanders, execute, idsOf, isPlaced, pausedBattleOf, sum } from '../rules';
import type { Campaign, Command, DieRequest, Entry, EntryOf, Named, PlacedUnit } from '../rules';
import { amend, dispatch, isFoughtIn } from './history';
import { SELECT, useTable } from './table';
import type { BattleDraft, Table } from './table';

type BattleCommand = Extract<Command, { do: 'battle' }>;

function journalLength({ journal }: Campaign): number {
  return sum(journal, ({ entries }) => entries.length);
}

function show(draft: Omit<BattleDraft, 'typed'>): void {
  useTable.setState({
    selection: { kind: 'battle', typed: [], ...draft },
    tool: SELECT,
  });
}

/** Opens the panel on the paused battle that this unit is in. */
export function resumeBattle(unit: PlacedUnit): void {
  const { campaign } = useTable.getState();
  const paused = pausedBattleOf(campaign, unit);
  if (!paused) return;
  const today = campaign.journal.at(-1)?.entries ?? [];
  const firstRound = today.findLastIndex(
    (entry) =>
      entry.kind === 'round' &&
      entry.round === 1 &&
      [...entry.attacker.units, ...entry.defender.units].some(({ id }) => id === unit.id),
  );
  show({
    attackers: paused.attacker.units,
    defenders: paused.defender.units,
    attack: paused.attacker.multiplier,
    defence: paused.defender.multiplier,
    column: paused.column,
    since: journalLength(campaign) - (firstRound < 0 ? 0 : today.length - firstRound),
  });
}

export function openBattle(attackers: PlacedUnit[], defenders: PlacedUnit[]): void {
  const { campaign } = useTable.getState();
  const [attacker, defender] = [attackers[0], defenders[0]];
  if (!attacker || !defender) return;
  const paused = pausedBattleOf(campaign, attacker);
  if (paused && paused === pausedBattleOf(campaign, defender)) return resumeBattle(attacker);
  show({
    attackers: idsOf(attackers),
    defenders: idsOf(defenders),
    attack: 1,
    defence: 1,
    column: null,
    since: journalLength(campaign),
  });
}

export function changeBattle(change: Partial<BattleDraft>): void {
  const { selection } = useTable.getState();
  if (selection.kind !== 'battle') return;
  // Dice typed for a round are no longer good once its terms change.
  useTable.setState({ selection: { ...selection, typed: [], ...change } });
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
): Entry[] {
  const count = journalLength(campaign) - since;
  const recent = count > 0 ? (campaign.journal.at(-1)?.entries.slice(-count) ?? []) : [];
  const ours = (units: Named[]): boolean =>
    units.some(({ id }) => attackers.includes(id) || defenders.includes(id));
  // Another battle may have been fought while this one was paused. A round claims what follows it.
  let inside = false;
  return recent.filter((entry) => {
    if (entry.kind === 'round') inside = ours(entry.attacker.units) && ours(entry.defender.units);
    return inside && entry.kind !== 'override';
  });
}

// The panel shows every objection before the GM rolls, so rolling is his override.
function commandFor({
  attackers,
  defenders,
  attack,
  defence,
  column,
  typed,
}: BattleDraft): BattleCommand {
  return {
    do: 'battle',
    attackers,
    defenders,
    attack,
    defence,
    column: column ?? undefined,
    dice: typed,
    override: true,
  };
}

/** Rolls whatever dice have not been typed. */
export function fight(draft: BattleDraft, rounds?: number): void {
  dispatch({ ...commandFor(draft), rounds });
}

/** The next real die that the round needs, or null if it needs none. */
export function nextDie(campaign: Campaign, draft: BattleDraft): DieRequest | null {
  const outcome = execute(campaign, { ...commandFor(draft), rounds: 1, ask: true });
  return outcome.status === 'waiting' ? outcome.request : null;
}

/** Takes real dice for the coming round, which is fought as soon as it has them all. */
export function typeDice(draft: BattleDraft, dice: number[]): boolean {
  const typed = [...draft.typed, ...dice];
  const outcome = dispatch({ ...commandFor({ ...draft, typed }), rounds: 1, ask: true });
  if (outcome.status === 'refused') return false;
  changeBattle({ typed: outcome.status === 'waiting' ? typed : [] });
  useTable.setState({ notice: null });
  return true;
}

/** The last command, if it fought the panel's battle: only that one can be rolled or withdrawn from anew. */
export function lastBattle({ past, selection }: Table): BattleCommand | null {
  const command = past.at(-1)?.command;
  return command?.do === 'battle' && isFoughtIn(selection, command) ? command : null;
}

export function rollAgain(): void {
  const command = lastBattle(useTable.getState());
  if (command)
    amend({ ...command, dice: [], ask: false, withdraw: [], reroll: (command.reroll ?? 0) + 1 });
}

export function chooseWithdrawal({ units, choices }: EntryOf<'withdrew'>): void {
  if (units[0]) useTable.setState({ tool: { name: 'withdraw', unit: units[0].id, choices } });
}

export function withdrawTo(
  pick: NonNullable<BattleCommand['withdraw']>[number],
  allowed: boolean,
): void {
  const command = lastBattle(useTable.getState());
  if (!command) return;
  const others = command.withdraw?.filter(({ unit }) => unit !== pick.unit) ?? [];
  amend({ ...command, withdraw: [...others, pick], override: allowed });
}
