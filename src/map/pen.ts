import { centreOf, corners } from '../hex';
import type { Box, Grid, Hex, Point } from '../hex';
import { traceCurve, traceHex } from '../symbols';
import type { Palette } from './palette';

export { seededRandom, traceBorder, traceHex } from '../symbols';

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

export type Paint = (context: PaintContext) => void;

/** Splits the painting of a list into `count` steps, each with its share of the items. */
export function inSteps<Item>(
  count: number,
  itemsIn: (context: PaintContext) => Item[],
  paint: (context: PaintContext, items: Item[]) => void,
): Paint[] {
  return Array.from({ length: count }, (_, step) => (context) => {
    const items = itemsIn(context);
    const share = Math.ceil(items.length / count);
    paint(context, items.slice(step * share, (step + 1) * share));
  });
}

/**
 * Adjusts a length so that it shrinks less than the map does when zooming out, and stays visible.
 */
export function legibleSize({ scale }: Pick<PaintContext, 'scale'>, length: number): number {
  return length / Math.sqrt(scale);
}

/** `legibleSize` for what the GM is working on, which stops shrinking at 70% of its size. */
export function boldSize(context: Pick<PaintContext, 'scale'>, length: number): number {
  return Math.max(legibleSize(context, length), (0.7 * length) / context.scale);
}

/** An opacity: 0 up to the scale `from`, rising to 1 at the scale `to`. */
export function fadeIn({ scale }: PaintContext, from: number, to: number): number {
  return Math.max(0, Math.min(1, (scale - from) / (to - from)));
}

export function outlineHex(context: PaintContext, hex: Hex, colour: string, width: number): void {
  context.pen.beginPath();
  traceHex(context, hex, 0.97);
  stroke(context.pen, null, colour, legibleSize(context, width));
}

/**
 * Adds hexes to the current path, for a fill or a clip but not a stroke. Their outlines are left
 * open, because Chromium's `closePath` gets slower as the path grows.
 */
export function traceArea({ pen, grid }: PaintContext, hexes: Hex[]): void {
  const points = corners(grid);
  for (const hex of hexes) {
    const centre = centreOf(grid, hex);
    points.forEach(({ x, y }, index) =>
      pen[index === 0 ? 'moveTo' : 'lineTo'](centre.x + x, centre.y + y),
    );
  }
}

export function curveThrough(points: Point[], tension?: number): Path2D {
  const path = new Path2D();
  traceCurve(path, points, tension);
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
