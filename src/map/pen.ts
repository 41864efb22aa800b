import { centreOf, corners, hexAt } from '../hex';
import type { Box, Grid, Hex, Point } from '../hex';
import { fractionOf } from '../rules';
import { memo } from '../util';
import type { Palette } from './palette';

export type Pen = CanvasRenderingContext2D;

/** What every painter is given. The pen is in map pixels. */
export interface Easel {
  pen: Pen;
  palette: Palette;
  grid: Grid;
  scale: number;
  /** What is in the window, with a margin. */
  view: Box;
}

const cornersOf = memo((grid: Grid): Point[] => corners(grid));

/** A length in map pixels that shrinks less than the map does, so that it can still be seen. */
export function legible({ scale }: Pick<Easel, 'scale'>, length: number): number {
  return length / Math.sqrt(scale);
}

/** 0 up to the first scale, rising to 1 at the second. */
export function fadeIn({ scale }: Easel, from: number, to: number): number {
  return Math.max(0, Math.min(1, (scale - from) / (to - from)));
}

/** Numbers from -1 to 1 that look random, but are always the same for one key. */
export function scatter(key: string): () => number {
  let drawn = 0;
  return () => 2 * fractionOf(`${key}/${drawn++}`) - 1;
}

export function traceHex({ pen, grid }: Easel, hex: Hex, size: number = 1): void {
  const centre = centreOf(grid, hex);
  cornersOf(grid).forEach(({ x, y }, index) =>
    pen[index === 0 ? 'moveTo' : 'lineTo'](centre.x + x * size, centre.y + y * size),
  );
  pen.closePath();
}

/** For an even and an odd column (or row): the step to the hex across each edge. */
const stepsAcross = memo((grid: Grid): Hex[][] =>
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

/** Those edges of these hexes that face a hex `beyond`. */
export function traceBorder(
  { pen, grid }: Easel,
  hexes: Hex[],
  beyond: (hex: Hex) => boolean,
): void {
  const [points, across] = [cornersOf(grid), stepsAcross(grid)];
  for (const [col, row] of hexes) {
    across[(grid.orientation === 'flat' ? col : row) % 2]?.forEach(([right, down], index) => {
      const [a, b] = [points[index], points[(index + 1) % points.length]];
      if (!a || !b || !beyond([col + right, row + down])) return;
      const { x, y } = centreOf(grid, [col, row]);
      pen.moveTo(x + a.x, y + a.y);
      pen.lineTo(x + b.x, y + b.y);
    });
  }
}

export function outlineHex(easel: Easel, hex: Hex, colour: string, width: number): void {
  easel.pen.beginPath();
  traceHex(easel, hex, 0.97);
  stroke(easel.pen, null, colour, legible(easel, width));
}

/** A Catmull-Rom curve: smooth, yet through every point, so that lines meet where they cross. */
export function curveThrough(points: Point[], slack: number = 1 / 6): Path2D {
  const path = new Path2D();
  points.forEach((to, index) => {
    const from = points[index - 1];
    if (!from) return path.moveTo(to.x, to.y);
    const [before = from, after = to] = [points[index - 2], points[index + 1]];
    path.bezierCurveTo(
      from.x + (to.x - before.x) * slack,
      from.y + (to.y - before.y) * slack,
      to.x - (after.x - from.x) * slack,
      to.y - (after.y - from.y) * slack,
      to.x,
      to.y,
    );
  });
  return path;
}

/** Strokes a path, or the pen's own if there is none. */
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

export function disc(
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

export function haloedText(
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
