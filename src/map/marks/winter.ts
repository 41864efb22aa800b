import { figure } from '../../text';
import { centreOf, hexesIn, hexKey } from '../../hex';
import { byHex, inWinter, roomAt } from '../../rules';
import type { Campaign } from '../../rules';
import { SANS } from '../palette';
import { fadeIn, haloedText, traceHex } from '../pen';
import type { Easel } from '../pen';

/** Tints each hex by the men it still has room for in winter, and writes that room in the open country. */
export function paintWinterRoom(easel: Easel, campaign: Campaign): void {
  const { pen, palette, grid, view } = easel;
  const towns = byHex(campaign.towns);
  const winter = inWinter(campaign);
  pen.font = `600 13px ${SANS}`;
  pen.textAlign = 'center';
  for (const hex of hexesIn(grid, view)) {
    const isTown = towns.has(hexKey(hex));
    const room = roomAt(winter, hex);
    if (room < 0 || (isTown && room > 0)) {
      pen.beginPath();
      traceHex(easel, hex);
      pen.globalAlpha = room < 0 ? 0.4 : room >= 500 ? 0.5 : 0.25;
      pen.fillStyle = room < 0 ? palette.danger : palette.supply;
      pen.fill();
    }
    pen.globalAlpha = fadeIn(easel, 0.5, 0.7);
    if (!isTown && room > 0 && pen.globalAlpha > 0) {
      const { x, y } = centreOf(grid, hex);
      haloedText(pen, figure(room), { x, y: y + 26 }, palette.supply, palette.halo, 3);
    }
  }
  pen.globalAlpha = 1;
}
