import { minOf } from '../../../util';
import { enemyOf } from '../../model/battle';
import type { Role } from '../../model/battle';
import type { Piece, Square } from '../../model/board';
import { countAlikeAt, placedElements, isElement, piecesAt } from './pieces';
import type { PlacedPiece } from './pieces';
import type { Battlefield, BoardOption, BoardPhase } from './rules';
import { depthOf, groundAt, isCover, sameSquare, squareName, stepsBetween } from './squares';

// The automatic commander, shared by all systems. Each system scores its own attacks; moves are
// scored here.

/**
 * For this many turns the defenders keep to their edge and to cover, and move only once a side is
 * engaged.
 */
const HOLDING_TURNS = 5;
/**
 * The penalty on a square that leaves the defenders' line, or closes with the enemy ahead of the
 * infantry.
 */
const EXPOSURE_PENALTY = 12;
/** A square with this many similar pieces counts as crowded. */
const CROWDED = 3;
/** The worth of an attack that cannot fail. Every move is worth less. */
export const CERTAIN_HIT_WORTH = 100;

/** Whether the piece could attack that enemy from that square. */
export type CanAttack = (from: Square, enemy: PlacedPiece) => boolean;

/** A bonus for each similar piece in the square, which becomes a penalty when it is crowded. */
function crowdingScore(alike: number): number {
  return alike >= CROWDED ? -1.5 : 0.7 * alike;
}

/** Returns a function that scores each square as a place for this piece. Higher is better. */
function squareScorer(
  { board }: Battlefield,
  piece: PlacedPiece,
  reaches: CanAttack,
): (square: Square) => number {
  const enemies = placedElements(board, enemyOf(piece.side));
  const gap = (square: Square): number =>
    Math.min(
      board.ground.length,
      minOf(enemies, ({ at }) => stepsBetween(square, at)),
    );
  // An HQ is overrun when its square is taken, so it wants guards with it and no enemy near.
  if (piece.kind === 'hq') {
    const guards = (square: Square): number =>
      Math.min(CROWDED, piecesAt(board, square).filter(isElement).length);
    const threats = (square: Square): number =>
      enemies.filter(({ at }) => stepsBetween(square, at) <= 2).length;
    return (square) => -threats(square) / (1 + 2 * guards(square));
  }
  if (!isElement(piece)) return (square) => Math.min(2, gap(square));

  const holds = piece.side === 'defender' && board.turn <= HOLDING_TURNS;
  const waits = holds && !board.attacker.engaged && !board.defender.engaged;
  if (waits) return () => 0;
  const enemyHqs = board.pieces.filter(({ kind, side }) => kind === 'hq' && side !== piece.side);
  const keepsPace =
    board.turn === 1 && placedElements(board, piece.side).some(({ rides }) => rides === 'foot');
  return (square) => {
    const cover = isCover(groundAt(board, square)) ? 1 : 0;
    const isExposed = holds
      ? !cover && depthOf(board, piece.side, square) > 0
      : keepsPace && gap(square) < 2;
    const safety =
      cover +
      crowdingScore(countAlikeAt(board, piece, square)) -
      (isExposed ? EXPOSURE_PENALTY : 0);
    if (enemyHqs.some(({ at }) => sameSquare(at, square))) return 10 + safety;
    if (enemies.some((enemy) => reaches(square, enemy)))
      return 6 + safety + 0.5 * Math.min(2, gap(square));
    // The last term breaks ties in favour of a square in the same column as an enemy.
    return (
      safety - 2 * gap(square) - 0.01 * minOf(enemies, ({ at }) => Math.abs(at[0] - square[0]))
    );
  };
}

/** An option to move to each square, worth the gain in score over the piece's present square. */
export function movesTo(
  field: Battlefield,
  piece: PlacedPiece,
  squares: Square[],
  reaches: CanAttack,
  go: (to: Square) => void,
  action: string = 'move',
): BoardOption[] {
  const score = squareScorer(field, piece, reaches);
  const now = score(piece.at);
  // Favours pieces that are already in front, for systems in which not every piece gets an order.
  const priority = 1 + 0.05 * depthOf(field.board, piece.side, piece.at);
  return squares.map((to) => ({
    do: action,
    label: `${action === 'move' ? 'Move' : 'Rush'} to ${squareName(to)}`,
    to,
    worth: (score(to) - now - 0.1) * priority,
    run: () => go(to),
  }));
}

function bestOptionFor(
  field: Battlefield,
  phase: BoardPhase,
  piece: Piece,
  sides: Role[],
): BoardOption | null {
  const options =
    phase
      .options?.(field, piece)
      .filter(({ side = piece.side, worth }) => worth > 0 && sides.includes(side)) ?? [];
  return options.reduce<BoardOption | null>(
    (best, option) => (best && best.worth >= option.worth ? best : option),
    null,
  );
}

/**
 * The automatic commander's orders for these sides, starting with the pieces whose best option is
 * worth most. Run each before taking the next.
 */
export function* automaticOrders(
  field: Battlefield,
  phase: BoardPhase,
  sides: Role[],
): Generator<BoardOption> {
  if (!phase.options || sides.length === 0) return;
  const ranked = field.board.pieces
    .flatMap((piece) => {
      const best = bestOptionFor(field, phase, piece, sides);
      return best ? [{ piece, worth: best.worth }] : [];
    })
    .sort((a, b) => b.worth - a.worth);
  for (const { piece } of ranked) {
    for (
      let option = bestOptionFor(field, phase, piece, sides);
      option;
      option = bestOptionFor(field, phase, piece, sides)
    )
      yield option;
  }
}
