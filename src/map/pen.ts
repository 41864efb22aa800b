import { centreOf, corners, hexAt } from '../hex';
import type { Box, Grid, Hex, Point } from '../hex';
import { hashFraction } from '../rules';
import { memo } from '../util';
import type { Palette } from './palette';

export type Pen = CanvasRenderingContext2D;

/**
 * What every paint function is given. `pen` is the canvas context, set up to draw in map pixels.
 */
export interface PaintContext {
  pen: Pen;
  palette: Palette;
  grid: Grid;
  scale: number;
  /** The visible area with a margin, in map pixels. */
  view: Box;
}

const cornersOf = memo((grid: Grid): Point[] => corners(grid));

/**
 * Adjusts a length so that it shrinks less than the map does when zooming out, and stays visible.
 */
export function legibleSize({ scale }: Pick<PaintContext, 'scale'>, length: number): number {
  return length / Math.sqrt(scale);
}

/** An opacity: 0 up to the scale `from`, rising to 1 at the scale `to`. */
export function fadeIn({ scale }: PaintContext, from: number, to: number): number {
  return Math.max(0, Math.min(1, (scale - from) / (to - from)));
}

/**
 * A generator of pseudo-random numbers from -1 to 1. The same key always gives the same sequence.
 */
export function seededRandom(key: string): () => number {
  let calls = 0;
  return () => 2 * hashFraction(`${key}/${calls++}`) - 1;
}

/** Adds a hex's outline to the current path, scaled by `size`. */
export function traceHex({ pen, grid }: PaintContext, hex: Hex, size: number = 1): void {
  const centre = centreOf(grid, hex);
  cornersOf(grid).forEach(({ x, y }, index) =>
    pen[index === 0 ? 'moveTo' : 'lineTo'](centre.x + x * size, centre.y + y * size),
  );
  pen.closePath();
}

/**
 * The offset to the neighbour across each edge: one list for even columns (or rows), one for odd.
 */
const offsetsAcrossEdges = memo((grid: Grid): Hex[][] =>
  [0, 1].map((parity) => {
    const { x, y } = centreOf(grid, [parity, parity]);
    return cornersOf(grid).map((a, index, all) => {
      // The sum of an edge's two corners is the centre of the hex across it.
      const b = all[(index + 1) % all.length] ?? a;
      const [col, row] = hexAt(grid, { x: x + a.x + b.x, y: y + a.y + b.y });
      return [col - parity, row - parity];
    });
  }),
);

/** Adds to the current path each edge of `hexes` whose neighbour satisfies `isOutside`. */
export function traceBorder(
  { pen, grid }: PaintContext,
  hexes: Hex[],
  isOutside: (hex: Hex) => boolean,
): void {
  const [points, across] = [cornersOf(grid), offsetsAcrossEdges(grid)];
  for (const [col, row] of hexes) {
    across[(grid.orientation === 'flat' ? col : row) % 2]?.forEach(([right, down], index) => {
      const [a, b] = [points[index], points[(index + 1) % points.length]];
      if (!a || !b || !isOutside([col + right, row + down])) return;
      const { x, y } = centreOf(grid, [col, row]);
      pen.moveTo(x + a.x, y + a.y);
      pen.lineTo(x + b.x, y + b.y);
    });
  }
}

export function outlineHex(context: PaintContext, hex: Hex, colour: string, width: number): void {
  context.pen.beginPath();
  traceHex(context, hex, 0.97);
  stroke(context.pen, null, colour, legibleSize(context, width));
}

/** A Catmull-Rom curve. It passes through every point, so lines that share a point meet there. */
export function curveThrough(points: Point[], tension: number = 1 / 6): Path2D {
  const path = new Path2D();
  points.forEach((to, index) => {
    const from = points[index - 1];
    if (!from) return path.moveTo(to.x, to.y);
    const [before = from, after = to] = [points[index - 2], points[index + 1]];
    path.bezierCurveTo(
      from.x + (to.x - before.x) * tension,
      from.y + (to.y - before.y) * tension,
      to.x - (after.x - from.x) * tension,
      to.y - (after.y - from.y) * tension,
      to.x,
      to.y,
    );
  });
  return path;
}

/** Strokes `path`, or the current path if `path` is null. */
export function stroke(
  pen: Pen,
  path: Path2D | null,
  colour: string,
  width: number,
  dash: number[] = [],
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.lineCap = dash.length > 0 ? 'butt' : 'round';
  pen.setLineDash(dash);
  if (path) pen.stroke(path);
  else pen.stroke();
  pen.setLineDash([]);
}

export function paintDisc(
  pen: Pen,
  { x, y }: Point,
  radius: number,
  fill: string,
  rim: string,
  width: number,
): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
  stroke(pen, null, rim, width);
}

export function paintHaloedText(
  pen: Pen,
  text: string,
  { x, y }: Point,
  colour: string,
  halo: string,
  width: number,
): void {
  pen.lineJoin = 'round';
  pen.strokeStyle = halo;
  pen.lineWidth = width;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}
