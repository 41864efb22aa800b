import { boundingBox, centreOf, HEX_RADIUS, overlap } from '../../hex';
import type { Hex, Point } from '../../hex';
import { boldSize, curveThrough, paintDisc, legibleSize, stroke } from '../pen';
import type { PaintContext } from '../pen';

export interface Arrow {
  /** The hexes that it passes through, including the one where it starts. */
  hexes: Hex[];
  colour: string;
  /** Indexes into `hexes` at which a shift ends. */
  ticks?: number[];
  waypoints?: Hex[];
  /** How far short of the last hex's centre the arrow stops, so as not to cover a counter there. */
  shortBy?: number;
  faint?: boolean;
  /** Marks a route that may or may not be taken. */
  dashed?: boolean;
  /** Offsets the arrow from the hexes' centres, so that arrows along one road lie side by side. */
  lane?: number;
}

/**
 * Given the shift in which each hex of a route is reached, returns the steps at which a shift ends.
 */
export function shiftEnds(shifts: number[]): number[] {
  return shifts.flatMap((shift, index) =>
    (shifts[index + 1] ?? shift) > shift ? [index + 1] : [],
  );
}

const LANE = { x: 8, y: 5 };

function unitVector(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

function offset({ x, y }: Point, direction: Point, along: number, aside: number = 0): Point {
  return {
    x: x + direction.x * along - direction.y * aside,
    y: y + direction.y * along + direction.x * aside,
  };
}

function tracePolyline(path: Path2D, ...points: Point[]): void {
  points.forEach(({ x, y }, index) => path[index === 0 ? 'moveTo' : 'lineTo'](x, y));
}

export function paintArrow(
  context: PaintContext,
  { hexes, colour, ticks = [], waypoints = [], shortBy = 0, faint, dashed, lane = 0 }: Arrow,
): void {
  const { pen, palette, grid } = context;
  const sized = faint ? legibleSize : boldSize;
  const points = hexes.map((hex) => offset(centreOf(grid, hex), LANE, sized(context, lane)));
  const [before, last] = points.slice(-2);
  if (!before || !last || !overlap(boundingBox(points, HEX_RADIUS), context.view)) return;
  const size = sized(context, faint ? 3.2 : 4.6);
  const direction = unitVector(before, last);
  const tip = offset(last, direction, -shortBy);
  const neck = offset(tip, direction, -3.4 * size);

  const shaft = curveThrough([...points.slice(0, -1), neck], 1 / 8);
  for (const index of ticks) {
    const [from, at, to] = points.slice(index - 1, index + 2);
    if (!from || !at || !to) continue;
    const across = unitVector(from, to);
    tracePolyline(shaft, offset(at, across, 0, -2 * size), offset(at, across, 0, 2 * size));
  }
  const head = new Path2D();
  tracePolyline(
    head,
    tip,
    offset(neck, direction, 0, 2.1 * size),
    offset(neck, direction, 0, -2.1 * size),
  );
  head.closePath();

  stroke(pen, shaft, palette.halo, size + sized(context, 2.6));
  stroke(pen, head, palette.halo, sized(context, 2.6));
  stroke(pen, shaft, colour, size, dashed ? [2.2 * size, 1.3 * size] : []);
  pen.fillStyle = colour;
  pen.fill(head);
  for (const hex of waypoints)
    paintDisc(pen, centreOf(grid, hex), 1.7 * size, palette.halo, colour, 0.7 * size);
}
