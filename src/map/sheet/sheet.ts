import { HEX_RADIUS } from '../../hex';
import { groundOf } from '../../rules';
import type { SheetPainter } from '../../store';
import { PALETTES } from '../palette';
import type { Easel, Pen } from '../pen';
import { furnitureOf } from './furniture';
import { paintScene } from './scene';

export const paintSheet: SheetPainter = (canvas, sheet) => {
  const { view, scale, density, scene, numbers, bitmaps } = sheet;
  const pen = canvas.getContext('2d') as Pen;
  const margin = {
    x: view.x - HEX_RADIUS,
    y: view.y - HEX_RADIUS,
    width: view.width + 2 * HEX_RADIUS,
    height: view.height + 2 * HEX_RADIUS,
  };
  const easel: Easel = {
    pen,
    palette: PALETTES[sheet.theme],
    grid: groundOf(scene.map).grid,
    scale,
    view: margin,
  };
  const size = { width: view.width * scale, height: view.height * scale };
  const furniture = sheet.furnished ? furnitureOf(easel, scene, size) : null;
  const frame = furniture?.frame ?? { x: 0, y: 0, ...size };

  canvas.width = Math.ceil((furniture ?? size).width * density);
  canvas.height = Math.ceil((furniture ?? size).height * density);
  pen.scale(density, density);
  furniture?.paint();
  pen.beginPath();
  pen.rect(frame.x, frame.y, frame.width, frame.height);
  pen.clip();
  pen.transform(scale, 0, 0, scale, frame.x - view.x * scale, frame.y - view.y * scale);
  // A counter shows its name wherever there are pixels enough for it.
  paintScene(easel, scene, {
    bitmaps,
    numbers,
    detail: Math.max(scale, (scale * density) / 1.5),
    paper: view,
  });
};
