import { figure } from '../../text';
import { boxRound, centreOf, hexKey, inside, overlap } from '../../hex';
import type { Box, Hex, Point } from '../../hex';
import type { Load, TownSize } from '../../rules';
import type { Scene, SceneTown } from '../../store';
import { COUNTER } from '../counters/face';
import { TOWN_RADIUS } from '../ground/towns';
import { SANS, SERIF } from '../palette';
import { disc, haloedText, stroke } from '../pen';
import type { Easel } from '../pen';

type NamedTown = SceneTown & { load?: Load };

interface Named extends Pick<Scene, 'map' | 'party'> {
  towns: NamedTown[];
  stacks: { at: Hex }[];
}

const TYPE: Record<TownSize, { size: number; weight: number; leastScale: number }> = {
  A: { size: 17, weight: 700, leastScale: 0 },
  B: { size: 15.5, weight: 700, leastScale: 0.1 },
  C: { size: 13.5, weight: 600, leastScale: 0.15 },
};

/** Names grow and shrink far less than the map does. */
function inMapPixels({ scale }: Easel, size: number): number {
  return (size * Math.max(0.78, scale ** 0.3)) / scale;
}

/** Takes the first free place round a point, or none: names never collide. */
function claim(
  taken: Box[],
  centre: Point,
  clear: number,
  width: number,
  height: number,
): Box | null {
  const [below, above] = [centre.y + clear, centre.y - clear - height];
  const [middle, level] = [centre.x - width / 2, centre.y - height / 2];
  const places = [
    [middle, below],
    [centre.x - clear, below],
    [centre.x + clear - width, below],
    [middle, above],
    [centre.x + clear + 3, level],
    [centre.x - clear - 3 - width, level],
    [centre.x - clear, above],
    [centre.x + clear - width, above],
  ].map(([x = 0, y = 0]) => ({ x, y, width, height }));
  const box = places.find((place) => !taken.some((other) => overlap(place, other))) ?? null;
  if (box) taken.push(box);
  return box;
}

function paintGauge({ pen, palette }: Easel, { men, supports }: Load, box: Box): void {
  const shape = (width: number): void => {
    pen.beginPath();
    pen.roundRect(box.x, box.y, width, box.height, box.height / 4);
  };
  const colour =
    men > supports
      ? palette.danger
      : men > 0.8 * supports
        ? palette.warning
        : men > 0
          ? palette.supply
          : palette.number;
  shape(box.width);
  pen.fillStyle = palette.halo;
  pen.fill();
  stroke(pen, null, colour, box.height / 12);
  shape(box.width * Math.min(1, men / Math.max(1, supports)));
  pen.globalAlpha = 0.4;
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = 1;
  pen.font = `${men > 0 ? 700 : 400} ${box.height * 0.82}px ${SANS}`;
  pen.textAlign = 'center';
  pen.fillStyle = palette.text;
  pen.fillText(
    `${figure(men)} / ${figure(supports)}`,
    box.x + box.width / 2,
    box.y + box.height * 0.55,
    box.width,
  );
}

function paintTownName(easel: Easel, town: NamedTown, occupied: boolean, taken: Box[]): void {
  const { holder, load } = town;
  const { pen, palette, grid } = easel;
  const size = inMapPixels(easel, TYPE[town.size].size);
  const name = town.size === 'A' ? town.name.toUpperCase() : town.name;
  pen.font = `${TYPE[town.size].weight} ${size}px ${SERIF}`;
  const dot = holder === 'unknown' ? 0 : size * 0.85;
  const gauge = { width: inMapPixels(easel, 76), height: load ? inMapPixels(easel, 14) : 0 };
  const nameWidth = dot + pen.measureText(name).width;
  const clear = Math.max(TOWN_RADIUS[town.size], occupied ? COUNTER / 2 + 3 : 0) + 1;
  const width = Math.max(nameWidth, load ? gauge.width : 0);
  const box = claim(taken, centreOf(grid, town.at), clear, width, size * 1.1 + gauge.height);
  if (!box) return;

  const [x, y] = [box.x + (width - nameWidth) / 2, box.y + size * 0.58];
  pen.textAlign = 'left';
  haloedText(pen, name, { x: x + dot, y }, palette.text, palette.halo, size / 4);
  if (holder !== 'unknown')
    disc(
      pen,
      { x: x + size * 0.32, y: y - size * 0.04 },
      size * 0.3,
      holder === 'nobody' ? palette.halo : holder.colour,
      palette.text,
      size / 16,
    );
  if (load)
    paintGauge(easel, load, {
      ...gauge,
      x: box.x + (width - gauge.width) / 2,
      y: box.y + size * 1.12,
    });
}

/** Four walls round a box. */
function wallsRound({ x, y, width, height }: Box): Box[] {
  return [
    { x: x - width, y, width, height },
    { x: x + width, y, width, height },
    { x, y: y - height, width, height },
    { x, y: y + height, width, height },
  ];
}

/** No name runs over the edge of the `paper`, if there is one. */
export function paintNames(
  easel: Easel,
  { map, towns: all, stacks, party }: Named,
  paper?: Box,
): void {
  const { pen, palette, grid, view, scale } = easel;
  const inView = ({ at }: { at: Hex }): boolean => inside(view, centreOf(grid, at));
  // From afar the counters are specks, and names matter more than leaving them clear.
  const counters = scale < 0.2 ? [] : [...stacks, ...(party ? [{ at: party }] : [])].filter(inView);
  const taken = counters.map(({ at }) => boxRound([centreOf(grid, at)], COUNTER / 2));
  const occupied = new Set(counters.map(({ at }) => hexKey(at)));
  if (paper) taken.push(...wallsRound(paper));

  pen.textBaseline = 'middle';
  const towns = all.filter((town) => scale >= TYPE[town.size].leastScale && inView(town));
  for (const town of towns.sort((a, b) => a.size.localeCompare(b.size))) {
    paintTownName(easel, town, occupied.has(hexKey(town.at)), taken);
  }

  const size = inMapPixels(easel, 13.5);
  pen.font = `italic 500 ${size}px ${SERIF}`;
  pen.letterSpacing = `${size / 8}px`;
  pen.textAlign = 'left';
  for (const { text, at, kind } of map.labels.filter(inView)) {
    const box = claim(taken, centreOf(grid, at), 4, pen.measureText(text).width, size);
    const colour = kind === 'water' ? palette.waterLabel : palette.label;
    if (box)
      haloedText(pen, text, { x: box.x, y: box.y + size / 2 }, colour, palette.halo, size / 5);
  }
  pen.letterSpacing = '0px';
}
