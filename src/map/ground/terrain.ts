import { centreOf, contains, hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { fractionOf } from '../../rules';
import { groupBy } from '../../util';
import type { Ground } from '../../rules';
import { SANS } from '../palette';
import { fadeIn, legible, stroke, traceBorder, traceHex } from '../pen';
import type { Easel } from '../pen';
import { STAMP_REACH, stampOf, VARIANTS } from './patterns';

const NUMBER_RISE = 29;

export function paintTerrain(
  easel: Easel,
  ground: Pick<Ground, 'terrain'>,
  hexes: Hex[],
  opacity: number = 1,
): void {
  const { pen, palette, scale } = easel;
  for (const [terrain, same] of groupBy(hexes, ground.terrain)) {
    pen.fillStyle = palette.terrain[terrain].fill;
    // Open ground is the last to hide a picture.
    pen.globalAlpha = terrain === 'open' ? opacity ** 4 : opacity;
    if (pen.globalAlpha < 0.03) continue;
    for (const hex of same) {
      pen.beginPath();
      // Each hex laps a little over its neighbours, or a hairline would show between them.
      traceHex(easel, hex, opacity < 1 ? 1 : 1 + 0.015 / scale);
      pen.fill();
    }
  }
  pen.globalAlpha = 1;
}

export function paintPatterns(
  easel: Easel,
  ground: Pick<Ground, 'terrain'>,
  hexes: Hex[],
  opacity: number = 1,
): void {
  const { pen, palette, grid } = easel;
  pen.globalAlpha = fadeIn(easel, 0.13, 0.22) * opacity;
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

/** A line wherever water meets land. */
export function paintShores(easel: Easel, ground: Ground, hexes: Hex[], opacity: number): void {
  const { pen, palette, grid } = easel;
  const isLand = (hex: Hex): boolean => contains(grid, hex) && ground.terrain(hex) !== 'water';
  pen.beginPath();
  traceBorder(
    easel,
    hexes.filter((hex) => !isLand(hex)),
    isLand,
  );
  pen.globalAlpha = opacity;
  stroke(pen, null, palette.shore, legible(easel, 1.3));
  pen.globalAlpha = 1;
}

/** Over a picture it is `bold`, so that it can be held against a printed grid. */
export function paintGrid(easel: Easel, hexes: Hex[], bold: boolean = false): void {
  const { pen, palette, scale } = easel;
  pen.globalAlpha = bold ? 0.3 : fadeIn(easel, 0.1, 0.45) * 0.6;
  if (pen.globalAlpha > 0) {
    for (const hex of hexes) {
      pen.beginPath();
      traceHex(easel, hex);
      stroke(pen, null, bold ? palette.select : palette.grid, 1 / scale);
    }
  }
  pen.globalAlpha = 1;
}

export function paintNumbers(easel: Easel, ground: Ground, hexes: Hex[], opacity: number): void {
  const { pen, palette, grid } = easel;
  pen.globalAlpha = opacity;
  if (pen.globalAlpha > 0) {
    pen.font = `500 8.5px ${SANS}`;
    pen.textAlign = 'center';
    pen.textBaseline = 'alphabetic';
    pen.fillStyle = palette.number;
    for (const hex of hexes) {
      const { x, y } = centreOf(grid, hex);
      pen.fillText(ground.number(hex), x, y - NUMBER_RISE);
    }
  }
  pen.globalAlpha = 1;
}
