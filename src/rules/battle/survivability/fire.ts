import { sortBy, sum } from '../../../util';
import { enemyOf } from '../../model/battle';
import type { Piece, Square } from '../../model/board';
import { isTank } from '../../model/element';
import { rollCheck, addToLog, rollToHit, termsText, sumOfTerms } from '../board/checks';
import type { DieTerms } from '../board/checks';
import { CERTAIN_HIT_WORTH } from '../board/commander';
import {
  addMark,
  placedElements,
  hasCover,
  hasRoom,
  markOf,
  setMarks,
  isPlacedPiece,
} from '../board/pieces';
import type { PlacedPiece } from '../board/pieces';
import type { BoardOption } from '../board/rules';
import { adjoining, depthOf, inSight, squareName, stepsBetween } from '../board/squares';
import { personalityTerm } from './cards';
import type { SurvivabilityBattlefield } from './numbers';
import { boxesOf, crossOff, isDestroyed, sfOf } from './boxes';

const HEAVY = ['medium-tank', 'heavy-tank'];
const LIGHT = ['infantry', 'cavalry', 'recon', 'light-tank'];

export function weightOf({ kind }: Piece): 'heavy' | 'light' | null {
  return HEAVY.includes(kind) ? 'heavy' : LIGHT.includes(kind) ? 'light' : null;
}

export function rangeOf({ n }: SurvivabilityBattlefield, piece: Piece): number {
  if (piece.kind === 'artillery') return n.artilleryRange;
  return isTank(piece) || piece.kind === 'anti-tank' || piece.kind === 'missile'
    ? n.gunRange
    : n.range;
}

export function inRange(
  field: SurvivabilityBattlefield,
  piece: Piece,
  from: Square,
  to: Square,
): boolean {
  return (
    stepsBetween(from, to) <= rangeOf(field, piece) &&
    (piece.kind === 'artillery' || inSight(field.board, from, to))
  );
}

/** Fire is simultaneous, so it uses the SF that the firer had when the phase began. */
function toHit(
  field: SurvivabilityBattlefield,
  piece: Piece,
  target: PlacedPiece,
  inAssault: boolean,
): DieTerms {
  const [ours, theirs] = [weightOf(piece), weightOf(target)];
  return [
    [markOf(piece, 'sf'), 'SF'],
    inAssault
      ? [field.n.assault, 'assault']
      : [hasCover(field.board, target) ? -field.n.cover : 0, 'cover'],
    [
      ours && theirs && ours !== theirs ? (ours === 'heavy' ? field.n.weight : -field.n.weight) : 0,
      `${ours} on ${theirs}`,
    ],
    personalityTerm(field, piece, 'hit'),
  ];
}

/** A hit crosses a box and adds a puff. */
function shoot(
  field: SurvivabilityBattlefield,
  by: Piece | null,
  target: PlacedPiece,
  what: string,
  needs: DieTerms,
): void {
  if (!rollToHit(field, by, target, { side: enemyOf(target.side), what, die: 'D100', needs }).hit)
    return;
  crossOff(field, target, 1);
  addMark(target, 'puffs');
  setMarks(target, { hit: 1 });
}

/**
 * Tests morale, and returns whether it passed. A pass clears the puffs. A failure adds one, and
 * crosses more boxes.
 */
function testMorale(field: SurvivabilityBattlefield, piece: Piece): boolean {
  const { n } = field;
  const needs: DieTerms = [
    [sfOf(field, piece), 'SF'],
    [-n.puff * markOf(piece, 'puffs'), 'for puffs'],
    personalityTerm(field, piece, 'morale'),
  ];
  const passed =
    isDestroyed(field, piece) ||
    rollCheck(field, {
      side: piece.side,
      what: `${piece.name} tests its morale`,
      die: 'D100',
      needs,
      outcomes: ['passed', `failed, for a puff and ${n.failure} more boxes`],
    });
  setMarks(piece, { hit: 0, puffs: passed ? 0 : markOf(piece, 'puffs') + 1 });
  if (!passed) crossOff(field, piece, n.failure);
  if (isDestroyed(field, piece)) {
    piece.at = null;
    addToLog(field, piece.side, `${piece.name} has no boxes left.`);
  }
  return passed;
}

/**
 * Tests each piece that was hit. This comes after all the phase's shots, so one test can count
 * several puffs.
 */
export function testMoraleOfHitPieces(field: SurvivabilityBattlefield): void {
  for (const piece of field.board.pieces) if (markOf(piece, 'hit') > 0) testMorale(field, piece);
}

/**
 * Scores a shot. An element tests once however often it is hit, so the automatic commander spreads
 * his fire.
 */
function worthOf(field: SurvivabilityBattlefield, needs: DieTerms, target: Piece): number {
  const left = boxesOf(field) - markOf(target, 'boxes');
  return left > 0
    ? (CERTAIN_HIT_WORTH * sumOfTerms(needs)) / 100 -
        12 * markOf(target, 'hit') +
        2 * markOf(target, 'puffs') +
        20
    : 0;
}

export function fireOptions(field: SurvivabilityBattlefield, piece: PlacedPiece): BoardOption[] {
  return placedElements(field.board, enemyOf(piece.side))
    .filter(({ at }) => inRange(field, piece, piece.at, at))
    .map((target) => {
      const needs = toHit(field, piece, target, false);
      const run = (): void => {
        setMarks(piece, { acted: 1 });
        shoot(field, piece, target, `${piece.name} fires at ${target.name}`, needs);
      };
      return {
        do: 'fire',
        label: `Fire at ${target.name}: ${termsText(needs)}`,
        target,
        worth: worthOf(field, needs, target),
        run,
      };
    });
}

/**
 * An air or artillery strike: one shot that ignores cover, at a target chosen by the side that drew
 * it.
 */
export function strikeOptions(
  field: SurvivabilityBattlefield,
  target: PlacedPiece,
  deck: string,
): BoardOption[] {
  const side = enemyOf(target.side);
  if (field.board[side].ownPoints === 0) return [];
  const needs: DieTerms = [[field.n.strike, 'for a strike']];
  const run = (): void => {
    field.board[side].ownPoints = 0;
    shoot(field, null, target, `The ${side}s’ ${deck} strikes ${target.name}`, needs);
  };
  return [
    {
      do: 'strike',
      label: `Strike it with the ${side}s’ ${deck}`,
      side,
      worth: worthOf(field, needs, target) + Number(hasCover(field.board, target)),
      run,
    },
  ];
}

function giveGround(field: SurvivabilityBattlefield, piece: PlacedPiece, from: Square): void {
  const { board } = field;
  const ways = adjoining(board, piece.at).filter(
    (square) => stepsBetween(square, from) > 1 && hasRoom(field, piece, square),
  );
  const [back] = sortBy(ways, (square) => depthOf(board, piece.side, square));
  if (back) piece.at = back;
  addToLog(
    field,
    piece.side,
    `${piece.name} ${back ? `gives ground, to ${squareName(back)}` : 'has nowhere to give ground'}.`,
  );
}

/**
 * Each element shoots once. One that is hit tests its morale at once, and gives ground if it fails.
 */
function closeAssault(
  field: SurvivabilityBattlefield,
  piece: PlacedPiece,
  target: PlacedPiece,
): void {
  const pairs = [
    { one: piece, other: target, facing: target.at },
    { one: target, other: piece, facing: piece.at },
  ];
  setMarks(piece, { acted: 1 });
  for (const { one } of pairs) setMarks(one, { sf: sfOf(field, one) });
  for (const { one, other } of pairs)
    shoot(
      field,
      one,
      other,
      `${one.name} ${one === piece ? 'assaults' : 'fights back at'} ${other.name}`,
      toHit(field, one, other, true),
    );
  for (const { one, facing } of pairs)
    if (markOf(one, 'hit') > 0 && !testMorale(field, one) && isPlacedPiece(one))
      giveGround(field, one, facing);
}

export function assaultOptions(field: SurvivabilityBattlefield, piece: PlacedPiece): BoardOption[] {
  const { board } = field;
  const enemies = placedElements(board, enemyOf(piece.side));
  // Both sides shoot, so an assault pays only for the side with more boxes to spare.
  const spare = (pieces: Piece[]): number =>
    sum(pieces, (each) => boxesOf(field) - markOf(each, 'boxes'));
  const edge = spare(placedElements(board, piece.side)) / spare(enemies);
  return enemies
    .filter(({ at }) => stepsBetween(piece.at, at) === 1)
    .map((target) => {
      const needs = toHit(field, piece, target, true);
      const worth = edge * sumOfTerms(needs) - 1.2 * sumOfTerms(toHit(field, target, piece, true));
      return {
        do: 'assault',
        label: `Assault ${target.name}: ${termsText(needs)}`,
        target,
        worth,
        run: () => closeAssault(field, piece, target),
      };
    });
}
