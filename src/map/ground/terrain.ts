import { centreOf, hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { fractionOf, groupBy } from '../../rules';
import type { Ground } from '../../rules';
import { SANS } from '../palette';
import { fadeIn, stroke, traceHex } from '../pen';
import type { Easel } from '../pen';
import { STAMP_REACH, stampOf, VARIANTS } from './patterns';

const NUMBER_RISE = 29;

export function paintTerrain(easel: Easel, ground: Ground, hexes: Hex[]): void {
  const { pen, palette, scale } = easel;
  for (const [terrain, same] of groupBy(hexes, ground.terrain)) {
    pen.fillStyle = palette.terrain[terrain].fill;
    for (const hex of same) {
      pen.beginPath();
      // Each hex laps a little over its neighbours, or a hairline would show between them.
      traceHex(easel, hex, 1 + 0.015 / scale);
      pen.fill();
    }
  }
}

export function paintPatterns(easel: Easel, ground: Ground, hexes: Hex[]): void {
  const { pen, palette, grid } = easel;
  pen.globalAlpha = fadeIn(easel, 0.16, 0.3);
  if (pen.globalAlpha > 0) {
    const density = pen.getTransform().a;
    for (const hex of hexes) {
      const variant = Math.floor(fractionOf(String(hexKey(hex))) * VARIANTS);
      const { x, y } = centreOf(grid, hex);
      const stamp = stampOf(ground.terrain(hex), variant, palette, density);
      pen.drawImage(stamp, x - STAMP_REACH, y - STAMP_REACH, 2 * STAMP_REACH, 2 * STAMP_REACH);
    }
  }
  pen.globalAlpha = 1;
}

export function paintGrid(easel: Easel, hexes: Hex[]): void {
  const { pen, palette, scale } = easel;
  pen.globalAlpha = fadeIn(easel, 0.1, 0.45) * 0.6;
  if (pen.globalAlpha > 0) {
    for (const hex of hexes) {
      pen.beginPath();
      traceHex(easel, hex);
      stroke(pen, null, palette.grid, 1 / scale);
    }
  }
  pen.globalAlpha = 1;
}

export function paintNumbers(easel: Easel, ground: Ground, hexes: Hex[]): void {
  const { pen, palette, grid } = easel;
  pen.globalAlpha = fadeIn(easel, 0.65, 0.95);
  if (pen.globalAlpha > 0) {
    pen.font = `500 8.5px ${SANS}`;
    pen.textAlign = 'center';
    pen.fillStyle = palette.number;
    for (const hex of hexes) {
      const { x, y } = centreOf(grid, hex);
      pen.fillText(ground.number(hex), x, y - NUMBER_RISE);
    }
  }
  pen.globalAlpha = 1;
}
