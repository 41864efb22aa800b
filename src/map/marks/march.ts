import { boxRound, centreOf, HEX_RADIUS, overlap } from '../../hex';
import type { Hex, Point } from '../../hex';
import { curveThrough, disc, legible, stroke } from '../pen';
import type { Easel } from '../pen';

export interface Arrow {
  /** From the hex that it starts in. */
  hexes: Hex[];
  colour: string;
  /** Indexes into `hexes` at which a shift ends. */
  ticks?: number[];
  waypoints?: Hex[];
  /** How far short of the last hex's centre it stops, to leave a counter there clear. */
  shortBy?: number;
  faint?: boolean;
  /** A way that may or may not be taken. */
  dashed?: boolean;
  /** Shifts it off the hexes' centres, so that arrows along one road lie side by side. */
  lane?: number;
}

/** Given the shift in which each hex of a route is reached, the steps at which a shift ends. */
export function shiftEnds(shifts: number[]): number[] {
  return shifts.flatMap((shift, index) =>
    (shifts[index + 1] ?? shift) > shift ? [index + 1] : [],
  );
}

const LANE = { x: 8, y: 5 };

function heading(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

function offset({ x, y }: Point, way: Point, along: number, aside: number = 0): Point {
  return { x: x + way.x * along - way.y * aside, y: y + way.y * along + way.x * aside };
}

function through(...points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

export function paintArrow(
  easel: Easel,
  { hexes, colour, ticks = [], waypoints = [], shortBy = 0, faint, dashed, lane = 0 }: Arrow,
): void {
  const { pen, palette, grid } = easel;
  const points = hexes.map((hex) => offset(centreOf(grid, hex), LANE, legible(easel, lane)));
  const [before, last] = points.slice(-2);
  if (!before || !last || !overlap(boxRound(points, HEX_RADIUS), easel.view)) return;
  const size = legible(easel, faint ? 3.2 : 4.6);
  const way = heading(before, last);
  const tip = offset(last, way, -shortBy);
  const neck = offset(tip, way, -3.4 * size);

  const shaft = curveThrough([...points.slice(0, -1), neck], 1 / 8);
  for (const index of ticks) {
    const [from, at, to] = points.slice(index - 1, index + 2);
    if (!from || !at || !to) continue;
    const across = heading(from, to);
    shaft.addPath(
      new Path2D(through(offset(at, across, 0, -2 * size), offset(at, across, 0, 2 * size))),
    );
  }
  const head = new Path2D(
    `${through(tip, offset(neck, way, 0, 2.1 * size), offset(neck, way, 0, -2.1 * size))}Z`,
  );

  stroke(pen, shaft, palette.halo, size + legible(easel, 2.6));
  stroke(pen, head, palette.halo, legible(easel, 2.6));
  stroke(pen, shaft, colour, size, dashed ? [2.2 * size, 1.3 * size] : []);
  pen.fillStyle = colour;
  pen.fill(head);
  for (const hex of waypoints)
    disc(pen, centreOf(grid, hex), 1.7 * size, palette.halo, colour, 0.7 * size);
}
