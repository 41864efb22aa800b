import type { Dice } from '../../dice';
import { apportion, sortBy } from '../../../util';
import { LARGEST_BOARD } from '../../model/board';
import type { SquareGround } from '../../model/board';
import { COVERS, openShare } from '../../model/breakdown';
import type { Breakdown } from '../../model/breakdown';
import { isCover, letterOf } from './squares';

const [SMALLEST, SQUARE_KM, WIDEST_BY_GROUND] = [5, 2, 7];
/** The board has a column for every this many elements of the larger side. */
const ELEMENTS_PER_COLUMN = 4;
/** The defenders get a square of cover for every this many elements. */
const ELEMENTS_PER_COVER = 3;

/** 5 × 5 for a hex of 10 km, and larger for a large force. */
export function boardSize(km: number, mostElements: number, stack: number): number {
  const byGround = Math.min(WIDEST_BY_GROUND, Math.round(km / SQUARE_KM));
  return Math.min(
    LARGEST_BOARD,
    Math.max(
      SMALLEST,
      byGround,
      Math.ceil(mostElements / Math.min(ELEMENTS_PER_COLUMN, 2 * Math.max(1, stack))),
    ),
  );
}

/** A deck with a card for each square, in which each kind of ground has its share of the hex. */
function groundDeck(breakdown: Breakdown, squares: number): SquareGround[] {
  const grounds = [...COVERS, 'open' as const];
  const shares = { ...breakdown, open: openShare(breakdown) };
  const counts = apportion(grounds.map((ground) => (shares[ground] * squares) / 100));
  return grounds.flatMap((ground, index) => Array<SquareGround>(counts[index] ?? 0).fill(ground));
}

/**
 * Deals the board's ground at random, as rows of letters. The defenders chose the field, so the
 * middle of their edge is dealt cover first.
 */
export function dealGround(
  dice: Dice,
  breakdown: Breakdown,
  size: number,
  defenders: number,
): string[] {
  const cards = groundDeck(breakdown, size * size);
  const draw = (wanted: (ground: SquareGround) => boolean): SquareGround | undefined => {
    const places = cards.flatMap((ground, index) => (wanted(ground) ? [index] : []));
    const place = places[dice.draw('ground', places.length)];
    return place === undefined ? undefined : cards.splice(place, 1)[0];
  };
  const positions = Math.min(size, Math.ceil(defenders / ELEMENTS_PER_COVER));
  const fromTheMiddle = sortBy([...Array(size).keys()], (x) => Math.abs(x - (size - 1) / 2));
  const chosen = new Map(fromTheMiddle.slice(0, positions).map((x) => [x, draw(isCover)]));
  return Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) =>
      letterOf((y === 0 && chosen.get(x)) || (draw(() => true) ?? 'open')),
    ).join(''),
  );
}
