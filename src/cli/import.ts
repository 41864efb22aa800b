import { readFileSync, statSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { isCampaignFile, readCampaign, requireReadableSize, writeCampaign } from '../formats';
import type { Opened } from '../formats';
import {
  baseName,
  convertMap,
  guessLegend,
  MEANINGS,
  readForeignMap,
  summaryOf,
} from '../formats/maps';
import type { Companions, Legend, Reading } from '../formats/maps';
import { execute, fold } from '../rules';
import { Failure, openCampaign, readInput, requireOneStandardInput } from './input';

interface ImportOptions {
  into?: string;
  read?: string[];
  override?: boolean;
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
  const [, name = '', meaning = ''] = /^(.*)=(.*)$/s.exec(correction) ?? [];
  const parts = Object.keys(MEANINGS) as (keyof Legend)[];
  const named = parts.flatMap((part): { reading: Reading<string>; choices: string[] }[] =>
    [...legend[part]]
      .filter(([kind]) => fold(kind) === fold(name))
      .map(([, reading]) => ({ reading, choices: [...MEANINGS[part], 'nothing'] })),
  );
  if (named.length === 0)
    throw new Failure(`--read ${correction}: write NAME=MEANING, with a name that the map has.`);
  for (const { reading, choices } of named) {
    const means = choices.find((choice) => fold(choice) === fold(meaning));
    if (!means) continue;
    reading.means = means === 'nothing' ? null : means;
    return;
  }
  throw new Failure(
    `--read ${correction}: it can mean ${named.flatMap(({ choices }) => choices).join(', ')}.`,
  );
}

function readMap(path: string, bytes: Uint8Array, { read = [], grow }: ImportOptions): Opened {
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

export async function importFile(path: string, options: ImportOptions): Promise<void> {
  const { into, override } = options;
  requireOneStandardInput(path, into);
  const { campaign, picture, notes } = await readInput(path, (bytes) =>
    isCampaignFile(bytes) ? readCampaign(bytes) : readMap(path, bytes, options),
  );
  let result = campaign;
  if (into !== undefined) {
    const { map, towns } = campaign;
    const outcome = execute((await openCampaign(into)).campaign, {
      do: 'replace-map',
      ground: { map, towns },
      override,
    });
    if (outcome.status === 'refused')
      throw new Failure(
        `${into}: ${outcome.reason}${outcome.rule ? ' --override does it anyway.' : ''}`,
      );
    if (outcome.status === 'done') result = outcome.campaign;
  }
  for (const note of notes) console.error(note);
  process.stdout.write(writeCampaign(result, picture));
}
