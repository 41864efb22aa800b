import type { Piece } from '../../model/board';
import { rollCheck, addToLog, rollToHit } from '../board/checks';
import type { DieCheck } from '../board/checks';
import { addMark, hasRoom, markOf, putAt, setMarks, isPlacedPiece } from '../board/pieces';
import type { PlacedPiece } from '../board/pieces';
import { squareName, stepsBetween } from '../board/squares';
import { armOf, canFire, cvTerms, hasWagon } from './arms';
import type { CohesionBattlefield } from './numbers';
import { loseCv } from './cv';

/** An element that rolls this when it fires is low on ammunition. */
const LOW_AMMUNITION = 10;

function cohesionCheck(
  field: CohesionBattlefield,
  piece: Piece,
  what: string,
  outcomes: DieCheck['outcomes'],
  penalty: number = 0,
): boolean {
  return rollCheck(field, {
    side: piece.side,
    what: `${piece.name} ${what}`,
    die: 'D10',
    needs: cvTerms(field, piece),
    penalty,
    outcomes,
  });
}

export function cohesionOf({ n }: CohesionBattlefield, piece: Piece): number {
  return Math.round(100 - (100 * markOf(piece, 'steps')) / Math.max(1, n.steps));
}

/** The target passes a cohesion check or loses a step. A wagon or a limber has only one step. */
function shake(field: CohesionBattlefield, target: Piece): void {
  if (cohesionCheck(field, target, 'checks its cohesion', ['it holds', 'it is shaken'])) return;
  addMark(target, 'steps');
  if (armOf(target) !== 'train' && cohesionOf(field, target) > 0)
    return addToLog(
      field,
      target.side,
      `${target.name} is down to ${cohesionOf(field, target)}% cohesion.`,
    );
  putAt(field.board, target, null);
  addToLog(
    field,
    target.side,
    `${target.name} ${armOf(target) === 'train' ? 'is lost' : 'has lost all cohesion, and leaves the board'}.`,
  );
}

export function hitTerms(
  field: CohesionBattlefield,
  piece: PlacedPiece,
  target: PlacedPiece,
  isFire: boolean,
): Required<Pick<DieCheck, 'needs' | 'penalty'>> {
  const { n } = field;
  const isCanister =
    isFire && armOf(piece) === 'battery' && 4 * stepsBetween(piece.at, target.at) <= n.gunRange;
  return {
    needs: [...cvTerms(field, piece), [isCanister ? n.canister : 0, 'canister']],
    penalty: markOf(piece, 'skirmishing') + markOf(target, 'skirmishing') > 0 ? n.skirmishers : 0,
  };
}

export function fire(field: CohesionBattlefield, piece: PlacedPiece, target: PlacedPiece): void {
  const what = `${piece.name} fires at ${target.name}`;
  const { hit, rolled } = rollToHit(field, piece, target, {
    side: piece.side,
    what,
    die: 'D10',
    ...hitTerms(field, piece, target, true),
  });
  if (hit) shake(field, target);
  if (rolled !== LOW_AMMUNITION) return;
  const supplied = hasWagon(field, piece);
  // The marker counts down at the end of each of its side's turns. An activated piece is in such a
  // turn now, so it gets one more.
  if (!supplied) setMarks(piece, { silenced: 1 + markOf(piece, 'activated') });
  addToLog(
    field,
    piece.side,
    `${piece.name} is low on ammunition, ${supplied ? 'but has its brigade’s wagon' : 'and is silenced for a turn'}.`,
  );
}

function driveIn(field: CohesionBattlefield, piece: Piece): void {
  if (markOf(piece, 'skirmishing') === 0) return;
  setMarks(piece, { skirmishing: 0 });
  loseCv(field, piece, field.n.drivenIn, 'has its skirmishers driven in');
}

/** Skirmishers fall back without a shot, and infantry tries to form square. */
function faceCavalry(field: CohesionBattlefield, target: Piece): void {
  driveIn(field, target);
  if (armOf(target) !== 'infantry' || markOf(target, 'square') > 0) return;
  if (cohesionCheck(field, target, 'tries to form square', ['it does', 'too late'], field.n.square))
    setMarks(target, { square: 1 });
  else loseCv(field, target, field.n.caughtInLine, 'is caught in line');
}

/**
 * Skirmishers that are charged by infantry stand and fire, and are driven in only if the charge
 * hits.
 */
export function charge(field: CohesionBattlefield, piece: PlacedPiece, target: PlacedPiece): void {
  const square = target.at;
  setMarks(piece, { square: 0 });
  if (armOf(piece) === 'cavalry') faceCavalry(field, target);
  else if (markOf(target, 'skirmishing') > 0 && markOf(target, 'silenced') === 0 && canFire(target))
    fire(field, target, piece);
  if (!isPlacedPiece(piece)) return;
  const what = `${piece.name} charges ${target.name}`;
  if (
    !rollToHit(field, piece, target, {
      side: piece.side,
      what,
      die: 'D10',
      ...hitTerms(field, piece, target, false),
    }).hit
  )
    return;
  driveIn(field, target);
  shake(field, target);
  if (!hasRoom(field, piece, square)) return;
  piece.at = square;
  addToLog(field, piece.side, `${piece.name} takes ${squareName(square)}.`);
}

/** An activated element checks to regain a step. Each return to full cohesion costs it CV. */
export function rally(field: CohesionBattlefield, piece: Piece): void {
  if (!isPlacedPiece(piece) || markOf(piece, 'activated') === 0 || markOf(piece, 'steps') === 0)
    return;
  if (
    !cohesionCheck(field, piece, 'checks to regain cohesion', ['it regains a step', 'it does not'])
  )
    return;
  addMark(piece, 'steps', -1);
  if (markOf(piece, 'steps') === 0)
    loseCv(field, piece, field.n.fatigue, 'is back at full cohesion, but tired');
}
