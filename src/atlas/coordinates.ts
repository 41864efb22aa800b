import type { Coordinates } from '../hex';

const NUMBER = String.raw`\d+(?:[.,]\d+)?`;
const ANGLE = new RegExp(
  String.raw`^([NSEW])?\s*([-+])?(${NUMBER})\s*°?\s*(?:(?<=[\s°])(${NUMBER})\s*'?\s*(?:(?<=[\s'])(${NUMBER})\s*"?)?)?\s*([NSEW])?$`,
);

const AXES = { lat: { sides: 'NS', most: 90 }, lon: { sides: 'EW', most: 180 } };

function plainly(text: string): string {
  return text
    .trim()
    .toUpperCase()
    .replace(/[−–]/g, '-')
    .replace(/[º˚]/g, '°')
    .replace(/[′’]/g, "'")
    .replace(/[″”]|''/g, '"');
}

/** `-33.9`, `33,9 S` or `33° 54′ S`, in degrees. Null if it is none, or is out of range. */
export function readAngle(text: string, axis: keyof Coordinates): number | null {
  const [, before = '', sign, whole, minutes, seconds, after = ''] =
    ANGLE.exec(plainly(text)) ?? [];
  const side = before + after;
  if (!whole || side.length > 1 || !AXES[axis].sides.includes(side) || (side && sign)) return null;
  const [degrees = 0, minute = 0, second = 0] = [whole, minutes, seconds].map((part) =>
    Number(part?.replace(',', '.') ?? 0),
  );
  const angle = degrees + minute / 60 + second / 3600;
  if (angle > AXES[axis].most || minute >= 60 || second >= 60 || (minutes && /[.,]/.test(whole)))
    return null;
  return sign === '-' || /[SW]/.test(side) ? 0 - angle : angle;
}

/** Latitude, then longitude; or either way round, if they name their sides. Null unless it reads one way only. */
export function readCoordinates(typed: string): Coordinates | null {
  const text = plainly(typed).replace(/^\((.*)\)$/, '$1');
  if (text.length > 80) return null;
  const readings = new Map<string, Coordinates>();
  for (const { index, 0: gap } of text.matchAll(/\s*[,;/]\s*|\s+|(?<=[NSEW])/g)) {
    const [first, second] = [text.slice(0, index), text.slice(index + gap.length)];
    const [north, east] =
      /[EW]/.test(first) && /[NS]/.test(second) ? [second, first] : [first, second];
    const [lat, lon] = [readAngle(north, 'lat'), readAngle(east, 'lon')];
    const alike =
      /[NSEW]/.test(first) === /[NSEW]/.test(second) &&
      /^[NSEW]/.test(first) === /^[NSEW]/.test(second);
    // "50,5 9,7" is two decimals, not 50 and 5° 9.7′.
    const tidy = /[NSEW°]/.test(text) || ![first, second].some((half) => /\s/.test(half));
    if (lat !== null && lon !== null && alike && tidy) readings.set(`${lat} ${lon}`, { lat, lon });
  }
  const [only, another] = readings.values();
  return only && !another ? only : null;
}
