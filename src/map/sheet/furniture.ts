import { figure } from '../../text';
import { boxRound, HEX_RADIUS, HEX_SPAN } from '../../hex';
import type { Box } from '../../hex';
import { dayText } from '../../rules';
import type { Scene } from '../../store';
import { SANS, SERIF } from '../palette';
import { stroke } from '../pen';
import type { Easel } from '../pen';
import { legendOf } from './legend';

// What stands round a printed map: its title, scale, legend and credits.

type Size = Pick<Box, 'width' | 'height'>;

/** The lettering is laid out for a sheet this wide, and grows with a wider one. */
const USUAL_WIDTH = 1400;
const LEAST_WIDTH = 640;
const [MARGIN, HEAD, KEY_ROW, CREDIT_ROW, SIGN] = [22, 62, 36, 14, 0.36];

/** Sets things side by side, and starts a new row when one is full. */
function inRows<Item>(
  items: Item[],
  widthOf: (item: Item) => number,
  room: number,
): { item: Item; x: number; row: number }[] {
  let [x, row] = [0, 0];
  return items.map((item) => {
    if (x > 0 && x + widthOf(item) > room) [x, row] = [0, row + 1];
    x += widthOf(item);
    return { item, x: x - widthOf(item), row };
  });
}

/** A bar of four parts that ends at `right`, as long as a round distance allows. */
function paintScaleBar(
  { pen, palette }: Easel,
  kmAHex: number,
  pixelsAKm: number,
  right: number,
): void {
  const most = 200 / pixelsAKm;
  const unit = 10 ** Math.floor(Math.log10(most));
  const km = ([8, 4, 2].find((times) => times * unit <= most) ?? 1) * unit;
  const [length, y] = [km * pixelsAKm, 34];
  pen.fillStyle = palette.text;
  for (const part of [0, 2]) pen.fillRect(right - length + (part * length) / 4, y, length / 4, 5);
  stroke(pen, new Path2D(`M${right} ${y}v5h${-length}v-5Z`), palette.text, 0.8);
  pen.font = `13px ${SANS}`;
  pen.textAlign = 'left';
  pen.fillText('0', right - length, y - 9);
  pen.textAlign = 'right';
  pen.fillText(`${Number(km.toPrecision(2))} km`, right, y - 9);
  pen.fillText(`1 hex = ${figure(kmAHex)} km`, right - length - 16, y + 2);
}

/** The size of the whole sheet, the map's frame on it, and how to paint the rest. */
export function furnitureOf(
  easel: Easel,
  scene: Scene,
  map: Size,
): Size & { frame: Box; paint: () => void } {
  const { pen, palette, grid, scale } = easel;
  const zoom = Math.max(1, map.width / USUAL_WIDTH);
  const room = Math.max(LEAST_WIDTH, map.width / zoom);
  const [keyFont, creditFont] = [`14px ${SANS}`, `10.5px ${SANS}`];
  pen.font = keyFont;
  const keys = inRows(legendOf(easel, scene), ({ text }) => pen.measureText(text).width + 58, room);
  pen.font = creditFont;
  const words = inRows(
    scene.map.credit.split(/\s+/).filter(Boolean),
    (word) => pen.measureText(`${word} `).width,
    room,
  );
  const rowsOf = (placed: { row: number }[]): number => (placed.at(-1)?.row ?? -1) + 1;
  const keysTop = HEAD + map.height / zoom + 10;
  const creditTop = keysTop + rowsOf(keys) * KEY_ROW + 4;
  const size = {
    width: (room + 2 * MARGIN) * zoom,
    height: (creditTop + rowsOf(words) * CREDIT_ROW + MARGIN / 2) * zoom,
  };
  const frame = { x: (size.width - map.width) / 2, y: HEAD * zoom, ...map };

  function paint(): void {
    pen.save();
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, size.width, size.height);
    pen.beginPath();
    pen.rect(frame.x, frame.y, frame.width, frame.height);
    stroke(pen, null, palette.text, 2 * zoom);
    pen.scale(zoom, zoom);
    pen.textBaseline = 'middle';
    paintScaleBar(easel, scene.map.km, (HEX_SPAN * scale) / zoom / scene.map.km, MARGIN + room);
    pen.textAlign = 'left';
    pen.font = `600 24px ${SERIF}`;
    pen.fillText(`${scene.name}, ${dayText(scene.date)}`, MARGIN, 36, room - 340);

    const signs: Easel = {
      ...easel,
      grid: { ...grid, stagger: 'odd' },
      scale: 0.5,
      view: boxRound([{ x: 0, y: 0 }], HEX_RADIUS),
    };
    pen.font = keyFont;
    for (const { item, x, row } of keys) {
      const y = keysTop + (row + 0.5) * KEY_ROW;
      pen.fillText(item.text, MARGIN + x + 38, y + 1);
      pen.save();
      pen.transform(SIGN, 0, 0, SIGN, MARGIN + x + 16, y);
      item.paint(signs);
      pen.restore();
    }
    pen.font = creditFont;
    pen.fillStyle = palette.number;
    for (const { item, x, row } of words)
      pen.fillText(item, MARGIN + x, creditTop + (row + 0.5) * CREDIT_ROW);
    pen.restore();
  }

  return { ...size, frame, paint };
}
