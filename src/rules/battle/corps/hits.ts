import { sortBy } from '../../../util';
import type { Piece, Square } from '../../model/board';
import { isTank } from '../../model/element';
import { moraleOf } from '../../units';
import { rollCheck, addToLog, rollToHit, sumOfTerms } from '../board/checks';
import type { DieTerms } from '../board/checks';
import {
  placedElements,
  hasCover,
  hasRoom,
  isElement,
  piecesAt,
  traitsOf,
  unitOf,
} from '../board/pieces';
import type { PlacedPiece } from '../board/pieces';
import { adjoining, depthOf, groundAt, inSight, squareName, stepsBetween } from '../board/squares';
import { factorOf } from './numbers';
import type { CorpsBattlefield } from './numbers';
import { isWithinSectors } from './sectors';

/** A 10 never saves. */
const BEST_SAVE = 9;

/** Combat proficiency. */
export function cpOf(field: CorpsBattlefield, piece: Piece): number {
  const stated = traitsOf(field, piece).cp ?? unitOf(field, piece).traits.cp;
  return typeof stated === 'number'
    ? stated
    : moraleOf(unitOf(field, piece)) + field.n.cpOverMorale;
}

export function inRange(field: CorpsBattlefield, piece: Piece, from: Square, to: Square): boolean {
  const range = factorOf(field, piece, 'range');
  const near =
    piece.kind === 'missile'
      ? range > 0 && isWithinSectors(field.board, from, to, range)
      : stepsBetween(from, to) <= range;
  return near && (piece.kind === 'artillery' || inSight(field.board, from, to));
}

/**
 * The piece's factor, plus support from each friend that has the target in range and is not itself
 * in this fight.
 */
export function toHit(
  field: CorpsBattlefield,
  piece: Piece,
  target: PlacedPiece,
  inTheFight: Piece[],
): DieTerms {
  const supports = placedElements(field.board, piece.side).filter(
    (other) => !inTheFight.includes(other) && inRange(field, other, other.at, target.at),
  );
  const armoured = isTank(target);
  return [
    [factorOf(field, piece, armoured ? 'hard' : 'soft'), armoured ? 'on armour' : 'on soft'],
    [supports.length * field.n.support, 'support'],
  ];
}

function toSave(field: CorpsBattlefield, piece: Piece, inAssault: boolean): DieTerms {
  return [
    [cpOf(field, piece), 'CP'],
    [inAssault ? 0 : factorOf(field, piece, 'armour'), 'armour'],
  ];
}

export function chanceOfUnsavedHit(
  field: CorpsBattlefield,
  needs: DieTerms,
  target: Piece,
  inAssault: boolean,
): number {
  return (
    (Math.min(10, sumOfTerms(needs)) / 10) *
    (1 - Math.min(BEST_SAVE, sumOfTerms(toSave(field, target, inAssault))) / 10)
  );
}

/** Rolls to hit, and then the target's save. True for a hit that is not saved. */
export function resolveHit(
  field: CorpsBattlefield,
  piece: Piece,
  target: PlacedPiece,
  needs: DieTerms,
  inAssault: boolean,
): boolean {
  const what = `${piece.name} ${inAssault ? 'strikes' : 'fires'} at ${target.name}`;
  if (!rollToHit(field, piece, target, { side: piece.side, what, die: 'D10', needs }).hit)
    return false;
  const save = {
    side: target.side,
    what: `${target.name} tries to save`,
    needs: toSave(field, target, inAssault),
  };
  return !rollCheck(field, {
    ...save,
    die: 'D10',
    atMost: BEST_SAVE,
    outcomes: ['saved', 'not saved'],
  });
}

export function disperse(field: CorpsBattlefield, piece: Piece): void {
  piece.at = null;
  addToLog(field, piece.side, `${piece.name} is dispersed.`);
}

/**
 * An element in cover retires to an adjoining square of the same ground, if friends hold it or it
 * lies to the rear. Any other is dispersed.
 */
export function retireOrDisperse(field: CorpsBattlefield, piece: PlacedPiece): void {
  const { board } = field;
  const depth = (square: Square): number => depthOf(board, piece.side, square);
  const refuges = adjoining(board, piece.at)
    .filter(
      (square) =>
        hasCover(board, piece) &&
        groundAt(board, square) === groundAt(board, piece.at) &&
        hasRoom(field, piece, square),
    )
    .filter((square) => depth(square) < depth(piece.at) || piecesAt(board, square).some(isElement));
  const [refuge] = sortBy(refuges, depth);
  if (!refuge) return disperse(field, piece);
  piece.at = refuge;
  addToLog(field, piece.side, `${piece.name} retires to ${squareName(refuge)}.`);
}
