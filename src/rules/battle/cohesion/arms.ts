import type { Piece, Square } from '../../model/board';
import { isTank } from '../../model/element';
import type { DieTerms } from '../board/checks';
import { isElement, markOf, piecesAt, sameUnit, isPlacedPiece, traitsOf } from '../board/pieces';
import { squaresBetween, inSight, stepsBetween } from '../board/squares';
import type { CohesionBattlefield } from './numbers';

/** What an element fights as. AFVs count as cavalry, and any heavy weapon as a battery. */
export function armOf(piece: Piece): 'infantry' | 'cavalry' | 'battery' | 'train' {
  if (!isElement(piece)) return 'train';
  if (piece.kind === 'infantry' || markOf(piece, 'dismounted') > 0) return 'infantry';
  return isTank(piece) || piece.kind === 'cavalry' || piece.kind === 'recon'
    ? 'cavalry'
    : 'battery';
}

/** Horsemen have to dismount to fire. */
export function canFire(piece: Piece): boolean {
  return isElement(piece) && !(piece.kind === 'cavalry' && armOf(piece) === 'cavalry');
}

export function cvTerms({ n }: CohesionBattlefield, piece: Piece): DieTerms {
  return [
    [markOf(piece, 'cv'), 'CV'],
    [-n.horseHolders * markOf(piece, 'dismounted'), 'for horse holders'],
  ];
}

/**
 * Whether the piece could fire from one square at another. Only howitzers fire over cover and
 * friends.
 */
export function inRange(
  field: CohesionBattlefield,
  piece: Piece,
  from: Square,
  to: Square,
): boolean {
  const { board, n } = field;
  if (stepsBetween(from, to) > (armOf(piece) === 'battery' ? n.gunRange : n.range)) return false;
  if (stepsBetween(from, to) <= 1) return true;
  const masked = (square: Square): boolean =>
    piecesAt(board, square).some(
      (other) => other.side === piece.side && other !== piece && isElement(other),
    );
  return (
    traitsOf(field, piece).howitzer === true ||
    (inSight(board, from, to) && !squaresBetween(from, to).some(masked))
  );
}

export function hasWagon({ board }: CohesionBattlefield, piece: Piece): boolean {
  return board.pieces.some(
    (each) => each.kind === 'wagon' && isPlacedPiece(each) && sameUnit(each, piece),
  );
}
