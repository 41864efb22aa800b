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
  summaryOf,
} from '../files/maps';
import type { Companions, Legend, Reading } from '../files/maps';
import { normalizeText } from '../util';
import { Failure, partsOf } from './input';

export interface MapOptions {
  read?: string[];
  grow?: boolean;
}

/** Tilesets are looked for where the map says, and then beside it. */
function tilesetsNear(mapPath: string): Companions {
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
        // The notes say that it was not found.
      }
    }
    return null;
  };
}

/** Applies one `NAME=MEANING`. */
function correct(legend: Legend, correction: string): void {
  const [name, meaning] = partsOf(correction);
  const parts = Object.keys(MEANINGS) as (keyof Legend)[];
  const named = parts.flatMap((part): { reading: Reading<string>; choices: string[] }[] =>
    [...legend[part]]
      .filter(([kind]) => normalizeText(kind) === normalizeText(name))
      .map(([, reading]) => ({ reading, choices: [...MEANINGS[part], 'nothing'] })),
  );
  if (named.length === 0)
    throw new Failure(`--read ${correction}: write NAME=MEANING, with a name that the map has.`);
  for (const { reading, choices } of named) {
    const means = choices.find((choice) => normalizeText(choice) === normalizeText(meaning));
    if (!means) continue;
    reading.means = means === 'nothing' ? null : means;
    return;
  }
  throw new Failure(
    `--read ${correction}: it can mean ${named.flatMap(({ choices }) => choices).join(', ')}.`,
  );
}

export function readMap(path: string, bytes: Uint8Array, { read = [], grow }: MapOptions): Opened {
  const foreign = readForeignMap(bytes, { companions: tilesetsNear(path), grow });
  const legend = guessLegend(foreign);
  for (const correction of read) correct(legend, correction);
  const { campaign, notes } = convertMap(foreign, legend, path === '-' ? '' : parse(path).name);
  const guesses = [...legend.terrain].flatMap(([kind, { means }]) =>
    means ? [`${kind} → ${means}`] : [],
  );
  if (foreign.canGrow) notes.push('--grow makes the map large enough for its lines.');
  return {
    campaign,
    notes: [
      summaryOf(foreign, campaign),
      ...(guesses.length > 0 ? [`Terrain: ${guesses.slice(0, 60).join(', ')}.`] : []),
      ...notes,
    ],
  };
}
