import { FACTION_COLOURS } from '../rules';
import { sum } from '../util';

// A shape that repeats what a faction's colour says, for those who cannot tell the colours apart.
// It follows from the colour alone, so a side's view gives away nothing more by showing it.

/** The width to stroke a mark with. Each is an SVG path centred on the origin, at most 6 × 14. */
export const MARK_STROKE = 2;

/** One for each of `FACTION_COLOURS`. Dots, bars and crosses are left out: they tell a unit's size. */
const MARKS = [
  'M0-3L2 2.5H-2Z', // a triangle
  'M1.5-6Q-3.5-3 0 0T-1.5 6', // a wave
  'M-2-4L2 0L-2 4', // a chevron
  'M2-5H-1.5V5H2', // a bracket
  'M-2-4L0 4L2-4', // a V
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
