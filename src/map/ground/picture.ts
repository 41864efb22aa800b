import type { Box } from '../../hex';
import { pictureScaleOf, toPicturePoint } from '../../rules';
import type { Picture } from '../../rules';
import type { Bitmaps } from '../../store';
import type { PaintContext } from '../pen';

/**
 * Draws only the visible part, from the smallest bitmap that is still sharp, so that a large scan
 * is as fast as a small one.
 */
export function paintPicture(
  { pen, grid, view, palette }: PaintContext,
  picture: Picture,
  bitmaps: Bitmaps,
): void {
  const pixelRatio = pictureScaleOf(grid, picture);
  const level = Math.floor(Math.log2(Math.min(pixelRatio.x, pixelRatio.y) / pen.getTransform().a));
  const [full, bitmap] = [bitmaps[0], bitmaps[Math.max(0, Math.min(bitmaps.length - 1, level))]];
  if (!full || !bitmap) return;

  const corner = toPicturePoint(grid, picture, view);
  const [x, y] = [Math.max(0, corner.x), Math.max(0, corner.y)];
  const width = Math.min(full.width, corner.x + view.width * pixelRatio.x) - x;
  const height = Math.min(full.height, corner.y + view.height * pixelRatio.y) - y;
  if (width <= 0 || height <= 0) return;
  const to: Box = {
    x: view.x + (x - corner.x) / pixelRatio.x,
    y: view.y + (y - corner.y) / pixelRatio.y,
    width: width / pixelRatio.x,
    height: height / pixelRatio.y,
  };
  const [across, down] = [bitmap.width / full.width, bitmap.height / full.height];

  pen.fillStyle = palette.terrain.open.fill;
  pen.fillRect(to.x, to.y, to.width, to.height);
  pen.globalAlpha = picture.opacity;
  pen.drawImage(
    bitmap,
    x * across,
    y * down,
    width * across,
    height * down,
    to.x,
    to.y,
    to.width,
    to.height,
  );
  pen.globalAlpha = 1;
}
