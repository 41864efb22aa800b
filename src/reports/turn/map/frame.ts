import { boundingBox, boundsOf, centreOf, HEX_SPAN } from '../../../hex';
import type { Box, Hex } from '../../../hex';
import { gridOf } from '../../../rules';
import type { View } from '../../../rules';
import { clamp } from '../../../util';
import { short } from './svg-path';

/** The part of the map to draw, and how large it will be seen. */
export interface Frame {
  /** In map pixels. */
  box: Box;
  /** Screen pixels to a map pixel. */
  scale: number;
  /** The least side of a counter, in screen pixels. */
  counter: number;
}

/** A line's width, which shrinks less than the map does when it is zoomed out. */
export function lineWidth({ scale }: Frame, width: number): number {
  return short(width / Math.sqrt(scale));
}

export function viewBoxOf({ x, y, width, height }: Box): string {
  return [x, y, width, height].map(short).join(' ');
}

/** Counters are large enough for a finger, unless a crowd of them would then hide the map. */
export function leastCounter({ units, contacts }: View, width: number, height: number): number {
  const stacks = new Set([...units, ...contacts].map(({ at }) => String(at))).size;
  return clamp(Math.sqrt((width * height) / (7 * stacks)), 26, width < 600 ? 38 : 46);
}

/** Moves a box as little as will bring it on to the map, or centres it if it is the larger. */
function keptOnMap(view: View, box: Box): Box {
  const map = boundsOf(gridOf(view.map));
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const spare = map[side] - box[side];
    return spare < 0 ? map[axis] + spare / 2 : clamp(box[axis], map[axis], map[axis] + spare);
  };
  return { ...box, x: along('x', 'width'), y: along('y', 'height') };
}

/** How much of the party's journey its map must show. */
const JOURNEY_HEXES = 30;

/** The ground that matters to a side: its units, their marches, its battles and the enemy. */
export function theatreOf(view: View, battles: Hex[]): Box {
  const grid = gridOf(view.map);
  const hexes = [
    ...view.units.flatMap(({ at, via }) => (at ? [at, ...via] : [])),
    ...view.contacts.filter(({ side }) => side.relation === 'hostile').map(({ at }) => at),
    ...battles,
    ...view.journey.slice(-JOURNEY_HEXES).map(({ at }) => at),
  ];
  if (hexes.length === 0) return boundsOf(grid);
  const used = boundingBox(
    hexes.map((hex) => centreOf(grid, hex)),
    0,
  );
  const longer = Math.max(used.width, used.height, 7 * HEX_SPAN);
  const side = (length: number): number =>
    Math.max(length, 0.75 * longer) + Math.max(4 * HEX_SPAN, 0.2 * longer);
  const [width, height] = [side(used.width), side(used.height)];
  const [x, y] = [used.x + (used.width - width) / 2, used.y + (used.height - height) / 2];
  return keptOnMap(view, { x, y, width, height });
}
