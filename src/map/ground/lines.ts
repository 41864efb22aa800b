import {
  boundingBox,
  centreOf,
  contains,
  HEX_RADIUS,
  hexAt,
  hexKey,
  neighbours,
  overlap,
  steps,
  withoutSharedLinks,
} from '../../hex';
import type { Box, Grid, Hex, Point } from '../../hex';
import { groundOf } from '../../rules';
import { memo } from '../../util';
import type { Line, PublicMap } from '../../rules';
import { curveThrough, fadeIn, legibleSize, seededRandom, stroke } from '../pen';
import type { PaintContext } from '../pen';

interface LineShape {
  path: Path2D;
  box: Box;
}

// Each kind of line is offset from the hex's centre differently, so that none hides another.
const LANES = { road: { x: 0, y: 0 }, rail: { x: 3, y: 11 }, river: { x: -8, y: -9 } };

function lanePoint(grid: Grid, hex: Hex, lane: Line): Point {
  const { x, y } = centreOf(grid, hex);
  const random = seededRandom(`line${hexKey(hex)}`);
  return { x: x + LANES[lane].x + random() * 4, y: y + LANES[lane].y + random() * 4 };
}

/** Extends a line that heads off the map to the map's edge. */
function extendToEdge(grid: Grid, chain: Hex[], points: Point[]): Point[] {
  const beyond = (end: number, before: number): Point[] => {
    const [last, previous, point] = [chain.at(end), chain.at(before), points.at(end)];
    if (!last || !previous || !point) return [];
    const [a, b] = [centreOf(grid, previous), centreOf(grid, last)];
    const onward = (from: Point, share: number): Point => ({
      x: from.x + (b.x - a.x) * share,
      y: from.y + (b.y - a.y) * share,
    });
    return contains(grid, hexAt(grid, onward(b, 1))) ? [] : [onward(point, 0.42)];
  };
  return [...beyond(0, 1), ...points, ...beyond(-1, -2)];
}

function addMeanders(points: Point[]): Point[] {
  const bends = steps(points).flatMap(([from, to]) => {
    const random = seededRandom(`${from.x + to.x},${from.y + to.y}`);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const bend = (along: number, aside: number): Point => ({
      x: from.x + dx * along - dy * aside,
      y: from.y + dy * along + dx * aside,
    });
    return [bend(0.33, 0.04 + random() * 0.08), bend(0.67, -0.04 + random() * 0.08), to];
  });
  return [...points.slice(0, 1), ...bends];
}

/** Invents courses for river hexes that no river line runs through, as in a hand-written file. */
function impliedRivers(map: PublicMap): Hex[][] {
  const { grid, terrain } = groundOf(map);
  const onCourse = new Set(map.rivers.flat().map(hexKey));
  const needsCourse = (hex: Hex): boolean => terrain(hex) === 'river' && !onCourse.has(hexKey(hex));
  const courses: Hex[][] = [];
  map.rows.forEach((letters, row) => {
    for (let col = letters.indexOf('r'); col >= 0; col = letters.indexOf('r', col + 1)) {
      if (!needsCourse([col, row])) continue;
      const joins = neighbours(grid, [col, row]).find((hex) => onCourse.has(hexKey(hex)));
      const course: Hex[] = joins ? [joins] : [];
      for (
        let hex: Hex | undefined = [col, row];
        hex;
        hex = neighbours(grid, hex).find(needsCourse)
      ) {
        onCourse.add(hexKey(hex));
        course.push(hex);
      }
      courses.push(course);
    }
  });
  return courses;
}

const lineShapesOf = memo((map: PublicMap): Record<Line, LineShape[]> => {
  const { grid } = groundOf(map);
  const draw = (chains: Hex[][], lane: Line): LineShape[] =>
    // A stretch that two chains share would be drawn twice, side by side.
    [...withoutSharedLinks(chains), ...chains.filter((chain) => chain.length === 1)].map(
      (chain) => {
        const points = extendToEdge(
          grid,
          chain,
          chain.map((hex) => lanePoint(grid, hex, lane)),
        );
        const [lone] = points.length === 1 && lane === 'river' ? points : [];
        const course = lone
          ? [-26, 36].map((dx) => ({ x: lone.x + dx, y: lone.y + dx / 3 }))
          : points;
        return {
          path: curveThrough(lane === 'river' ? addMeanders(course) : course),
          box: boundingBox(points, HEX_RADIUS),
        };
      },
    );
  return {
    river: draw([...map.rivers, ...impliedRivers(map)], 'river'),
    rail: draw(map.rails, 'rail'),
    road: draw(map.roads, 'road'),
  };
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

export function paintLines(context: PaintContext, map: PublicMap): void {
  const lines = lineShapesOf(map);
  for (const line of ['river', 'rail', 'road'] as const) {
    strokeLine(
      context,
      line,
      lines[line].filter(({ box }) => overlap(box, context.view)).map(({ path }) => path),
    );
  }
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
