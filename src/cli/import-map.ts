import { readFileSync, statSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { requireReadableSize } from '../files';
import type { Opened } from '../files';
import {
  baseName,
  convertMap,
  guessLegend,
  MEANINGS,
  readForeignMap,
  mapSummary,
} from '../files/maps';
import type { ReadLinkedFile, Legend, LegendEntry } from '../files/maps';
import { normalizeText } from '../util';
import { CliError, splitCorrection } from './input';

export interface MapOptions {
  read?: string[];
  grow?: boolean;
}

/** Looks for a tileset at the path that the map gives, and then in the map's own folder. */
function tilesetsNear(mapPath: string): ReadLinkedFile {
  return (path) => {
    if (!/\.(tsx|tsj|json|xml)$/i.test(path)) return null;
    for (const each of [path.replaceAll('\\', '/'), baseName(path)]) {
      const file = resolve(dirname(mapPath), each);
      try {
        const stats = statSync(file);
        if (!stats.isFile()) continue;
        requireReadableSize(stats.size);
        return readFileSync(file);
      } catch {
        // Try the next path. A missing tileset is reported in the import's notes.
      }
    }
    return null;
  };
}

/** Applies one `--read NAME=MEANING` to the legend. */
function applyCorrection(legend: Legend, correction: string): void {
  const [name, meaning] = splitCorrection(correction);
  const parts = Object.keys(MEANINGS) as (keyof Legend)[];
  const matches = parts.flatMap((part): { entry: LegendEntry<string>; choices: string[] }[] =>
    [...legend[part]]
      .filter(([kind]) => normalizeText(kind) === normalizeText(name))
      .map(([, entry]) => ({ entry, choices: [...MEANINGS[part], 'nothing'] })),
  );
  if (matches.length === 0)
    throw new CliError(`--read ${correction}: write NAME=MEANING, with a name that the map has.`);
  for (const { entry, choices } of matches) {
    const means = choices.find((choice) => normalizeText(choice) === normalizeText(meaning));
    if (!means) continue;
    entry.means = means === 'nothing' ? null : means;
    return;
  }
  throw new CliError(
    `--read ${correction}: it can mean ${matches.flatMap(({ choices }) => choices).join(', ')}.`,
  );
}

export function readMap(path: string, bytes: Uint8Array, { read = [], grow }: MapOptions): Opened {
  const foreign = readForeignMap(bytes, { companions: tilesetsNear(path), grow });
  const legend = guessLegend(foreign);
  for (const correction of read) applyCorrection(legend, correction);
  const { campaign, notes } = convertMap(foreign, legend, path === '-' ? '' : parse(path).name);
  const guesses = [...legend.terrain].flatMap(([kind, { means }]) =>
    means ? [`${kind} → ${means}`] : [],
  );
  if (foreign.canGrow) notes.push('--grow makes the map large enough for its lines.');
  return {
    campaign,
    notes: [
      mapSummary(foreign, campaign),
      ...(guesses.length > 0 ? [`Terrain: ${guesses.slice(0, 60).join(', ')}.`] : []),
      ...notes,
    ],
  };
}
