import type { Point } from '../../hex';
import { isEmblem } from '../../rules';
import { formatNumber } from '../../text';
import { sum } from '../../util';
import { counterImage, marksOf, usePreferences } from '../../store';
import type { Badge, CounterFace } from '../../store';
import { factionMark, MARK_STROKE } from '../../symbols';
import type { Look } from '../../symbols';
import { SANS } from '../palette';
import { paintDisc, stroke } from '../pen';
import type { Pen } from '../pen';
import { COUNTER_SIZE } from './layout';

const HALF = COUNTER_SIZE / 2;
const NAME_WIDTH = COUNTER_SIZE - 5;
const WHITE = '#fffdf6';

function fillSquare(pen: Pen, offset: number, colour: string): void {
  pen.beginPath();
  pen.roundRect(offset - HALF, offset * 1.3 - HALF, COUNTER_SIZE, COUNTER_SIZE, 4);
  pen.fillStyle = colour;
  pen.fill();
}

/** An empty counter with its shadow, centred on the origin. */
function paintCardboard(pen: Pen, colour: string): void {
  fillSquare(pen, 2.6, 'rgba(20, 16, 8, 0.22)');
  fillSquare(pen, 1.2, '#3b3325');
  fillSquare(pen, 0, colour);
  stroke(pen, null, 'rgba(20, 16, 8, 0.55)', 0.7);
  stroke(
    pen,
    new Path2D(`M${1.2 - HALF} ${HALF - 4}V${4 - HALF}q0-2.8 2.8-2.8H${HALF - 4}`),
    'rgba(255, 255, 255, 0.32)',
    1,
  );
}

/** Shortens a name with an ellipsis, unless `fillText` can squeeze it to fit. */
function fitName(pen: Pen, name: string): string {
  const fits = (text: string): boolean => pen.measureText(text).width <= NAME_WIDTH * 1.22;
  if (fits(name)) return name;
  const letters = [...name].slice(0, 20);
  while (letters.length > 1 && !fits(`${letters.join('')}…`)) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

/** A blind: its number in a dashed circle. */
function paintBlind(pen: Pen, number: number, ink: string, middle: number): void {
  pen.beginPath();
  pen.arc(0, middle, 12, 0, 2 * Math.PI);
  stroke(pen, null, ink, 1.4, [3.2, 2.18]);
  Object.assign(pen, {
    font: `700 17px ${SANS}`,
    textAlign: 'center',
    textBaseline: 'alphabetic',
    fillStyle: ink,
  });
  pen.fillText(String(number), 0, middle + 5.6, 19);
}

/** Fits a picture into the room between the name and the strength. */
function paintPicture(pen: Pen, image: HTMLImageElement, middle: number, size: number): void {
  const scale = size * Math.min(230 / image.width, 156 / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  pen.drawImage(image, -width / 2, middle - 8 * size - height / 2, width, height);
}

/**
 * `middle` is the y of the symbol's centre, and `size` converts milsymbol's units to map pixels.
 */
function paintSymbol(
  pen: Pen,
  { symbol, picture }: Look,
  ink: string,
  middle: number,
  size: number,
): void {
  const image = picture && counterImage(picture);
  if (image) return paintPicture(pen, image, middle, size);
  marksOf(symbol).forEach(({ path, filled, text, matrix }, index) => {
    const isFrame = index === 0 && !isEmblem(symbol);
    pen.save();
    pen.transform(size, 0, 0, size, -100 * size, middle - 100 * size);
    if (matrix) pen.transform(...(matrix as [number, number, number, number, number, number]));
    const shape = new Path2D(path);
    pen.fillStyle = !isFrame
      ? ink
      : ink === WHITE
        ? 'rgba(0, 0, 0, 0.16)'
        : 'rgba(255, 255, 255, 0.35)';
    if (filled || isFrame) pen.fill(shape);
    stroke(pen, shape, ink, filled ? 2 : 7.5);
    if (text) {
      Object.assign(pen, {
        font: `700 ${text.size}px ${SANS}`,
        textAlign: 'center',
        textBaseline: 'middle',
      });
      pen.fillText(text.words, text.x, text.y);
    }
    pen.restore();
  });
}

/** Draws the mark of the faction with this colour, centred on a point. */
export function paintFactionMark(
  pen: Pen,
  { colour, ink }: Pick<CounterFace, 'colour' | 'ink'>,
  { x, y }: Point,
  size: number,
): void {
  pen.save();
  pen.transform(size, 0, 0, size, x, y);
  stroke(pen, new Path2D(factionMark(colour)), ink, MARK_STROKE);
  pen.restore();
}

/** On a small counter, 12,345 is `12k`. */
function figureText(figure: number, isZoomedIn: boolean): string {
  if (isZoomedIn || figure < 10_000) return formatNumber(figure);
  return `${formatNumber(Math.round(figure / 1000))}k`;
}

/**
 * Draws one counter. When zoomed out, it drops the name and enlarges the symbol and the figure.
 */
function paintFace(pen: Pen, face: CounterFace, figure: number | null, scale: number): void {
  paintCardboard(pen, face.colour);
  if (scale < 0.15) return;
  const isZoomedIn = scale >= 0.68;
  paintFactionMark(pen, face, { x: -20.3, y: isZoomedIn ? 0 : -6 }, isZoomedIn ? 0.8 : 1.2);
  if (typeof face.symbol === 'number')
    paintBlind(pen, face.symbol, face.ink, isZoomedIn ? -1.5 : -8);
  else paintSymbol(pen, face.symbol, face.ink, isZoomedIn ? 0 : -7, isZoomedIn ? 0.165 : 0.195);
  pen.fillStyle = face.ink;
  pen.textAlign = 'center';
  pen.textBaseline = 'alphabetic';
  pen.font =
    figure === null
      ? `600 ${isZoomedIn ? 11 : 16}px ${SANS}`
      : `700 ${isZoomedIn ? 14.5 : 21.5}px ${SANS}`;
  pen.fillText(
    figure === null ? (face.caption ?? '') : figureText(figure, isZoomedIn),
    0,
    isZoomedIn ? 22.3 : 22,
    NAME_WIDTH,
  );
  if (!isZoomedIn) return;
  pen.font = `600 10px ${SANS}`;
  pen.fillText(fitName(pen, face.name), 0, -16.8, NAME_WIDTH);
}

/** Draws badges down the right edge, clear of the name and the strength. */
function paintBadges(pen: Pen, badges: Badge[], size: number): void {
  badges.forEach(({ colour, glyph }, index) => {
    pen.save();
    pen.translate(HALF + 2 * size, (index - Math.max(0, badges.length - 3)) * 15.5 * size - 6);
    pen.scale(size, size);
    paintDisc(pen, { x: 0, y: 0 }, 7.6, colour, WHITE, 1.3);
    pen.translate(-6, -6);
    stroke(pen, new Path2D(glyph), WHITE, 1.5);
    pen.restore();
  });
}

function paintCount(pen: Pen, count: number, size: number): void {
  // On a small counter it goes at the top, where it is clear of the larger figure.
  const at = { x: -HALF - 3, y: size > 1.1 ? -HALF : HALF + 1 };
  paintDisc(pen, at, 7.6 * size, '#2a2418', WHITE, 1.3);
  pen.font = `700 ${11 * size}px ${SANS}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'alphabetic';
  pen.fillStyle = WHITE;
  pen.fillText(String(count), at.x, at.y + 3.7 * size, 12 * size);
}

export function paintRing(pen: Pen, colour: string, halo: string): void {
  pen.beginPath();
  pen.roundRect(-HALF - 2.5, -HALF - 2.5, COUNTER_SIZE + 5, COUNTER_SIZE + 5, 6);
  stroke(pen, null, halo, 5);
  stroke(pen, null, colour, 2.6);
}

const STACK_STEP = 4;
const MAX_SHOWN_IN_STACK = 3;

/**
 * Draws a stack: the top counter centred on the origin, and those under it offset to the upper
 * left.
 */
export function paintStack(pen: Pen, faces: CounterFace[], scale: number, ring?: () => void): void {
  const [top] = faces;
  if (!top) return;
  for (const [depth, { colour }] of [...faces.slice(0, MAX_SHOWN_IN_STACK).entries()]
    .slice(1)
    .reverse()) {
    pen.translate(-depth * STACK_STEP, -depth * STACK_STEP);
    paintCardboard(pen, colour);
    pen.translate(depth * STACK_STEP, depth * STACK_STEP);
  }
  ring?.();
  // The top counter shows the strength, or the men, of the whole stack.
  const { figure } = usePreferences.getState();
  const total = top[figure] === null ? null : sum(faces, (face) => face[figure] ?? 0);
  paintFace(pen, top, total, scale);
  if (scale < 0.15) return;
  const size = Math.max(1, Math.min(1.7, 0.75 / scale));
  paintBadges(pen, [...new Set(faces.flatMap(({ badges }) => badges))], size);
  if (faces.length > 1) paintCount(pen, faces.length, size);
}
