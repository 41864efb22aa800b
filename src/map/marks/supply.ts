import { cutOf } from '../../text';
import { centreOf, hexKey, inside } from '../../hex';
import type { Hex, Point } from '../../hex';
import { groundOf, supplyTonight } from '../../rules';
import type { Campaign, PlacedUnit } from '../../rules';
import { paintOverLines, pointsAlong } from '../ground/lines';
import { curveThrough, disc, legible, outlineHex, stroke, traceHex } from '../pen';
import type { Easel } from '../pen';

function paintLine(easel: Easel, points: Point[], colour: string, broken: boolean = false): void {
  const path = curveThrough(points);
  const width = legible(easel, 5);
  stroke(easel.pen, path, easel.palette.halo, width * 1.7);
  stroke(easel.pen, path, colour, width, broken ? [width * 1.4, width] : []);
}

/** A cross where a line meets the hex that stops it. */
function paintBlock(easel: Easel, from: Hex, blocked: Hex): void {
  const { pen, palette, grid } = easel;
  const [a, b] = [centreOf(grid, from), centreOf(grid, blocked)];
  const [x, y, arm] = [(a.x + b.x) / 2, (a.y + b.y) / 2, legible(easel, 3.4)];
  disc(pen, { x, y }, arm * 2.5, palette.danger, palette.halo, arm / 2);
  const cross = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x - arm} ${y + arm}L${x + arm} ${y - arm}`;
  stroke(pen, new Path2D(cross), palette.halo, arm * 0.65);
}

/** The unit's line or, if it is cut off, the line that it would have. */
export function paintSupplyLine(easel: Easel, campaign: Campaign, unit: PlacedUnit): void {
  const { palette } = easel;
  const supply = supplyTonight(campaign).units.get(unit.id);
  if (!supply) return;
  if (supply.by !== 'stores') {
    if (supply.by === 'line')
      paintLine(easel, pointsAlong(campaign.map, supply.path), palette.supply);
    outlineHex(easel, supply.source?.at ?? unit.at, palette.supply, 3);
    return;
  }
  const { cause, path, source, blockers } = cutOf(campaign, unit, supply);
  const colour = cause === 'no-room' ? palette.warning : palette.danger;
  paintLine(easel, pointsAlong(campaign.map, path), colour, true);
  if (cause === 'no-room' && source) outlineHex(easel, source.at, colour, 3);
  const blocked = new Set(blockers.map(({ at }) => hexKey(at)));
  path.forEach((hex, index) => {
    const from = path[index - 1];
    if (!from || !blocked.has(hexKey(hex))) return;
    outlineHex(easel, hex, colour, 3);
    paintBlock(easel, from, hex);
  });
}

/** Every link that a faction's towns can feed along, and each place where that ends. */
export function paintSupplyNet(easel: Easel, campaign: Campaign, faction: string): void {
  const { pen, palette, grid, view } = easel;
  const net = supplyTonight(campaign).netOf(faction);
  const { links } = groundOf(campaign.map);
  const open = net.open().filter((hex) => inside(view, centreOf(grid, hex)));

  pen.save();
  pen.beginPath();
  for (const hex of open) traceHex(easel, hex);
  pen.globalAlpha = 0.16;
  pen.fillStyle = palette.supply;
  pen.fill();
  pen.globalAlpha = 1;
  pen.clip();
  paintOverLines(easel, campaign.map, palette.supply);
  pen.restore();

  for (const hex of open) {
    for (const to of links(hex)) if (net.blockersAt(to).length > 0) paintBlock(easel, hex, to);
  }
}
