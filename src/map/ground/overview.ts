import { boundsOf } from '../../hex';
import { TERRAINS } from '../../rules';
import type { Ground } from '../../rules';
import type { Palette } from '../palette';
import type { PaintContext, Pen } from '../pen';

/**
 * Below this scale a million hexes may be in view, so the map is drawn as one small image instead.
 */
export const OVERVIEW_SCALE = 0.1;

const miniatures = new WeakMap<Ground, { palette: Palette; canvas: HTMLCanvasElement }>();

/** A pixel of each terrain's colour, in the order of `TERRAINS`. */
function terrainPixels(palette: Palette): Uint32Array {
  const pen = document.createElement('canvas').getContext('2d') as Pen;
  TERRAINS.forEach((terrain, index) => {
    pen.fillStyle = palette.terrain[terrain].fill;
    pen.fillRect(index, 0, 1, 1);
  });
  return new Uint32Array(pen.getImageData(0, 0, TERRAINS.length, 1).data.buffer);
}

/** A cached image of the map with one pixel per hex. */
function miniatureOf(ground: Ground, palette: Palette): HTMLCanvasElement {
  const cached = miniatures.get(ground);
  if (cached?.palette === palette) return cached.canvas;
  const { cols, rows } = ground.grid;
  const canvas = Object.assign(document.createElement('canvas'), { width: cols, height: rows });
  const pen = canvas.getContext('2d') as Pen;
  const image = pen.createImageData(cols, rows);
  const [pixels, colours] = [new Uint32Array(image.data.buffer), terrainPixels(palette)];
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col++)
      pixels[row * cols + col] = colours[TERRAINS.indexOf(ground.terrain([col, row]))] ?? 0;
  pen.putImageData(image, 0, 0);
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
