import {
  hasBoardPosition,
  inListOrder,
  isUnderWay,
  newSetup,
  pausedBattleOf,
  resumedSetup,
} from '../../rules';
import type { BattleSetup, JournalRef, PlacedUnit } from '../../rules';
import { listOf } from '../../text';
import { select } from '../interaction/select';
import type { BattleDraft } from '../interaction/selection';
import { notify } from '../notices';
import { useAppStore } from '../state';
import type { AppState } from '../state';
import { diceStillValid } from './battle-command';

function show(setup: BattleSetup): void {
  select({ kind: 'battle', typed: [], ...inListOrder(useAppStore.getState().campaign, setup) });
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

/** Changes who fights, or on what terms. Typed dice stay, unless they are no longer asked for. */
export function changeBattle(change: Partial<BattleSetup>): void {
  const { campaign, selection } = useAppStore.getState();
  if (selection.kind !== 'battle') return;
  const changed = inListOrder(campaign, { ...selection, ...change });
  const typed = diceStillValid(campaign, selection, changed);
  useAppStore.setState({ selection: { ...changed, typed } });
  const dropped = selection.typed.slice(typed.length).map(String);
  if (dropped.length > 0)
    notify({
      tone: 'refusal',
      title: 'The round now needs other dice',
      lines: [`Set aside from those that you typed: ${listOf(dropped)}.`],
    });
}
