import type { Position } from 'geojson';
import simplify from 'simplify-js';
import { PER_DEGREE, tileFile, tileIndex } from '../../atlas/tile';
import type { EncodedLine } from '../../atlas/tile';
import { steps } from '../../hex';
import type { Point } from '../../hex';

/** How far a simplified line may stray, in degrees: about 600 metres. */
const TOLERANCE = 0.006;

function encodeLine(points: Point[]): EncodedLine {
  const whole = points.map(({ x, y }) => ({
    x: Math.round(x * PER_DEGREE),
    y: Math.round(y * PER_DEGREE),
  }));
  return steps([{ x: 0, y: 0 }, ...whole]).flatMap(([from, to]) => [to.x - from.x, to.y - from.y]);
}

/**
 * Simplifies a line and splits it by tile. Each piece extends one point into the neighbouring
 * tiles.
 */
export function encodeLineByTile(line: Position[]): [file: string, course: EncodedLine][] {
  const points = simplify(
    line.map(([x = 0, y = 0]) => ({ x, y })),
    TOLERANCE,
    true,
  );
  const pieces: { file: string; points: Point[] }[] = [];
  points.forEach((point, index) => {
    const file = tileFile(tileIndex({ lat: point.y, lon: point.x }));
    pieces.at(-1)?.points.push(point);
    if (pieces.at(-1)?.file !== file)
      pieces.push({ file, points: points.slice(Math.max(0, index - 1), index + 1) });
  });
  return pieces.map((piece) => [piece.file, encodeLine(piece.points)]);
}
