import { normalizeText } from '../../util';
import type { Line, Terrain, TownSize } from '../../rules';

/** What a kind of place is imported as: a town of some size, or a label. */
export type PlaceRole = TownSize | 'label';

// The first match wins, so "Hills Forest" is hills and "Flat Desert Coastal" is not water.

const TERRAIN_WORDS: [Terrain, RegExp][] = [
  ['water', /^(under)?water\b/],
  ['rubble', /\b(ruin|rubble|crater|wreck)/],
  ['mountains', /\bmou?n?tain|\b(mtns?|peaks?|alp(s|ine)|cliffs?)\b|volcan/],
  ['hills', /\b(foot)?hill|highland|upland|badland|\b(ridge|mesa|canyon)s?\b|\bdowns\b/],
  ['swamp', /swamp|marsh|wetland|mangrove|\b(bog|fen|mire|moor)s?\b/],
  ['woods', /forest|wood(s|land|ed|\b)|jungle|taiga|\b(tree|fir|pine|grove)s?\b/],
  ['river', /\briver|\b(stream|creek|ford)s?\b/],
  ['open', /desert|beach|island|\b(sand|dunes?|plains?|snow|grass)\b/],
  ['water', /water|ocean|coastal|shallow|shoal|\b(sea|lake|deep|bay|reef|kelp|pond|boat|ship)s?\b/],
  [
    'open',
    /grass|field|farm|meadow|steppe|prairie|savanna|tundra|cultivat|grazing|shrub|bush|\b(open|clear|flat|land|soil|dirt|ice|blank|unpainted)\b/,
  ],
];

const TOWN_WORDS: [TownSize | null, RegExp][] = [
  [null, /\b(ruin|abandon)/],
  ['A', /\bcapit[ao]ls?\b|\bmetropol|\b(large|major|big) cit/],
  ['B', /\bcit(y|ies)\b/],
  ['C', /\b(town|village|hamlet|thorpe?|settlement|castle|citadel|keep|fort|fortress|port)s?\b/],
];

const LINE_WORDS: [Line, RegExp][] = [
  ['rail', /\brail|\btrain/],
  ['river', /\briver|\b(stream|creek|canal|brook)s?\b/],
  ['road', /\broad|highway|\b(trail|track|street|route|bridge)s?\b/],
];

function guess<Meaning>(table: [Meaning, RegExp][], name: string): Meaning | null {
  const words = name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .split(/\P{L}+/u)
    .map(normalizeText)
    .join(' ');
  return table.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

export function guessTerrain(name: string): Terrain | null {
  return guess(TERRAIN_WORDS, name);
}

export function guessTown(name: string): TownSize | null {
  return guess(TOWN_WORDS, name);
}

export function guessLine(name: string): Line | null {
  return guess(LINE_WORDS, name);
}
