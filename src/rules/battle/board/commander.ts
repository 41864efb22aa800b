import { least } from '../../../util';
import { enemyOf } from '../../model/battle';
import type { Role } from '../../model/battle';
import type { Piece, Square } from '../../model/board';
import { fellowsAt, fighters, isElement, piecesAt } from './pieces';
import type { Standing } from './pieces';
import type { Field, Option, Phase } from './rules';
import { depthOf, groundAt, isCover, sameSquare, squareName, stepsBetween } from './squares';

// One commander for every system. A system says what an attack is worth; where to stand is decided here.

/** For so many turns the defenders keep to their edge and to cover, and stir only once they are attacked. */
const PATIENCE = 5;
/** What it counts against a square to leave that line, or to run into the enemy ahead of the foot. */
const RASH = 12;
const ROOMY = 3;
/** An attack that is sure to tell is worth this much; the best move is worth less. */
export const SURE_THING = 100;

/** Whether the piece could attack that enemy from that square. */
export type Reaches = (from: Square, enemy: Standing) => boolean;

/** Nobody likes to stand alone, and a crowd only gets in its own way. */
function company(fellows: number): number {
  return fellows >= ROOMY ? -1.5 : 0.7 * fellows;
}

/** How much the piece would like to stand in each square. */
function likingOf({ board }: Field, piece: Standing, reaches: Reaches): (square: Square) => number {
  const enemies = fighters(board, enemyOf(piece.side));
  const gap = (square: Square): number =>
    Math.min(
      board.ground.length,
      least(enemies, ({ at }) => stepsBetween(square, at)),
    );
  // An HQ falls with the square that it is in, and at once if it is alone there.
  if (piece.kind === 'hq') {
    const guards = (square: Square): number =>
      Math.min(ROOMY, piecesAt(board, square).filter(isElement).length);
    const threats = (square: Square): number =>
      enemies.filter(({ at }) => stepsBetween(square, at) <= 2).length;
    return (square) => -threats(square) / (1 + 2 * guards(square));
  }
  if (!isElement(piece)) return (square) => Math.min(2, gap(square));

  const holds = piece.side === 'defender' && board.turn <= PATIENCE;
  const waits = holds && !board.attacker.engaged && !board.defender.engaged;
  if (waits) return () => 0;
  const prey = board.pieces.filter(({ kind, side }) => kind === 'hq' && side !== piece.side);
  const keepsPace =
    board.turn === 1 && fighters(board, piece.side).some(({ rides }) => rides === 'foot');
  return (square) => {
    const cover = isCover(groundAt(board, square)) ? 1 : 0;
    const isRash = holds
      ? !cover && depthOf(board, piece.side, square) > 0
      : keepsPace && gap(square) < 2;
    const comfort = cover + company(fellowsAt(board, piece, square)) - (isRash ? RASH : 0);
    if (prey.some(({ at }) => sameSquare(at, square))) return 10 + comfort;
    if (enemies.some((enemy) => reaches(square, enemy)))
      return 6 + comfort + 0.5 * Math.min(2, gap(square));
    // Of two squares as near, the one in line with the enemy.
    return (
      comfort - 2 * gap(square) - 0.01 * least(enemies, ({ at }) => Math.abs(at[0] - square[0]))
    );
  };
}

/** A move to each of these squares, worth as much as it betters the piece's place. */
export function movesTo(
  field: Field,
  piece: Standing,
  squares: Square[],
  reaches: Reaches,
  go: (to: Square) => void,
  deed: string = 'move',
): Option[] {
  const liking = likingOf(field, piece, reaches);
  const now = liking(piece.at);
  // Where orders are few, they go to those who are in front already.
  const keenness = 1 + 0.05 * depthOf(field.board, piece.side, piece.at);
  return squares.map((to) => ({
    do: deed,
    label: `${deed === 'move' ? 'Move' : 'Rush'} to ${squareName(to)}`,
    to,
    worth: (liking(to) - now - 0.1) * keenness,
    run: () => go(to),
  }));
}

function bestFor(field: Field, phase: Phase, piece: Piece, sides: Role[]): Option | null {
  const options =
    phase
      .options?.(field, piece)
      .filter(({ side = piece.side, worth }) => worth > 0 && sides.includes(side)) ?? [];
  return options.reduce<Option | null>(
    (best, option) => (best && best.worth >= option.worth ? best : option),
    null,
  );
}

/** The orders that he gives for these sides, one by one: first to the pieces that can do most. */
export function* ordersOf(field: Field, phase: Phase, sides: Role[]): Generator<Option> {
  if (!phase.options || sides.length === 0) return;
  const ranked = field.board.pieces
    .flatMap((piece) => {
      const best = bestFor(field, phase, piece, sides);
      return best ? [{ piece, worth: best.worth }] : [];
    })
    .sort((a, b) => b.worth - a.worth);
  for (const { piece } of ranked) {
    for (
      let option = bestFor(field, phase, piece, sides);
      option;
      option = bestFor(field, phase, piece, sides)
    )
      yield option;
  }
}
