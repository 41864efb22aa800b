import { allHexes, centreOf, corners, expandBox, inside } from '../../hex';
import type { Box, Grid, Point } from '../../hex';
import { toPicturePoint } from '../../rules';
import type { Alignment } from '../../rules';
import type { Bitmaps } from '../../store';

/**
 * A picture that is being aligned: its marks so far and, once they are valid, the grid that they
 * give.
 */
export interface Scan {
  bitmaps: Bitmaps;
  marks: (Point | null)[];
  fit: { grid: Grid; alignment: Alignment } | null;
}

const INK = '#d4145a';
/** A larger grid is not drawn: it would be a slow grey blur. */
const MAX_GRID_HEXES = 30_000;

function traceGrid(
  pen: CanvasRenderingContext2D,
  { grid, alignment }: NonNullable<Scan['fit']>,
  view: Box,
): void {
  if (grid.cols * grid.rows > MAX_GRID_HEXES) return;
  const near = expandBox(view, alignment.hexWidth + alignment.hexHeight);
  const shape = corners(grid);
  for (const centre of allHexes(grid).map((hex) => centreOf(grid, hex))) {
    if (!inside(near, toPicturePoint(grid, alignment, centre))) continue;
    pen.beginPath();
    for (const corner of shape) {
      const { x, y } = toPicturePoint(grid, alignment, {
        x: centre.x + corner.x,
        y: centre.y + corner.y,
      });
      pen.lineTo(x, y);
    }
    pen.closePath();
    pen.stroke();
  }
}

/**
 * Paints the part `view` of the picture, `width` screen pixels wide, with the grid and the marks.
 */
export function paintScan(
  canvas: HTMLCanvasElement,
  { bitmaps, marks, fit }: Scan,
  view: Box,
  width: number,
): void {
  const [full] = bitmaps;
  const pen = canvas.getContext('2d');
  if (!full || !pen) return;
  const [zoom, pixel] = [(width * devicePixelRatio) / view.width, view.width / width];
  [canvas.width, canvas.height] = [Math.ceil(view.width * zoom), Math.ceil(view.height * zoom)];
  pen.setTransform(zoom, 0, 0, zoom, -view.x * zoom, -view.y * zoom);
  pen.drawImage(
    bitmaps.findLast((bitmap) => bitmap.width >= full.width * zoom) ?? full,
    0,
    0,
    full.width,
    full.height,
  );
  [pen.strokeStyle, pen.lineWidth, pen.globalAlpha] = [INK, pixel, 0.45];
  if (fit) traceGrid(pen, fit, view);
  pen.globalAlpha = 1;
  for (const { x, y } of marks.filter((mark) => mark !== null)) {
    const cross = new Path2D(
      `M${x - 13 * pixel} ${y}h${26 * pixel}M${x} ${y - 13 * pixel}v${26 * pixel}`,
    );
    cross.moveTo(x + 7 * pixel, y);
    cross.arc(x, y, 7 * pixel, 0, 2 * Math.PI);
    for (const [colour, thickness] of [
      ['#fff', 3.5],
      [INK, 1.5],
    ] as const) {
      [pen.strokeStyle, pen.lineWidth] = [colour, thickness * pixel];
      pen.stroke(cross);
    }
  }
}
