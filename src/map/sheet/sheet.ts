import { centreOf, HEX_RADIUS, inside } from '../../hex';
import { groundOf, stacksByHex } from '../../rules';
import type { Campaign } from '../../rules';
import { faceOf } from '../../store';
import type { SheetPainter } from '../../store';
import { paintStack } from '../counters/face';
import { paintGround } from '../ground/ground';
import { paintNames } from '../marks/Names';
import { PALETTES } from '../palette';
import type { Easel, Pen } from '../pen';
import { furnitureOf } from './furniture';

function paintCounters({ pen, grid, view, scale }: Easel, campaign: Campaign): void {
  for (const units of stacksByHex(campaign.units).values()) {
    const centre = centreOf(grid, units[0]?.at ?? [0, 0]);
    if (!inside(view, centre)) continue;
    pen.save();
    pen.translate(centre.x, centre.y);
    paintStack(
      pen,
      units.map((unit) => faceOf(campaign, unit)),
      scale,
    );
    pen.restore();
  }
}

/** It shows neither the GM's notes nor any march, so it can be handed round. */
export const paintSheet: SheetPainter = (canvas, sheet) => {
  const { view, scale, density, counters, numbers, bitmaps } = sheet;
  const campaign = counters ? sheet.campaign : { ...sheet.campaign, units: [] };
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
    grid: groundOf(campaign.map).grid,
    scale,
    view: margin,
  };
  const size = { width: view.width * scale, height: view.height * scale };
  const furniture = sheet.furnished ? furnitureOf(easel, campaign, size) : null;
  const frame = furniture?.frame ?? { x: 0, y: 0, ...size };

  canvas.width = Math.ceil((furniture ?? size).width * density);
  canvas.height = Math.ceil((furniture ?? size).height * density);
  pen.scale(density, density);
  furniture?.paint();
  pen.beginPath();
  pen.rect(frame.x, frame.y, frame.width, frame.height);
  pen.clip();
  pen.transform(scale, 0, 0, scale, frame.x - view.x * scale, frame.y - view.y * scale);
  paintGround(easel, campaign, bitmaps, numbers);
  // A counter shows its name wherever there are pixels enough for it.
  paintCounters({ ...easel, scale: Math.max(scale, (scale * density) / 1.5) }, campaign);
  paintNames({ ...easel, view }, campaign, new Map(), view);
};
