import type { Coordinates } from '../hex';

const NUMBER = String.raw`\d+(?:[.,]\d+)?`;
const ANGLE = new RegExp(
  String.raw`^([NSEW])?\s*([-+])?(${NUMBER})\s*°?\s*(?:(?<=[\s°])(${NUMBER})\s*'?\s*(?:(?<=[\s'])(${NUMBER})\s*"?)?)?\s*([NSEW])?$`,
);

const AXES = { lat: { hemispheres: 'NS', max: 90 }, lon: { hemispheres: 'EW', max: 180 } };

function normalizeSymbols(text: string): string {
  return text
    .trim()
    .toUpperCase()
    .replace(/[−–]/g, '-')
    .replace(/[º˚]/g, '°')
    .replace(/[′’]/g, "'")
    .replace(/[″”]|''/g, '"');
}

/**
 * Parses `-33.9`, `33,9 S` or `33° 54′ S` into degrees. Null if the text is not an angle, or is out
 * of range.
 */
export function readAngle(text: string, axis: keyof Coordinates): number | null {
  const [, before = '', sign, whole, minutes, seconds, after = ''] =
    ANGLE.exec(normalizeSymbols(text)) ?? [];
  const hemisphere = before + after;
  if (
    !whole ||
    hemisphere.length > 1 ||
    !AXES[axis].hemispheres.includes(hemisphere) ||
    (hemisphere && sign)
  )
    return null;
  const [degrees = 0, minute = 0, second = 0] = [whole, minutes, seconds].map((part) =>
    Number(part?.replace(',', '.') ?? 0),
  );
  const angle = degrees + minute / 60 + second / 3600;
  if (angle > AXES[axis].max || minute >= 60 || second >= 60 || (minutes && /[.,]/.test(whole)))
    return null;
  return sign === '-' || /[SW]/.test(hemisphere) ? 0 - angle : angle;
}

/**
 * Parses a latitude and then a longitude, or either order if they have N, S, E or W. Null if the
 * text is invalid or ambiguous.
 */
export function readCoordinates(typed: string): Coordinates | null {
  const text = normalizeSymbols(typed).replace(/^\((.*)\)$/, '$1');
  if (text.length > 80) return null;
  const readings = new Map<string, Coordinates>();
  for (const { index, 0: gap } of text.matchAll(/\s*[,;/]\s*|\s+|(?<=[NSEW])/g)) {
    const [first, second] = [text.slice(0, index), text.slice(index + gap.length)];
    const [north, east] =
      /[EW]/.test(first) && /[NS]/.test(second) ? [second, first] : [first, second];
    const [lat, lon] = [readAngle(north, 'lat'), readAngle(east, 'lon')];
    const sameNotation =
      /[NSEW]/.test(first) === /[NSEW]/.test(second) &&
      /^[NSEW]/.test(first) === /^[NSEW]/.test(second);
    // "50,5 9,7" is two decimals, not 50 and 5° 9.7′.
    const plausibleSplit = /[NSEW°]/.test(text) || ![first, second].some((half) => /\s/.test(half));
    if (lat !== null && lon !== null && sameNotation && plausibleSplit)
      readings.set(`${lat} ${lon}`, { lat, lon });
  }
  const [only, another] = readings.values();
  return only && !another ? only : null;
}
