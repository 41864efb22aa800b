import { fold } from '../../rules';
import type { Line, Terrain, TownSize } from '../../rules';

/** What a kind of place becomes: a town of some class, or words on the map. */
export type PlaceRole = TownSize | 'label';

// The first that fits wins, so "Hills Forest" is hills and "Flat Desert Coastal" is no sea.

const TERRAIN_WORDS: [Terrain, RegExp][] = [
  ['rubble', /ruin|rubble|crater|wreck/],
  ['mountains', /mou?n?tain|\b(mtns?|peaks?|alp(s|ine)|cliffs?)\b|volcan/],
  ['hills', /hill|highland|upland|ridge|badland|\b(mesas?|downs|canyons?)\b/],
  ['swamp', /swamp|marsh|wetland|mangrove|\b(bogs?|fens?|mires?|moors?)\b/],
  ['woods', /forest|wood|jungle|taiga|\b(trees?|firs?|pines?|groves?)\b/],
  ['river', /river|\b(streams?|creeks?|fords?)\b/],
  ['open', /desert|beach|island|\b(sand|dunes?)\b/],
  [
    'water',
    /water|ocean|coastal|shallow|shoal|\b(seas?|lakes?|deep|bay|reefs?|kelp|ponds?|boats?|ships?)\b/,
  ],
  [
    'open',
    /plain|grass|field|farm|meadow|steppe|prairie|savanna|tundra|cultivat|grazing|shrub|bush|\b(open|clear|flat|land|soil|dirt|snow|ice|blank|unpainted)\b/,
  ],
];

const TOWN_WORDS: [TownSize | null, RegExp][] = [
  [null, /ruin|abandon/],
  ['A', /capit[ao]l|metropol|(large|major|big) city/],
  ['B', /\bcity\b/],
  ['C', /town|village|hamlet|thorp|settlement|castle|citadel|\b(keep|fort|fortress|port)\b/],
];

const LINE_WORDS: [Line, RegExp][] = [
  ['rail', /\brail|\btrain/],
  ['river', /river|\b(stream|creek|canal|brook)s?\b/],
  ['road', /\broad|highway|\b(trail|track|street|route|bridge)s?\b/],
];

function guess<Meaning>(table: [Meaning, RegExp][], name: string): Meaning | null {
  const words = name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .split(/\P{L}+/u)
    .map(fold)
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
