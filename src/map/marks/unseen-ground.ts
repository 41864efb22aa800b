import { boundsOf, centreOf, hexesIn, hexKey, hexOfKey, inside } from '../../hex';
import type { Hex } from '../../hex';
import { OVERVIEW_SCALE } from '../ground/overview';
import { paintGrid } from '../ground/terrain';
import { legibleSize, stroke, traceBorder, traceArea } from '../pen';
import type { PaintContext } from '../pen';

/** Colours all the map but the hexes that have been seen, and draws the edge of those. */
export function paintUnseenGround(context: PaintContext, seen: Set<number>, colour: string): void {
  const { pen, palette, grid, view } = context;
  const hexes = [...seen].map(hexOfKey).filter((hex) => inside(view, centreOf(grid, hex)));
  const isUnseen = (hex: Hex): boolean => !seen.has(hexKey(hex));
  const { x, y, width, height } = boundsOf(grid);
  pen.beginPath();
  pen.rect(x, y, width, height);
  traceArea(context, hexes);
  pen.fillStyle = colour;
  pen.fill('evenodd');
  // The grid stays, so that the players can point to where they want to go.
  if (context.scale >= OVERVIEW_SCALE) paintGrid(context, hexesIn(grid, view).filter(isUnseen));
  pen.beginPath();
  traceBorder(context, hexes, isUnseen);
  stroke(pen, null, palette.number, legibleSize(context, 1.2));
}
