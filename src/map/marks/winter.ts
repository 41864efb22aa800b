import { formatNumber } from '../../text';
import { centreOf, hexesIn, hexKey } from '../../hex';
import { indexByHex } from '../../rules';
import type { Campaign, WinterQuarters } from '../../rules';
import { SANS } from '../palette';
import { fadeIn, paintHaloedText, traceHex } from '../pen';
import type { PaintContext } from '../pen';

/**
 * Tints towns that have room in winter and hexes that are overcrowded. Outside towns, writes how
 * many more men fit.
 */
export function paintWinterRoom(
  context: PaintContext,
  campaign: Campaign,
  { roomAt }: WinterQuarters,
): void {
  const { pen, palette, grid, view } = context;
  const towns = indexByHex(campaign.towns);
  pen.font = `600 13px ${SANS}`;
  pen.textAlign = 'center';
  for (const hex of hexesIn(grid, view)) {
    const isTown = towns.has(hexKey(hex));
    const room = roomAt(hex);
    if (room < 0 || (isTown && room > 0)) {
      pen.beginPath();
      traceHex(context, hex);
      pen.globalAlpha = room < 0 ? 0.4 : room >= 500 ? 0.5 : 0.25;
      pen.fillStyle = room < 0 ? palette.danger : palette.supply;
      pen.fill();
    }
    pen.globalAlpha = fadeIn(context, 0.5, 0.7);
    if (!isTown && room > 0 && pen.globalAlpha > 0) {
      const { x, y } = centreOf(grid, hex);
      paintHaloedText(pen, formatNumber(room), { x, y: y + 26 }, palette.supply, palette.halo, 3);
    }
  }
  pen.globalAlpha = 1;
}
