import { centreOf, hexSize, MAX_GRID_SIDE } from '../../hex';
import type { Hex, Layout, Point } from '../../hex';
import { sortBy } from '../../util';
import type { Picture } from '../model/hex-map';

export type Alignment = Pick<Picture, 'x' | 'y' | 'hexWidth' | 'hexHeight'>;

/** A hex, and the picture's pixel at its centre. */
export interface AlignmentMark extends Point {
  hex: Hex;
}

/** Picture pixels per map pixel, on each axis. */
export function pictureScaleOf(layout: Layout, { hexWidth, hexHeight }: Alignment): Point {
  const { width, height } = hexSize(layout);
  return { x: hexWidth / width, y: hexHeight / height };
}

/** The picture's pixel that lies under a point of the map. */
export function toPicturePoint(layout: Layout, alignment: Alignment, { x, y }: Point): Point {
  const [first, scale] = [centreOf(layout, [0, 0]), pictureScaleOf(layout, alignment)];
  return { x: alignment.x + (x - first.x) * scale.x, y: alignment.y + (y - first.y) * scale.y };
}

/**
 * Aligns a picture so that two marks fall on their hexes. Marks in the same row or column give only
 * the width or only the height of a hex, so hexes are then assumed to be regular. Null if no
 * alignment fits.
 */
export function alignmentFromMarks(
  layout: Layout,
  a: AlignmentMark,
  b: AlignmentMark,
): Alignment | null {
  const [from, to, size] = [centreOf(layout, a.hex), centreOf(layout, b.hex), hexSize(layout)];
  const scale = (axis: 'x' | 'y', minimum: number): number | null =>
    Math.abs(to[axis] - from[axis]) > minimum
      ? (b[axis] - a[axis]) / (to[axis] - from[axis])
      : null;
  const [across, down] = [scale('x', size.width * 0.6), scale('y', size.height * 0.6)];
  const sizes = {
    hexWidth: (across ?? down ?? 0) * size.width,
    hexHeight: (down ?? across ?? 0) * size.height,
  };
  if (sizes.hexWidth < 1 || sizes.hexHeight < 1) return null;
  const offset = toPicturePoint(layout, { ...sizes, x: 0, y: 0 }, from);
  return { x: a.x - offset.x, y: a.y - offset.y, ...sizes };
}

/** Estimates the number of rows between two opposite corners, assuming nearly regular hexes. */
export function estimateRows(layout: Layout, cols: number, a: Point, b: Point): number {
  const first = centreOf(layout, [0, 0]);
  const error = (rows: number): number => {
    const last = centreOf(layout, [cols - 1, rows - 1]);
    return Math.abs(
      Math.atan2(last.y - first.y, last.x - first.x) - Math.atan2(b.y - a.y, b.x - a.x),
    );
  };
  return (
    sortBy(
      Array.from({ length: MAX_GRID_SIDE }, (_, index) => index + 1),
      error,
    )[0] ?? 1
  );
}
