import { boundingBox, centreOf, hexKey, inside, overlap } from '../../../hex';
import type { Box, Hex, Point } from '../../../hex';
import { gridOf, PARTY_COLOUR } from '../../../rules';
import type { OwnUnit, View } from '../../../rules';
import { contactFace, factionMark, MARK_STROKE, ownUnitFace, PARTY_STAR } from '../../../symbols';
import type { CounterFace, Look } from '../../../symbols';
import { formatNumber } from '../../../text';
import { clamp, groupBy, markup, memo, sortBy, sum } from '../../../util';
import type { Html } from '../../../util';
import type { Frame } from './frame';
import { short } from './svg-path';

/** A counter's side, in the units in which it is drawn. */
const SIDE = 52;
/** On screen, a smaller counter has room for one line of text only. */
const TWO_LINES = 44;

/** One side's counters in one hex. */
interface Stack {
  at: Hex;
  faces: CounterFace[];
  /** The code of the top unit, if the stack is the viewer's own. */
  unit?: string;
  isOld?: boolean;
}

/** A report's counters show men in place of strength, because its dispatch speaks of men. */
export function faceOf(view: View, unit: OwnUnit): CounterFace {
  return { ...ownUnitFace(view, unit), strength: unit.force?.men ?? null };
}

/** Each different symbol or picture in a view, by its JSON, with its id in the page. */
export const looksIn = memo((view: View): Map<string, { id: string; look: Look }> => {
  const faces = [
    ...view.units.map((unit) => ownUnitFace(view, unit)),
    ...view.contacts.map((contact) => contactFace(view, contact)),
  ];
  const looks = new Map<string, { id: string; look: Look }>();
  for (const { symbol: look } of faces)
    if (typeof look !== 'number' && !looks.has(JSON.stringify(look)))
      looks.set(JSON.stringify(look), { id: `look${looks.size}`, look });
  return looks;
});

/** A line of text that is cut short, and squeezed a little, to fit a counter. */
function lineSvg(text: string, y: number, size: number): Html {
  const fitting = Math.floor((SIDE - 5) / (0.53 * size));
  const [letters, most] = [[...text], Math.round(fitting * 1.35)];
  const shown =
    letters.length > most
      ? `${letters
          .slice(0, most - 1)
          .join('')
          .trimEnd()}…`
      : text;
  const squeeze = markup` textLength="${SIDE - 5}" lengthAdjust="spacingAndGlyphs"`;
  return markup`<text y="${y}" font-size="${size}"${letters.length >= fitting ? squeeze : ''}>${shown}</text>`;
}

function symbolSvg(view: View, { symbol }: CounterFace, middle: number): Html {
  if (typeof symbol === 'number')
    return markup`<circle class="blind" cy="${middle}" r="11"/>${lineSvg(String(symbol), middle + 5, 15)}`;
  return markup`<use href="#${looksIn(view).get(JSON.stringify(symbol))?.id ?? ''}" x="-16" y="${middle - 18}" width="32" height="32"/>`;
}

function cardSvg(colour: string, offset: number = 0): Html {
  return markup`<rect class="card" x="${offset - SIDE / 2}" y="${offset - SIDE / 2}" width="${SIDE}" height="${SIDE}" rx="4" fill="${colour}"/>`;
}

/** A faction's mark, in `currentColor`. */
export function markSvg(colour: string, transform: string): Html {
  return markup`<path transform="${transform}" d="${factionMark(colour)}" fill="none" stroke="currentColor" stroke-width="${MARK_STROKE}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

function badgesSvg(faces: CounterFace[]): Html[] {
  return [...new Set(faces.flatMap(({ badges }) => badges))].map(
    ({ colour, glyph }, index) =>
      markup`<g class="badge" transform="translate(${SIDE / 2 + 2} ${index * 17 - 14})"><circle r="8.5" fill="${colour}"/><path transform="translate(-6 -6)" d="${glyph}"/></g>`,
  );
}

/** A stack of counters, centred on the origin. `size` is its side on screen. */
export function stackSvg(view: View, faces: CounterFace[], size: number): Html {
  const [top, second] = faces;
  if (!top) return markup``;
  const { name, caption = '', colour, ink, strength } = top;
  const figure =
    strength === null ? caption : formatNumber(sum(faces, (face) => face.strength ?? 0));
  const face =
    size >= TWO_LINES
      ? [lineSvg(name, -15.5, 10.5), symbolSvg(view, top, 1), lineSvg(figure, 22.5, 11.5)]
      : [symbolSvg(view, top, -6), lineSvg(name || figure, 21, 13)];
  const count = markup`<g class="badge" transform="translate(${-SIDE / 2 - 4} ${-SIDE / 2 - 4})"><circle r="9" fill="#2a2418"/><text y="4.5" font-size="13">${faces.length}</text></g>`;
  return markup`<g class="counter" color="${ink}">${cardSvg('#3b3325', 1.6)}${second ? cardSvg(second.colour, -4) : ''}${cardSvg(colour)}${markSvg(colour, 'translate(-20.3 -2)')}${face}${badgesSvg(faces)}${second ? count : ''}</g>`;
}

/** A counter by itself, to stand beside its unit's name. */
export function counterIcon(view: View, face: CounterFace): Html {
  return markup`<svg class="icon" viewBox="-27 -27 54 54" aria-hidden="true"><g class="counter" color="${face.ink}">${cardSvg(face.colour)}<g transform="scale(1.35)">${symbolSvg(view, face, 1)}</g></g></svg>`;
}

export const BATTLE_MARK = markup`<g class="battle"><circle r="24"/><path d="M-12 12L13-13M-12 5L-5 12M12 12L-13-13M12 5L5 12"/></g>`;

const PARTY_MARK = markup`<g class="party" fill="#2a2418"><circle r="24" stroke="#2a2418" stroke-width="2.5" fill="${PARTY_COLOUR}"/><path transform="scale(1.9)" d="${PARTY_STAR}"/></g>`;

/** The side's own stacks come first, then what it sees, and then what it remembers. */
function stacksOf(view: View, selected: string | null): Stack[] {
  const placed = sortBy(view.units, ({ id }) => Number(id !== selected)).flatMap((unit) =>
    unit.at ? { at: unit.at, unit: unit.id, faces: [faceOf(view, unit)], side: '' } : [],
  );
  const contacts = sortBy(view.contacts, ({ inSight }) => Number(!inSight)).map((contact) => ({
    at: contact.at,
    faces: [contactFace(view, contact)],
    side: contact.side.name,
    isOld: !contact.inSight,
  }));
  const all: (Stack & { side: string })[] = [...placed, ...contacts];
  const stacks = groupBy(all, ({ at, side, isOld }) => [hexKey(at), side, isOld].join());
  // In an order that the selection does not change, so that no counter jumps when it is picked.
  const rank = ({ at, unit, isOld }: Stack): number => (unit ? 0 : isOld ? 2e6 : 1e6) + hexKey(at);
  return sortBy(
    [...stacks.values()].map((same) => ({
      ...(same[0] as Stack),
      faces: same.flatMap(({ faces }) => faces),
    })),
    rank,
  );
}

/** The nearest place to a hex's centre that is not taken, or else the centre itself. */
function roomNear(taken: Box[], centre: Point, side: number): Point {
  const places = [0, 0.35, 0.7, 1.1, 1.6, 2.2].flatMap((reach) =>
    [0, 4, 2, 6, 1, 3, 5, 7].slice(0, reach ? 8 : 1).map((eighth) => ({
      x: centre.x + reach * side * Math.cos((eighth * Math.PI) / 4),
      y: centre.y + reach * side * Math.sin((eighth * Math.PI) / 4),
    })),
  );
  const boxAt = (point: Point): Box => boundingBox([point], side * 0.53);
  const place = places.find((each) => !taken.some((box) => overlap(box, boxAt(each)))) ?? centre;
  taken.push(boxAt(place));
  return place;
}

/** The side of a counter on screen. */
export function counterSize({ scale, counter }: Frame): number {
  return clamp(SIDE * scale, counter, 68);
}

export function placedAt({ x, y }: Point, side: number): string {
  return `translate(${short(x)} ${short(y)}) scale(${short(side / SIDE)})`;
}

/** With more stacks than this in the frame, the rest are only dots. */
const MOST_STACKS = 300;

/**
 * Draws the counters and the battles, and adds their boxes to `taken`. One that would cover another
 * stands aside, with a line to its hex.
 */
export function countersSvg(
  view: View,
  frame: Frame,
  taken: Box[],
  { battles, selected }: { battles: Hex[]; selected: string | null },
): Html {
  const grid = gridOf(view.map);
  const [size, pixel] = [counterSize(frame), 1 / frame.scale];
  const isShown = (at: Hex): boolean => inside(frame.box, centreOf(grid, at));
  const pins: Html[] = [];
  const place = (at: Hex, side: number): string => {
    const centre = centreOf(grid, at);
    const point = roomNear(taken, centre, side);
    if (point.x !== centre.x || point.y !== centre.y)
      pins.push(
        markup`<path d="M${short(centre.x)} ${short(centre.y)}L${short(point.x)} ${short(point.y)}"/><circle cx="${short(centre.x)}" cy="${short(centre.y)}" r="${short(2 * pixel)}"/>`,
      );
    return placedAt(point, side);
  };
  const stacks = stacksOf(view, selected).filter(({ at }) => isShown(at));
  const dots = stacks.slice(MOST_STACKS).map(({ at, faces }) => {
    const { x, y } = centreOf(grid, at);
    return markup`<circle cx="${Math.round(x)}" cy="${Math.round(y)}" r="${short(3 * pixel)}" fill="${faces[0]?.colour ?? ''}"/>`;
  });
  const counters = stacks.slice(0, MOST_STACKS).map(({ at, faces, unit, isOld }) => {
    const kind = unit ? (unit === selected ? 'own selected' : 'own') : isOld ? 'old' : 'seen';
    const ring = markup`<rect class="ring" x="-29" y="-29" width="58" height="58" rx="6"/>`;
    return markup`<g class="${kind}" data-hex="${hexKey(at)}"${unit ? markup` data-unit="${unit}"` : ''} transform="${place(at, size * pixel)}">${kind === 'seen' ? '' : ring}${stackSvg(view, faces, size)}</g>`;
  });
  const marks = battles
    .filter(isShown)
    .map((at) => markup`<g transform="${place(at, 0.58 * size * pixel)}">${BATTLE_MARK}</g>`);
  const party = view.party
    ? markup`<g transform="${place(view.party.at, 0.7 * size * pixel)}">${PARTY_MARK}</g>`
    : '';
  return markup`${dots}<g class="pins" stroke-width="${short(1.3 * pixel)}">${pins}</g>${marks}${counters.reverse()}${party}`;
}
