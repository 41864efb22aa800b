import { HEX_RADIUS } from '../../hex';
import type { Point } from '../../hex';
import type { Terrain } from '../../rules';
import type { Palette } from '../palette';
import { seededRandom, stroke } from '../pen';
import type { Pen } from '../pen';

// Terrain has a pattern as well as a colour. Each pattern is drawn once to a small canvas, a stamp,
// which is then copied to every hex.

export const VARIANTS = 4;
/** Half the side of a stamp, in map pixels. */
export const STAMP_RADIUS = HEX_RADIUS * 0.9;

type Colours = Palette['terrain'][Terrain];
type Motif = (pen: Pen, at: Point, colours: Colours, random: () => number) => void;

const tree: Motif = (pen, { x, y }, { fill, mark }, random) => {
  const radius = 4.4 + random() * 0.9;
  stroke(pen, new Path2D(`M${x} ${y + radius}v3`), mark, 1.1);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
  pen.globalAlpha = 0.45;
  pen.fillStyle = mark;
  pen.fill();
  pen.globalAlpha = 1;
  stroke(pen, null, mark, 0.9);
};

const tuft: Motif = (pen, { x, y }, { mark }) => {
  stroke(
    pen,
    new Path2D(`M${x} ${y}v-6m-2 6l-2.5-4.5m6.5 4.5l2.5-4.5m-12 5.5h15m-11 3h7`),
    mark,
    0.9,
  );
};

const hill: Motif = (pen, { x, y }, { mark }, random) => {
  const rise = 13 + random() * 2.5;
  stroke(pen, new Path2D(`M${x - 12} ${y + 4}q12 ${-rise - 4} 24 0`), mark, 1.2);
  stroke(pen, new Path2D(`M${x + 2} ${y - 2}l-1.5 4m4.5-3l-1.5 4m4.3-2.2l-1.2 3.2`), mark, 0.7);
};

const peak: Motif = (pen, { x, y }, { fill, mark }, random) => {
  const top = `${x + random() * 2} ${y - 13 + random() * 2.5}`;
  const outline = new Path2D(`M${x - 14} ${y + 8}L${top}L${x + 14} ${y + 8}`);
  pen.fillStyle = fill;
  pen.fill(outline);
  pen.globalAlpha = 0.38;
  pen.fillStyle = mark;
  pen.fill(new Path2D(`M${top}L${x + 14} ${y + 8}H${x + 3}L${x - 1} ${y - 1}Z`));
  pen.globalAlpha = 1;
  stroke(pen, outline, mark, 1.2);
};

const ruin: Motif = (pen, { x, y }, { mark }, random) => {
  const [a, b] = [random() * 3, random() * 3];
  stroke(
    pen,
    new Path2D(`M${x - 4} ${y - 4 + a}V${y + 3}H${x + 3 + b}M${x + 1} ${y - 3}l2 ${b}`),
    mark,
    1.5,
  );
};

const wave: Motif = (pen, { x, y }, { mark }) => {
  stroke(pen, new Path2D(`M${x - 8} ${y}q2-3 4 0t4 0t4 0t4 0`), mark, 1);
};

const field: Motif = (pen, { x, y }, { mark }, random) => {
  if (random() > 0) stroke(pen, new Path2D(`M${x} ${y}l-1-3m4 3l1-3`), mark, 0.9);
};

function ring(count: number, radius: number, turn: number = 0): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + turn) / count) * 2 * Math.PI;
    return { x: radius * Math.sin(angle), y: radius * 0.85 * Math.cos(angle) + 3 };
  });
}

const PATTERNS: Record<Terrain, { motif: Motif; places: Point[] }> = {
  open: { motif: field, places: ring(5, 22) },
  river: { motif: field, places: ring(5, 24) },
  woods: { motif: tree, places: [...ring(3, 10, 0.5), ...ring(7, 26)] },
  swamp: { motif: tuft, places: [...ring(1, 0), ...ring(4, 24, 0.5)] },
  hills: { motif: hill, places: ring(3, 18, 1.5) },
  mountains: { motif: peak, places: ring(3, 15, 1.5) },
  rubble: { motif: ruin, places: [...ring(1, 0), ...ring(7, 23)] },
  water: { motif: wave, places: ring(3, 17) },
};

const stamps = new Map<string, HTMLCanvasElement>();

/** The cached stamp for a terrain. `density` is device pixels per map pixel. */
export function stampOf(
  terrain: Terrain,
  variant: number,
  palette: Palette,
  density: number,
): HTMLCanvasElement {
  const colours = palette.terrain[terrain];
  const sharpness = 2 ** Math.ceil(Math.log2(density));
  const key = [terrain, variant, colours.fill, sharpness].join();
  const cached = stamps.get(key);
  if (cached) return cached;

  const stamp = document.createElement('canvas');
  stamp.width = stamp.height = Math.ceil(2 * STAMP_RADIUS * sharpness);
  const pen = stamp.getContext('2d') as Pen;
  pen.setTransform(sharpness, 0, 0, sharpness, stamp.width / 2, stamp.height / 2);
  const random = seededRandom(`${terrain}${variant}`);
  const { motif, places } = PATTERNS[terrain];
  const jittered = places.map(({ x, y }) => ({ x: x + random() * 3.5, y: y + random() * 3 }));
  for (const place of jittered.sort((a, b) => a.y - b.y)) motif(pen, place, colours, random);
  stamps.set(key, stamp);
  return stamp;
}
