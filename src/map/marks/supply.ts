import { cutOf } from '../../text';
import { centreOf, hexKey, inside, midpoint } from '../../hex';
import type { Hex, Point } from '../../hex';
import { groundOf, supplyTonight } from '../../rules';
import type { Campaign, PlacedUnit, PublicMap } from '../../rules';
import { highlightLines, pointsAlong } from '../ground/lines';
import { OVERVIEW_SCALE } from '../ground/overview';
import { curveThrough, paintDisc, legibleSize, outlineHex, stroke, traceArea } from '../pen';
import type { PaintContext } from '../pen';

function paintLine(
  context: PaintContext,
  points: Point[],
  colour: string,
  dashed: boolean = false,
): void {
  const path = curveThrough(points);
  const width = legibleSize(context, 5);
  stroke(context.pen, path, context.palette.halo, width * 1.7);
  stroke(context.pen, path, colour, width, dashed ? [width * 1.4, width] : []);
}

/** A cross on the edge where a supply line is blocked. */
function paintBlock(context: PaintContext, from: Hex, blocked: Hex): void {
  const { pen, palette, grid } = context;
  const { x, y } = midpoint(centreOf(grid, from), centreOf(grid, blocked));
  const arm = legibleSize(context, 3.4);
  paintDisc(pen, { x, y }, arm * 2.5, palette.danger, palette.halo, arm / 2);
  const cross = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x - arm} ${y + arm}L${x + arm} ${y - arm}`;
  stroke(pen, new Path2D(cross), palette.halo, arm * 0.65);
}

/** Draws a unit's supply line or, if the unit is cut off, the line that it would have. */
export function paintSupplyLine(context: PaintContext, campaign: Campaign, unit: PlacedUnit): void {
  const { palette } = context;
  const supply = supplyTonight(campaign).units.get(unit.id);
  if (!supply) return;
  if (supply.by !== 'stores') {
    if (supply.by === 'line')
      paintLine(context, pointsAlong(campaign.map, supply.path), palette.supply);
    outlineHex(context, supply.source?.at ?? unit.at, palette.supply, 3);
    return;
  }
  const { cause, path, source, blockers } = cutOf(campaign, unit, supply);
  const colour = cause === 'no-room' ? palette.warning : palette.danger;
  paintLine(context, pointsAlong(campaign.map, path), colour, true);
  if (cause === 'no-room' && source) outlineHex(context, source.at, colour, 3);
  const blocked = new Set(blockers.map(({ at }) => hexKey(at)));
  path.forEach((hex, index) => {
    const from = path[index - 1];
    if (!from || !blocked.has(hexKey(hex))) return;
    outlineHex(context, hex, colour, 3);
    paintBlock(context, from, hex);
  });
}

function tintNet(context: PaintContext, map: PublicMap, open: Hex[]): void {
  const { pen, palette } = context;
  pen.save();
  pen.beginPath();
  traceArea(context, open);
  pen.globalAlpha = 0.16;
  pen.fillStyle = palette.supply;
  pen.fill();
  pen.globalAlpha = 1;
  pen.clip();
  highlightLines(context, map, palette.supply);
  pen.restore();
}

/** From far out a hex is a few pixels, so straight links look like the roads, and are far quicker. */
function sketchNet(context: PaintContext, map: PublicMap, open: Hex[]): void {
  const { pen, palette, grid } = context;
  const { links } = groundOf(map);
  const keys = new Set(open.map(hexKey));
  Object.assign(pen, {
    strokeStyle: palette.supply,
    lineWidth: 1.6 / context.scale,
    lineCap: 'butt',
  });
  for (const hex of open) {
    const from = centreOf(grid, hex);
    for (const next of links(hex)) {
      if (hexKey(next) < hexKey(hex) || !keys.has(hexKey(next))) continue;
      const to = centreOf(grid, next);
      pen.beginPath();
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
      pen.stroke();
    }
  }
}

/**
 * Highlights the roads and railways that a faction's towns can supply along, and marks each block.
 */
export function paintSupplyNet(context: PaintContext, campaign: Campaign, faction: string): void {
  const { grid, view } = context;
  const net = supplyTonight(campaign).netOf(faction);
  const { links } = groundOf(campaign.map);
  const open = net.open().filter((hex) => inside(view, centreOf(grid, hex)));

  if (context.scale < OVERVIEW_SCALE) sketchNet(context, campaign.map, open);
  else tintNet(context, campaign.map, open);

  for (const hex of open) {
    for (const to of links(hex)) if (net.blockersAt(to).length > 0) paintBlock(context, hex, to);
  }
}
