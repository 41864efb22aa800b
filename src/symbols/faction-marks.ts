import { FACTION_COLOURS } from '../rules';
import { sum } from '../util';

// A shape that repeats what a faction's colour says, for those who cannot tell the colours apart.
// It follows from the colour alone, so a side's view gives away nothing more by showing it.

/** The width to stroke a mark with. Each is an SVG path centred on the origin, at most 6 × 14. */
export const MARK_STROKE = 2;

/** One for each of `FACTION_COLOURS`. */
const MARKS = [
  'M-1-1H1V1H-1Z', // a dot
  'M0-6V6', // a bar
  'M-2-4L2 0L-2 4', // a chevron
  'M0-4.5v1M0 3.5v1', // two dots
  'M-2-3.5L2 3.5M2-3.5L-2 3.5', // a cross
  'M0-5L2.2 0L0 5L-2.2 0Z', // a diamond
  'M-2-5H2M-2 0H2M-2 5H2', // three rungs
  'M-2 5L2-5', // a slash
  'M-2-5H2M0-5V5', // a T
  'M-1.5-5V5H2', // an L
];

function colourDistance(a: string, b: string): number {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  return sum([1, 3, 5], (at) => (channel(a, at) - channel(b, at)) ** 2);
}

/** A colour of the GM's own has the mark of the standard colour that is nearest to it. */
export function factionMark(colour: string): string {
  const distances = FACTION_COLOURS.map((standard) => colourDistance(standard, colour));
  return MARKS[distances.indexOf(Math.min(...distances))] ?? '';
}
