import { centreOf, HEX_RADIUS, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { unitsInOperation } from '../../rules';
import type { Campaign, Faction } from '../../rules';
import { legibleSize, stroke } from '../pen';
import type { PaintContext } from '../pen';

const RING_RADIUS = 1.15 * HEX_RADIUS;

function paintRing(context: PaintContext, hex: Hex, colour: string, dashed: boolean): void {
  const { x, y } = centreOf(context.grid, hex);
  const width = legibleSize(context, 3);
  const ring = new Path2D();
  ring.arc(x, y, RING_RADIUS, 0, 2 * Math.PI);
  stroke(context.pen, ring, context.palette.halo, 2 * width);
  stroke(context.pen, ring, colour, width, dashed ? [3 * width, 2 * width] : []);
}

/** A broad, straight arrow, as on a staff map. It shows a direction, where a march shows a route. */
function paintThrust(context: PaintContext, from: Hex, to: Hex, colour: string): void {
  const { pen, grid, palette } = context;
  const [tail, tip] = [centreOf(grid, from), centreOf(grid, to)];
  const length = Math.hypot(tip.x - tail.x, tip.y - tail.y) - RING_RADIUS;
  if (length < HEX_RADIUS) return;
  const head = Math.min(legibleSize(context, 34), length / 2);
  const [neck, half] = [length - head, head / 3];
  const arrow = new Path2D(
    `M0 ${-half / 2}L${neck} ${-half}V${-2.2 * half}L${length} 0L${neck} ${2.2 * half}V${half}L0 ${half / 2}Z`,
  );
  pen.save();
  pen.translate(tail.x, tail.y);
  pen.rotate(Math.atan2(tip.y - tail.y, tip.x - tail.x));
  pen.globalAlpha = 0.45;
  pen.fillStyle = colour;
  pen.fill(arrow);
  stroke(pen, arrow, palette.text, legibleSize(context, 1));
  pen.restore();
}

/** A ring round the operation's target, a dashed one where its units gather, and arrows to it. */
export function paintOperation(context: PaintContext, campaign: Campaign, faction: Faction): void {
  const { operation, colour } = faction;
  if (!operation) return;
  const { target, rally, stage } = operation;
  const isGathering = stage === 'gathering';
  const [lead] = unitsInOperation(campaign, faction);
  const from = isGathering ? rally : lead?.at;
  if (from) paintThrust(context, from, target, colour);
  if (isGathering && !sameHex(rally, target)) paintRing(context, rally, colour, true);
  paintRing(context, target, colour, false);
}
