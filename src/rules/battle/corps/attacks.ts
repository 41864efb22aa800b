import { rankBy } from '../../../util';
import { enemyOf } from '../../model/battle';
import type { Piece, Square } from '../../model/board';
import { isTank } from '../../model/element';
import { note, termsText } from '../board/checks';
import { SURE_THING } from '../board/commander';
import {
  elementsOn,
  fighters,
  hasRoom,
  isElement,
  mark,
  piecesAt,
  setMarks,
} from '../board/pieces';
import type { Standing } from '../board/pieces';
import type { Option } from '../board/rules';
import { adjoining, indexOf, squareName, stepsBetween } from '../board/squares';
import { chanceToTell, disperse, inRange, retireOrDisperse, tells, toHit } from './hits';
import { enter } from './moves';
import { factorOf } from './numbers';
import type { CorpsField } from './numbers';

/** A limit on an assault, which could go on for ever if the GM set the factors to 0. */
const MOST_EXCHANGES = 200;
/**
 * The automatic commander assaults a square if his side has at least this share of the expected
 * hits.
 */
const GOOD_ODDS = 0.65;

function hasAttacked(piece: Piece): boolean {
  return mark(piece, 'attacked') > 0;
}

/**
 * Only `n.fighting` elements may attack from a square in a turn. The `attacked` marker holds that
 * square's index + 1, since the winners of an assault leave it.
 */
function mayAttack({ board, n }: CorpsField, piece: Standing, others: Standing[] = []): boolean {
  const from = indexOf(board, piece.at) + 1;
  const fought = board.pieces.filter(
    (each) => each.side === piece.side && mark(each, 'attacked') === from,
  );
  return (
    !hasAttacked(piece) &&
    fought.length + others.filter(({ at }) => indexOf(board, at) + 1 === from).length < n.fighting
  );
}

function markAttacked({ board }: CorpsField, piece: Standing): void {
  setMarks(piece, { attacked: indexOf(board, piece.at) + 1 });
}

function fire(field: CorpsField, piece: Standing, target: Standing): void {
  markAttacked(field, piece);
  if (tells(field, piece, target, toHit(field, piece, target, [piece]), false))
    retireOrDisperse(field, target);
}

function bestAgainst(field: CorpsField, pieces: Standing[], enemy: Standing): Standing[] {
  return rankBy(pieces, (piece) => -factorOf(field, piece, isTank(enemy) ? 'hard' : 'soft'));
}

/**
 * The two sides of an assault. The leader is joined by the best elements beside the square; the
 * defenders are those best against the leader.
 */
function sidesOfAssault(
  field: CorpsField,
  leader: Standing,
  square: Square,
): [Standing[], Standing[]] {
  const defenders = bestAgainst(
    field,
    piecesAt(field.board, square).filter(isElement),
    leader,
  ).slice(0, Math.max(1, field.n.fighting));
  const near = fighters(field.board, leader.side).filter(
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
function assault(field: CorpsField, leader: Standing, square: Square): void {
  const [attackers, defenders] = sidesOfAssault(field, leader, square);
  const all = [...attackers, ...defenders];
  for (const piece of attackers) markAttacked(field, piece);
  note(
    field,
    leader.side,
    `Assault on ${squareName(square)}: ${attackers.map(({ tag }) => tag).join(', ')} against ${defenders.map(({ tag }) => tag).join(', ')}.`,
  );

  for (let exchange = 0; exchange < MOST_EXCHANGES; exchange++) {
    const [ours, theirs] = [attackers[0], defenders[0]];
    if (!ours || !theirs) break;
    const theyFall = tells(field, ours, theirs, toHit(field, ours, theirs, all), true);
    const weFall = tells(field, theirs, ours, toHit(field, theirs, ours, all), true);
    if (theyFall) retireOrDisperse(field, defenders.shift() as Standing);
    if (weFall) disperse(field, attackers.shift() as Standing);
  }
  for (const piece of attackers) if (hasRoom(field, piece, square)) enter(field, piece, square);
}

function assaultOption(field: CorpsField, piece: Standing, square: Square): Option[] {
  const [attackers, defenders] = sidesOfAssault(field, piece, square);
  const [theirs] = defenders;
  if (theirs?.side !== enemyOf(piece.side)) return [];
  const all = [...attackers, ...defenders];
  const needs = toHit(field, piece, theirs, all);
  const ours = attackers.length * chanceToTell(field, needs, theirs, true);
  const share =
    ours /
    (ours + defenders.length * chanceToTell(field, toHit(field, theirs, piece, all), piece, true));
  // Attackers with no ranged fire accept worse odds each turn. In the first half of the battle,
  // they do so only with elements to spare.
  const spare =
    fighters(field.board, piece.side).length - elementsOn(field.board, piece.side).length / 2;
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
      worth: isWorthIt ? (SURE_THING * share) / 10 : 0,
      run: () => assault(field, piece, square),
    },
  ];
}

export function attacks(field: CorpsField, piece: Standing): Option[] {
  if (!isElement(piece) || !mayAttack(field, piece)) return [];
  const enemies = fighters(field.board, enemyOf(piece.side));
  const shots = enemies
    .filter(({ at }) => inRange(field, piece, piece.at, at))
    .map((target): Option => {
      const needs = toHit(field, piece, target, [piece]);
      return {
        do: 'fire',
        label: `Fire at ${target.name}: ${termsText(needs)}`,
        target,
        worth: SURE_THING * chanceToTell(field, needs, target, false),
        run: () => fire(field, piece, target),
      };
    });
  const held = new Set(enemies.map(({ at }) => indexOf(field.board, at)));
  return [
    ...shots,
    ...adjoining(field.board, piece.at)
      .filter((square) => held.has(indexOf(field.board, square)))
      .flatMap((square) => assaultOption(field, piece, square)),
  ];
}
