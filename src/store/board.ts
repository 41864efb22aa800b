import { create } from 'zustand';
import { boardPositionOf, waitsForGm } from '../rules';
import type { BoardPosition, SquareGround } from '../rules';
import { commandFor, draftNow } from './battle';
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

export type Laid = BoardPosition;
export const laidOut = boardPositionOf;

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
