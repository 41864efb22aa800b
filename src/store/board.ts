import { create } from 'zustand';
import {
  engagementOf,
  fieldOf,
  reservesFor,
  ROLES,
  sidesToAct,
  systemCalled,
  trialDice,
} from '../rules';
import type { Board, BoardRules, Campaign, Engagement, Field, SquareGround } from '../rules';
import { battleEntries, commandFor, draftNow, rollCall } from './battle';
import type { BattleCommand } from './battle';
import { dispatch } from './dispatch';
import { useAppStore } from './table';
import type { BattleDraft } from './table';

/** How the GM is handling the board. The battle itself is in the campaign. */
interface Handling {
  /** The tag of the piece in hand. */
  piece: string | null;
  brush: SquareGround | null;
  playing: boolean;
}

export const useBoard = create<Handling>(() => ({
  piece: null,
  brush: null,
  playing: false,
}));

const PLAY_MS = 700;

export interface Laid {
  rules: BoardRules;
  field: Field;
  engagement: Engagement;
  /** Otherwise it is the last position of a battle whose result is waiting. */
  live: boolean;
}

/** For looking at: its dice are never rolled. */
export function laidOut(campaign: Campaign, draft: BattleDraft): Laid | null {
  const isOver = battleEntries(campaign, draft).some(
    (entry) => entry.kind === 'battle-ended' && entry.result !== 'broken-off',
  );
  const onMap = new Set(campaign.units.flatMap(({ id, at }) => (at ? [id] : [])));
  if (
    isOver ||
    !rollCall(campaign, draft) ||
    ![...draft.attackers, ...draft.defenders].every((id) => onMap.has(id))
  )
    return null;
  const engagement = engagementOf(campaign, draft);
  const board: Board | null | undefined =
    engagement.board ?? engagement.verdicts.findLast((verdict) => verdict.board)?.board;
  const rules = board && systemCalled(board.system)?.board;
  return rules
    ? {
        rules,
        field: fieldOf(campaign, engagement, rules, board, trialDice()),
        engagement,
        live: engagement.board !== null,
      }
    : null;
}

/** Its result waits to be accepted. */
export function orderBattle(draft: BattleDraft, order: Partial<BattleCommand>): boolean {
  return dispatch({ ...commandFor(draft), dice: [], hold: true, ...order }).status === 'done';
}

export function setUpBoard(draft: BattleDraft): void {
  useBoard.setState({ piece: null, brush: null, playing: false });
  orderBattle(draft, { rounds: 0 });
}

export function stepBoard(draft: BattleDraft): boolean {
  useBoard.setState({ piece: null, brush: null });
  return orderBattle(draft, { steps: 1 });
}

export function jumpToResult(draft: BattleDraft): void {
  useBoard.setState({ piece: null, brush: null, playing: false });
  orderBattle(draft, { byHand: [] });
}

function waitsForGm(campaign: Campaign, { field, rules, engagement }: Laid): boolean {
  const reserves = reservesFor(campaign, engagement);
  return (
    ROLES.some((role) => reserves[role].length > 0) ||
    sidesToAct(field, rules).some((role) => field.board.byHand.includes(role))
  );
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** Steps on until the battle ends, the GM has something to decide, or he does anything else. */
export function playBoard(playing: boolean): void {
  clearTimeout(timer);
  const { campaign, selection } = useAppStore.getState();
  const draft = playing && selection.kind === 'battle' && draftNow(campaign, selection);
  const stepped = draft && laidOut(campaign, draft)?.live && stepBoard(draft);
  const after = useAppStore.getState().campaign;
  const laid = stepped && laidOut(after, draft);
  const goesOn = !!laid && laid.live && !waitsForGm(after, laid);
  useBoard.setState({ playing: goesOn });
  if (goesOn)
    timer = setTimeout(
      () => playBoard(useBoard.getState().playing && useAppStore.getState().campaign === after),
      PLAY_MS,
    );
}
