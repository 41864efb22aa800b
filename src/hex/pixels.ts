import { defineHex, hexToPoint, pointToCube } from 'honeycomb-grid';
import type { Hex as HoneycombHex, Point as HoneycombPoint } from 'honeycomb-grid';
import { fromAxial, honeycombLayout, toCube } from './grid';
import type { Grid, Hex, Layout } from './grid';

export type Point = HoneycombPoint;

export interface Box extends Point {
  width: number;
  height: number;
}

/** From a hex's centre to a corner, in map pixels. */
export const HEX_RADIUS = 44;

/** From a hex's centre to its neighbour's: the distance that a map's scale gives in km. */
export const HEX_SPAN = Math.sqrt(3) * HEX_RADIUS;

const DIMENSIONS = { xRadius: HEX_RADIUS, yRadius: HEX_RADIUS };
const ORIGIN = { x: 0, y: 0 };

export function centreOf(layout: Layout, hex: Hex): Point {
  const { q, r } = toCube(layout, hex);
  const { orientation } = honeycombLayout(layout);
  // hexToPoint reads only these fields, so there is no need to build an instance.
  return hexToPoint({ orientation, dimensions: DIMENSIONS, origin: ORIGIN, q, r } as HoneycombHex);
}

/** The hex under a point. It may lie off the grid. */
export function hexAt(layout: Layout, point: Point): Hex {
  const { orientation } = honeycombLayout(layout);
  const { q, r } = pointToCube({ orientation, dimensions: DIMENSIONS, origin: ORIGIN }, point);
  return fromAxial(layout, q, r);
}

/** The six corners, clockwise, measured from the centre. */
export function corners(layout: Layout): Point[] {
  const Shape = defineHex({ ...honeycombLayout(layout), dimensions: DIMENSIONS });
  return new Shape([0, 0]).corners;
}

/** The width and height of a hex, in map pixels. */
export function hexSize({ orientation }: Pick<Layout, 'orientation'>): {
  width: number;
  height: number;
} {
  return orientation === 'flat'
    ? { width: 2 * HEX_RADIUS, height: HEX_SPAN }
    : { width: HEX_SPAN, height: 2 * HEX_RADIUS };
}

export function boundingBox(points: Point[], margin: number): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function expandBox({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The point at a fraction of a box's width and height, each from 0 to 1. */
export function pointInBox(box: Box, fraction: Point): Point {
  return { x: box.x + fraction.x * box.width, y: box.y + fraction.y * box.height };
}

export function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function inside(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export function boundsOf(grid: Grid): Box {
  // Because of the stagger, either of the outer two columns (and rows) may reach farthest.
  const outer = (count: number): number[] =>
    [0, 1, count - 2, count - 1].filter((index) => index >= 0 && index < count);
  const centres = outer(grid.cols).flatMap((col) =>
    outer(grid.rows).map((row) => centreOf(grid, [col, row])),
  );
  return boundingBox(centres, HEX_RADIUS);
}

/** Every hex of the grid that may overlap a box. */
export function hexesIn(grid: Grid, box: Box): Hex[] {
  const [left, top] = hexAt(grid, box);
  const [right, bottom] = hexAt(grid, { x: box.x + box.width, y: box.y + box.height });
  const found: Hex[] = [];
  for (let row = Math.max(0, top - 1); row <= Math.min(grid.rows - 1, bottom + 1); row++) {
    for (let col = Math.max(0, left - 1); col <= Math.min(grid.cols - 1, right + 1); col++) {
      found.push([col, row]);
    }
  }
  return found;
}
