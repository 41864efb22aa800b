import { overlap } from '../../hex';
import type { Box, Hex, Point } from '../../hex';
import { groundOf } from '../../rules';
import { coursesOf, lanePoint } from '../../symbols';
import type { Course } from '../../symbols';
import { memo } from '../../util';
import type { Line, PublicMap } from '../../rules';
import { curveThrough, fadeIn, legibleSize, stroke } from '../pen';
import type { PaintContext } from '../pen';

interface LineShape {
  path: Path2D;
  box: Box;
}

const lineShapesOf = memo((map: PublicMap): Record<Line, LineShape[]> => {
  const { river, rail, road } = coursesOf(map);
  const shapeOf = ({ points, box }: Course): LineShape => ({ path: curveThrough(points), box });
  return { river: river.map(shapeOf), rail: rail.map(shapeOf), road: road.map(shapeOf) };
});

/**
 * Strokes paths as a road, railway or river. All outlines are drawn first, so that junctions merge.
 */
export function strokeLine(context: PaintContext, line: Line, paths: Path2D[]): void {
  const { pen, palette } = context;
  const pass = (colour: string, width: number, dash?: number[]): void => {
    for (const path of paths) stroke(pen, path, colour, legibleSize(context, width), dash);
  };
  if (line === 'river') {
    pass(palette.riverBank, 5.6);
    pass(palette.river, 4);
  } else if (line === 'rail') {
    pass(palette.rail, 1.3);
    if (fadeIn(context, 0.15, 0.3) > 0)
      pass(palette.rail, 5.5, [legibleSize(context, 1.1), legibleSize(context, 8)]);
  } else {
    pass(palette.roadCase, 4.6);
    pass(palette.road, 2.6);
  }
}

/** From the lowest to the topmost. */
export const LINE_ORDER: Line[] = ['river', 'rail', 'road'];

export function paintLines(context: PaintContext, map: PublicMap, line: Line): void {
  const visible = lineShapesOf(map)[line].filter(({ box }) => overlap(box, context.view));
  strokeLine(
    context,
    line,
    visible.map(({ path }) => path),
  );
}

/**
 * Draws over every visible road and railway in one colour. The caller clips to the area that it
 * wants.
 */
export function highlightLines(context: PaintContext, map: PublicMap, colour: string): void {
  const { road, rail } = lineShapesOf(map);
  for (const [lines, width] of [
    [rail, 2.2],
    [road, 4],
  ] as const) {
    for (const { path, box } of lines)
      if (overlap(box, context.view))
        stroke(context.pen, path, colour, legibleSize(context, width));
  }
}

/**
 * The points of a supply line. It follows the road where there is one, and otherwise the railway.
 */
export function pointsAlong(map: PublicMap, path: Hex[]): Point[] {
  const { grid, byRoad } = groundOf(map);
  return path.map((hex, index) => {
    const onRoad = [path[index - 1], path[index + 1]].some((other) => other && byRoad(hex, other));
    return lanePoint(grid, hex, onRoad ? 'road' : 'rail');
  });
}
