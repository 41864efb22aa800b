import { centreOf, contains } from '../../hex';
import type { Hex } from '../../hex';
import { variantAt } from '../../symbols';
import { groupBy } from '../../util';
import type { Ground } from '../../rules';
import { SANS } from '../palette';
import { fadeIn, legibleSize, stroke, traceBorder, traceHex } from '../pen';
import type { PaintContext } from '../pen';
import { STAMP_RADIUS, stampOf } from './patterns';

const NUMBER_OFFSET = 29;

export function paintTerrain(
  context: PaintContext,
  ground: Pick<Ground, 'terrain'>,
  hexes: Hex[],
  opacity: number = 1,
): void {
  const { pen, palette, scale } = context;
  for (const [terrain, same] of groupBy(hexes, ground.terrain)) {
    pen.fillStyle = palette.terrain[terrain].fill;
    // Open ground fades faster than other terrain, so that a picture shows through it most.
    pen.globalAlpha = terrain === 'open' ? opacity ** 4 : opacity;
    if (pen.globalAlpha < 0.03) continue;
    for (const hex of same) {
      pen.beginPath();
      // Hexes overlap slightly, or a hairline would show between them.
      traceHex(context, hex, opacity < 1 ? 1 : 1 + 0.015 / scale);
      pen.fill();
    }
  }
  pen.globalAlpha = 1;
}

export function paintPatterns(
  context: PaintContext,
  ground: Pick<Ground, 'terrain'>,
  hexes: Hex[],
  opacity: number = 1,
): void {
  const { pen, palette, grid } = context;
  pen.globalAlpha = fadeIn(context, 0.13, 0.22) * opacity;
  if (pen.globalAlpha > 0) {
    const density = pen.getTransform().a;
    for (const hex of hexes) {
      const { x, y } = centreOf(grid, hex);
      const stamp = stampOf(ground.terrain(hex), variantAt(hex), palette, density);
      pen.drawImage(stamp, x - STAMP_RADIUS, y - STAMP_RADIUS, 2 * STAMP_RADIUS, 2 * STAMP_RADIUS);
    }
  }
  pen.globalAlpha = 1;
}

/** A line wherever water meets land. */
export function paintShores(
  context: PaintContext,
  ground: Ground,
  hexes: Hex[],
  opacity: number,
): void {
  const { pen, palette, grid } = context;
  const isLand = (hex: Hex): boolean => contains(grid, hex) && ground.terrain(hex) !== 'water';
  pen.beginPath();
  traceBorder(
    context,
    hexes.filter((hex) => !isLand(hex)),
    isLand,
  );
  pen.globalAlpha = opacity;
  stroke(pen, null, palette.shore, legibleSize(context, 1.3));
  pen.globalAlpha = 1;
}

/** `bold` is for a grid over a picture, where the GM compares it with the printed one. */
export function paintGrid(context: PaintContext, hexes: Hex[], bold: boolean = false): void {
  const { pen, palette, scale } = context;
  pen.globalAlpha = bold ? 0.3 : fadeIn(context, 0.1, 0.45) * 0.6;
  if (pen.globalAlpha > 0) {
    pen.strokeStyle = bold ? palette.select : palette.grid;
    pen.lineWidth = 1 / scale;
    pen.lineJoin = 'round';
    for (const hex of hexes) {
      pen.beginPath();
      traceHex(context, hex);
      pen.stroke();
    }
  }
  pen.globalAlpha = 1;
}

export function paintNumbers(
  context: PaintContext,
  ground: Ground,
  hexes: Hex[],
  opacity: number,
): void {
  const { pen, palette, grid } = context;
  pen.globalAlpha = opacity;
  if (pen.globalAlpha > 0) {
    pen.font = `500 8.5px ${SANS}`;
    pen.textAlign = 'center';
    pen.textBaseline = 'alphabetic';
    pen.fillStyle = palette.number;
    for (const hex of hexes) {
      const { x, y } = centreOf(grid, hex);
      pen.fillText(ground.number(hex), x, y - NUMBER_OFFSET);
    }
  }
  pen.globalAlpha = 1;
}
