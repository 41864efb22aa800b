import { groupBy, sortBy } from '../../util';
import { LINES, TERRAINS, TOWN_SIZES } from '../../rules';
import type { Line, Terrain } from '../../rules';
import type { ForeignMap } from './foreign-map';
import { guessLine, guessTerrain, guessTown } from './guesses';
import type { PlaceRole } from './guesses';

/**
 * How often a name occurs in the map, and what it is imported as. A null meaning leaves a place or
 * a line out, and makes terrain open ground.
 */
export interface LegendEntry<Meaning> {
  count: number;
  means: Meaning | null;
}

/** What each of a map's names means. The GM may correct it. */
export interface Legend {
  terrain: Map<string, LegendEntry<Terrain>>;
  places: Map<string, LegendEntry<PlaceRole>>;
  lines: Map<string, LegendEntry<Line>>;
}

export const MEANINGS = {
  terrain: TERRAINS,
  places: [...TOWN_SIZES, 'label'],
  lines: LINES,
} as const;

/** The GM's choice of meaning for one name. */
export interface LegendCorrection {
  part: keyof Legend;
  kind: string;
  means: string | null;
}

function legendEntries<Meaning>(
  kinds: string[],
  guess: (kind: string) => Meaning | null,
): Map<string, LegendEntry<Meaning>> {
  const groups = sortBy([...groupBy(kinds, (kind) => kind)], ([, all]) => -all.length);
  return new Map(groups.map(([kind, all]) => [kind, { count: all.length, means: guess(kind) }]));
}

export function guessLegend(
  { terrain, places, lines }: ForeignMap,
  corrections: LegendCorrection[] = [],
): Legend {
  const named = new Set(places.filter(({ name }) => name).map(({ kind }) => kind));
  const legend = {
    terrain: legendEntries(terrain, guessTerrain),
    places: legendEntries<PlaceRole>(
      places.map(({ kind }) => kind),
      (kind) => guessTown(kind) ?? (named.has(kind) ? 'label' : null),
    ),
    lines: legendEntries(
      lines.map(({ kind }) => kind),
      guessLine,
    ),
  };
  for (const { part, kind, means } of corrections) {
    const entry: LegendEntry<string> | undefined = legend[part].get(kind);
    if (entry) entry.means = means;
  }
  return legend;
}
