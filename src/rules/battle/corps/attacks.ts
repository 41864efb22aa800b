import { sortBy } from '../../../util';
import { enemyOf } from '../../model/battle';
import type { Piece, Square } from '../../model/board';
import { isTank } from '../../model/element';
import { addToLog, termsText } from '../board/checks';
import { CERTAIN_HIT_WORTH } from '../board/commander';
import {
  allElements,
  placedElements,
  hasRoom,
  isElement,
  markOf,
  piecesAt,
  setMarks,
} from '../board/pieces';
import type { PlacedPiece } from '../board/pieces';
import type { BoardOption } from '../board/rules';
import { adjoining, squareIndex, squareName, stepsBetween } from '../board/squares';
import { chanceOfUnsavedHit, disperse, inRange, retireOrDisperse, resolveHit, toHit } from './hits';
import { enterSquare } from './moves';
import { factorOf } from './numbers';
import type { CorpsBattlefield } from './numbers';

/** A limit on an assault, which could go on for ever if the GM set the factors to 0. */
const MOST_EXCHANGES = 200;
/**
 * The automatic commander assaults a square if his side has at least this share of the expected
 * hits.
 */
const GOOD_ODDS = 0.65;

function hasAttacked(piece: Piece): boolean {
  return markOf(piece, 'attacked') > 0;
}

/**
 * Only `n.fighting` elements may attack from a square in a turn. The `attacked` marker holds that
 * square's index + 1, since the winners of an assault leave it.
 */
function mayAttack(
  { board, n }: CorpsBattlefield,
  piece: PlacedPiece,
  others: PlacedPiece[] = [],
): boolean {
  const from = squareIndex(board, piece.at) + 1;
  const fought = board.pieces.filter(
    (each) => each.side === piece.side && markOf(each, 'attacked') === from,
  );
  return (
    !hasAttacked(piece) &&
    fought.length + others.filter(({ at }) => squareIndex(board, at) + 1 === from).length <
      n.fighting
  );
}

function markAttacked({ board }: CorpsBattlefield, piece: PlacedPiece): void {
  setMarks(piece, { attacked: squareIndex(board, piece.at) + 1 });
}

function fire(field: CorpsBattlefield, piece: PlacedPiece, target: PlacedPiece): void {
  markAttacked(field, piece);
  if (resolveHit(field, piece, target, toHit(field, piece, target, [piece]), false))
    retireOrDisperse(field, target);
}

function bestAgainst(
  field: CorpsBattlefield,
  pieces: PlacedPiece[],
  enemy: PlacedPiece,
): PlacedPiece[] {
  return sortBy(pieces, (piece) => -factorOf(field, piece, isTank(enemy) ? 'hard' : 'soft'));
}

/**
 * The two sides of an assault. The leader is joined by the best elements beside the square; the
 * defenders are those best against the leader.
 */
function sidesOfAssault(
  field: CorpsBattlefield,
  leader: PlacedPiece,
  square: Square,
): [PlacedPiece[], PlacedPiece[]] {
  const defenders = bestAgainst(
    field,
    piecesAt(field.board, square).filter(isElement),
    leader,
  ).slice(0, Math.max(1, field.n.fighting));
  const near = placedElements(field.board, leader.side).filter(
    (piece) =>
      piece !== leader &&
      stepsBetween(piece.at, square) === 1 &&
      factorOf(field, piece, 'range') <= 0,
  );
  const attackers = [leader];
  for (const piece of defenders[0] ? bestAgainst(field, near, defenders[0]) : [])
    if (attackers.length < field.n.fighting && mayAttack(field, piece, attackers))
      attackers.push(piece);
  return [attackers, defenders];
}

/**
 * The first element of each side strikes at the same time, until one side has none left. The next
 * takes a fallen one's place.
 */
function assault(field: CorpsBattlefield, leader: PlacedPiece, square: Square): void {
  const [attackers, defenders] = sidesOfAssault(field, leader, square);
  const all = [...attackers, ...defenders];
  for (const piece of attackers) markAttacked(field, piece);
  addToLog(
    field,
    leader.side,
    `Assault on ${squareName(square)}: ${attackers.map(({ tag }) => tag).join(', ')} against ${defenders.map(({ tag }) => tag).join(', ')}.`,
  );

  for (let exchange = 0; exchange < MOST_EXCHANGES; exchange++) {
    const [ours, theirs] = [attackers[0], defenders[0]];
    if (!ours || !theirs) break;
    const theyFall = resolveHit(field, ours, theirs, toHit(field, ours, theirs, all), true);
    const weFall = resolveHit(field, theirs, ours, toHit(field, theirs, ours, all), true);
    if (theyFall) retireOrDisperse(field, defenders.shift() as PlacedPiece);
    if (weFall) disperse(field, attackers.shift() as PlacedPiece);
  }
  for (const piece of attackers)
    if (hasRoom(field, piece, square)) enterSquare(field, piece, square);
}

function assaultOption(field: CorpsBattlefield, piece: PlacedPiece, square: Square): BoardOption[] {
  const [attackers, defenders] = sidesOfAssault(field, piece, square);
  const [theirs] = defenders;
  if (theirs?.side !== enemyOf(piece.side)) return [];
  const all = [...attackers, ...defenders];
  const needs = toHit(field, piece, theirs, all);
  const ours = attackers.length * chanceOfUnsavedHit(field, needs, theirs, true);
  const share =
    ours /
    (ours +
      defenders.length * chanceOfUnsavedHit(field, toHit(field, theirs, piece, all), piece, true));
  // Attackers with no ranged fire accept worse odds each turn. In the first half of the battle,
  // they do so only with elements to spare.
  const spare =
    placedElements(field.board, piece.side).length -
    allElements(field.board, piece.side).length / 2;
  const mustAssault =
    piece.side === 'attacker' &&
    factorOf(field, piece, 'range') <= 0 &&
    (spare > attackers.length || field.board.turn > field.n.turns / 2);
  const isWorthIt =
    share >= (mustAssault ? GOOD_ODDS * (1 - field.board.turn / field.n.turns) ** 2 : GOOD_ODDS);
  const followers = attackers.slice(1).map(({ tag }) => tag);
  return [
    {
      do: 'assault',
      label: `Assault ${squareName(square)}${followers.length > 0 ? `, with ${followers.join(' and ')}` : ''}: ${termsText(needs)}`,
      to: square,
      worth: isWorthIt ? (CERTAIN_HIT_WORTH * share) / 10 : 0,
      run: () => assault(field, piece, square),
    },
  ];
}

export function attackOptions(field: CorpsBattlefield, piece: PlacedPiece): BoardOption[] {
  if (!isElement(piece) || !mayAttack(field, piece)) return [];
  const enemies = placedElements(field.board, enemyOf(piece.side));
  const shots = enemies
    .filter(({ at }) => inRange(field, piece, piece.at, at))
    .map((target): BoardOption => {
      const needs = toHit(field, piece, target, [piece]);
      return {
        do: 'fire',
        label: `Fire at ${target.name}: ${termsText(needs)}`,
        target,
        worth: CERTAIN_HIT_WORTH * chanceOfUnsavedHit(field, needs, target, false),
        run: () => fire(field, piece, target),
      };
    });
  const held = new Set(enemies.map(({ at }) => squareIndex(field.board, at)));
  return [
    ...shots,
    ...adjoining(field.board, piece.at)
      .filter((square) => held.has(squareIndex(field.board, square)))
      .flatMap((square) => assaultOption(field, piece, square)),
  ];
}
