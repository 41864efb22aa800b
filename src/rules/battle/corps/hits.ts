import { rankBy } from '../../../util';
import type { Piece, Square } from '../../model/board';
import { isTank } from '../../model/element';
import { moraleOf } from '../../units';
import { check, note, strike, total } from '../board/checks';
import type { Terms } from '../board/checks';
import {
  fighters,
  hasCover,
  hasRoom,
  isElement,
  piecesAt,
  traitsOf,
  unitOf,
} from '../board/pieces';
import type { Standing } from '../board/pieces';
import { adjoining, depthOf, groundAt, inSight, squareName, stepsBetween } from '../board/squares';
import { factorOf } from './numbers';
import type { CorpsField } from './numbers';
import { isWithinSectors } from './sectors';

/** A 10 never saves. */
const BEST_SAVE = 9;

/** Combat proficiency. */
export function cpOf(field: CorpsField, piece: Piece): number {
  const stated = traitsOf(field, piece).cp ?? unitOf(field, piece).traits.cp;
  return typeof stated === 'number'
    ? stated
    : moraleOf(unitOf(field, piece)) + field.n.cpOverMorale;
}

export function inRange(field: CorpsField, piece: Piece, from: Square, to: Square): boolean {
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
  field: CorpsField,
  piece: Piece,
  target: Standing,
  inTheFight: Piece[],
): Terms {
  const supports = fighters(field.board, piece.side).filter(
    (other) => !inTheFight.includes(other) && inRange(field, other, other.at, target.at),
  );
  const armoured = isTank(target);
  return [
    [factorOf(field, piece, armoured ? 'hard' : 'soft'), armoured ? 'on armour' : 'on soft'],
    [supports.length * field.n.support, 'support'],
  ];
}

function toSave(field: CorpsField, piece: Piece, inAssault: boolean): Terms {
  return [
    [cpOf(field, piece), 'CP'],
    [inAssault ? 0 : factorOf(field, piece, 'armour'), 'armour'],
  ];
}

export function chanceToTell(
  field: CorpsField,
  needs: Terms,
  target: Piece,
  inAssault: boolean,
): number {
  return (
    (Math.min(10, total(needs)) / 10) *
    (1 - Math.min(BEST_SAVE, total(toSave(field, target, inAssault))) / 10)
  );
}

/** Rolls to hit, and then the target's save. True for a hit that is not saved. */
export function tells(
  field: CorpsField,
  piece: Piece,
  target: Standing,
  needs: Terms,
  inAssault: boolean,
): boolean {
  const what = `${piece.name} ${inAssault ? 'strikes' : 'fires'} at ${target.name}`;
  if (!strike(field, piece, target, { side: piece.side, what, die: 'D10', needs }).hit)
    return false;
  const save = {
    side: target.side,
    what: `${target.name} tries to save`,
    needs: toSave(field, target, inAssault),
  };
  return !check(field, {
    ...save,
    die: 'D10',
    atMost: BEST_SAVE,
    outcomes: ['saved', 'not saved'],
  });
}

export function disperse(field: CorpsField, piece: Piece): void {
  piece.at = null;
  note(field, piece.side, `${piece.name} is dispersed.`);
}

/**
 * An element in cover retires to an adjoining square of the same ground, if friends hold it or it
 * lies to the rear. Any other is dispersed.
 */
export function retireOrDisperse(field: CorpsField, piece: Standing): void {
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
  const [refuge] = rankBy(refuges, depth);
  if (!refuge) return disperse(field, piece);
  piece.at = refuge;
  note(field, piece.side, `${piece.name} retires to ${squareName(refuge)}.`);
}
