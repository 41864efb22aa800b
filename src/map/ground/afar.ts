import { boundsOf } from '../../hex';
import type { Ground } from '../../rules';
import type { Palette } from '../palette';
import type { Easel, Pen } from '../pen';

/** Below this scale a hex is a speck, and a million of them may be in view. */
export const AFAR = 0.1;

const miniatures = new WeakMap<Ground, { palette: Palette; canvas: HTMLCanvasElement }>();

/** A pixel for each hex. */
function miniatureOf(ground: Ground, palette: Palette): HTMLCanvasElement {
  const known = miniatures.get(ground);
  if (known?.palette === palette) return known.canvas;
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

export function paintFromAfar(
  { pen, palette, grid }: Easel,
  ground: Ground,
  opacity: number,
): void {
  const { x, y, width, height } = boundsOf(grid);
  pen.globalAlpha = opacity;
  pen.drawImage(miniatureOf(ground, palette), x, y, width, height);
  pen.globalAlpha = 1;
}
