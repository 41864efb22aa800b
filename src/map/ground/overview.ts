import { boundsOf } from '../../hex';
import type { Ground } from '../../rules';
import type { Palette } from '../palette';
import type { PaintContext, Pen } from '../pen';

/**
 * Below this scale a million hexes may be in view, so the map is drawn as one small image instead.
 */
export const OVERVIEW_SCALE = 0.1;

const miniatures = new WeakMap<Ground, { palette: Palette; canvas: HTMLCanvasElement }>();

/** A cached image of the map with one pixel per hex. */
function miniatureOf(ground: Ground, palette: Palette): HTMLCanvasElement {
  const cached = miniatures.get(ground);
  if (cached?.palette === palette) return cached.canvas;
  const { cols, rows } = ground.grid;
  const canvas = Object.assign(document.createElement('canvas'), { width: cols, height: rows });
  const pen = canvas.getContext('2d') as Pen;
  for (let row = 0; row < rows; row++) {
    for (let col = 0, end = 0; col < cols; col = end) {
      const terrain = ground.terrain([col, row]);
      while (end < cols && ground.terrain([end, row]) === terrain) end++;
      pen.fillStyle = palette.terrain[terrain].fill;
      pen.fillRect(col, row, end - col, 1);
    }
  }
  miniatures.set(ground, { palette, canvas });
  return canvas;
}

export function paintOverview(
  { pen, palette, grid }: PaintContext,
  ground: Ground,
  opacity: number,
): void {
  const { x, y, width, height } = boundsOf(grid);
  pen.globalAlpha = opacity;
  pen.drawImage(miniatureOf(ground, palette), x, y, width, height);
  pen.globalAlpha = 1;
}
