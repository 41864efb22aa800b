import { expandBox, HEX_RADIUS } from '../../hex';
import { groundOf } from '../../rules';
import type { MapImagePainter } from '../../store';
import { PALETTES } from '../palette';
import type { PaintContext, Pen } from '../pen';
import { layOutMargins } from './margins';
import { paintScene } from './scene';

/** Paints a scene onto a plain canvas, for previews, printing and PNG export. */
export const paintMapImage: MapImagePainter = (canvas, sheet) => {
  const { view, scale, density, scene, numbers, bitmaps } = sheet;
  const pen = canvas.getContext('2d') as Pen;
  const context: PaintContext = {
    pen,
    palette: PALETTES[sheet.theme],
    grid: groundOf(scene.map).grid,
    scale,
    view: expandBox(view, HEX_RADIUS),
  };
  const size = { width: view.width * scale, height: view.height * scale };
  const margins = sheet.withMargins ? layOutMargins(context, scene, size) : null;
  const frame = margins?.frame ?? { x: 0, y: 0, ...size };

  canvas.width = Math.ceil((margins ?? size).width * density);
  canvas.height = Math.ceil((margins ?? size).height * density);
  pen.scale(density, density);
  margins?.paint();
  pen.beginPath();
  pen.rect(frame.x, frame.y, frame.width, frame.height);
  pen.clip();
  pen.transform(scale, 0, 0, scale, frame.x - view.x * scale, frame.y - view.y * scale);
  // Counters show their names whenever the output has enough pixels for them.
  paintScene(context, scene, {
    bitmaps,
    numbers,
    detail: Math.max(scale, (scale * density) / 1.5),
    paper: view,
  });
};
