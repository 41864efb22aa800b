import { sortBy, sum } from '../../../util';
import type { Role } from '../../model/battle';
import type { Board, Piece, Square, TrainKind } from '../../model/board';
import type { Traits } from '../../model/element';
import type { Unit } from '../../model/unit';
import type { Battlefield } from './rules';
import {
  allSquares,
  groundAt,
  squareIndex,
  isCover,
  sameSquare,
  squaresWithin,
  stepsBetween,
} from './squares';

/** A piece that is on the board. */
export type PlacedPiece = Piece & { at: Square };

/** Whether the piece fights. HQs, wagons and limbers do not. */
export function isElement({ kind }: Piece): boolean {
  return kind !== 'hq' && kind !== 'wagon' && kind !== 'limber';
}

export function isPlacedPiece(piece: Piece): piece is PlacedPiece {
  return piece.at !== null;
}

/** All of a side's elements, including those that have left the board. */
export function allElements({ pieces }: Board, side: Role): Piece[] {
  return pieces.filter((piece) => piece.side === side && isElement(piece));
}

/** A side's elements that are still on the board. */
export function placedElements(board: Board, side: Role): PlacedPiece[] {
  return allElements(board, side).filter(isPlacedPiece);
}

export function piecesAt({ pieces }: Board, square: Square): PlacedPiece[] {
  return pieces.filter((piece): piece is PlacedPiece => sameSquare(piece.at, square));
}

/** The value of one of the system's markers on a piece, or 0. */
export function markOf({ marks }: Piece, name: string): number {
  return marks[name] ?? 0;
}

export function setMarks(piece: Piece, marks: Record<string, number>): void {
  for (const [name, value] of Object.entries(marks)) {
    if (value === 0) Reflect.deleteProperty(piece.marks, name);
    else piece.marks[name] = value;
  }
}

export function addMark(piece: Piece, name: string, more: number = 1): void {
  setMarks(piece, { [name]: markOf(piece, name) + more });
}

export function unitOf({ units }: Pick<Battlefield, 'units'>, { side, unit }: Piece): Unit {
  return units[side][unit] as Unit;
}

/** The element's own traits if its unit lists its elements, and otherwise the unit's. */
export function traitsOf(field: Pick<Battlefield, 'units'>, piece: Piece): Traits {
  const unit = unitOf(field, piece);
  return ((piece.element !== null && unit.elements[piece.element]) || unit).traits;
}

export function sameUnit(a: Piece, b: Piece): boolean {
  return a.side === b.side && a.unit === b.unit;
}

/** Makes an HQ, a wagon or a limber that belongs to this element or to its unit. */
export function newTrainPiece(piece: Piece, kind: TrainKind, tag: string): Piece {
  return { ...piece, kind, tag, name: `${tag} ${kind === 'hq' ? 'HQ' : kind}`, men: 0, marks: {} };
}

export function limberTag(guns: string): string {
  return `${guns}L`;
}

export function limberOf({ pieces }: Board, guns: Piece): Piece | undefined {
  return pieces.find(({ kind, tag, at }) => kind === 'limber' && at && tag === limberTag(guns.tag));
}

/** Moves a piece and its limber, if it has one. Null takes them off the board. */
export function putAt(board: Board, piece: Piece, to: Square | null): void {
  for (const each of [piece, limberOf(board, piece)]) if (each) each.at = to;
}

export function unitLetter({ tag }: Piece): string {
  return /^[A-Z]*/.exec(tag)?.[0] ?? '';
}

/** A side that was caught undeployed gets no cover. */
export function hasCover(board: Board, { at, side }: PlacedPiece): boolean {
  return isCover(groundAt(board, at)) && !board[side].undeployed;
}

/** Whether the piece keeps that side out of its square. Every enemy piece does, except an HQ. */
function blocks(piece: Piece, side: Role): piece is PlacedPiece {
  return isPlacedPiece(piece) && piece.side !== side && piece.kind !== 'hq';
}

function isClosedTo(board: Board, side: Role, square: Square): boolean {
  return board.pieces.some((piece) => blocks(piece, side) && sameSquare(piece.at, square));
}

function otherElementsAt(board: Board, piece: Piece, square: Square): number {
  return piecesAt(board, square).filter((other) => other !== piece && isElement(other)).length;
}

/**
 * Counts the other elements of the piece's class in a square. The classes are infantry, and all
 * other arms.
 */
export function countAlikeAt(board: Board, piece: Piece, square: Square): number {
  const isAlike = (other: Piece): boolean =>
    isElement(other) && (other.kind === 'infantry') === (piece.kind === 'infantry');
  return sum(board.pieces, (other) =>
    Number(other !== piece && sameSquare(other.at, square) && isAlike(other)),
  );
}

export function hasRoom({ board, n }: Battlefield, piece: Piece, square: Square): boolean {
  return (
    !isClosedTo(board, piece.side, square) &&
    (!isElement(piece) || otherElementsAt(board, piece, square) < Math.max(1, n.stack))
  );
}

export function nearestRoom(field: Battlefield, piece: Piece, near: Square): Square | undefined {
  return sortBy(allSquares(field.board), (square) => stepsBetween(near, square)).find((square) =>
    hasRoom(field, piece, square),
  );
}

/**
 * The squares where the piece can end a move. It may pass through friends, but not through the
 * enemy.
 */
export function reachableSquares(
  field: Battlefield,
  piece: PlacedPiece,
  budget: number,
  cost?: (from: Square, to: Square) => number,
): Square[] {
  const { board } = field;
  const closed = new Set(
    board.pieces
      .filter((other) => blocks(other, piece.side))
      .map(({ at }) => squareIndex(board, at)),
  );
  const reached = squaresWithin(
    board,
    piece.at,
    budget,
    (from, to) => (closed.has(squareIndex(board, to)) ? Infinity : (cost?.(from, to) ?? 1)),
    cost ? 0 : 1,
  );
  return [...reached.values()]
    .slice(1)
    .map(({ square }) => square)
    .filter((square) => hasRoom(field, piece, square));
}
