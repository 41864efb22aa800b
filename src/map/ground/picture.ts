import type { Box } from '../../hex';
import { grainOf, onPicture } from '../../rules';
import type { Picture } from '../../rules';
import type { Bitmaps } from '../../store';
import type { Easel } from '../pen';

/** Draws only what is in view, from the smallest bitmap that is still sharp, so a scan's size costs nothing. */
export function paintPicture(
  { pen, grid, view, palette }: Easel,
  picture: Picture,
  bitmaps: Bitmaps,
): void {
  const grain = grainOf(grid, picture);
  const level = Math.floor(Math.log2(Math.min(grain.x, grain.y) / pen.getTransform().a));
  const [full, bitmap] = [bitmaps[0], bitmaps[Math.max(0, Math.min(bitmaps.length - 1, level))]];
  if (!full || !bitmap) return;

  const corner = onPicture(grid, picture, view);
  const [x, y] = [Math.max(0, corner.x), Math.max(0, corner.y)];
  const width = Math.min(full.width, corner.x + view.width * grain.x) - x;
  const height = Math.min(full.height, corner.y + view.height * grain.y) - y;
  if (width <= 0 || height <= 0) return;
  const to: Box = {
    x: view.x + (x - corner.x) / grain.x,
    y: view.y + (y - corner.y) / grain.y,
    width: width / grain.x,
    height: height / grain.y,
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
