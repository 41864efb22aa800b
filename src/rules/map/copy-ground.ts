import * as z from 'zod';
import {
  cheapestPath,
  distance,
  hexKey,
  sameHex,
  splitChain,
  steps,
  withoutSharedLinks,
} from '../../hex';
import type { Hex } from '../../hex';
import { Refusal } from '../context';
import type { Context } from '../context';
import { requireRoom } from '../edits/changes';
import { gridOf, groundOf, junctionsOf, linksOf, requireAllOnMap } from '../ground';
import { freeId, idsOf } from '../../util';
import { LIMITS } from '../model/campaign';
import type { Campaign } from '../model/campaign';
import { MAX_NOTES_LENGTH } from '../model/fields';
import { CHAIN_FIELDS, mapSchema, rowsOf, TERRAIN_BY_LETTER, withRailways } from '../model/hex-map';
import { completeTown, townSchema } from '../model/town';
import { addVillages } from './villages';

/** A map and its towns, to be copied into the campaign. */
export const newGroundSchema = z.strictObject({
  map: mapSchema,
  towns: z
    .array(townSchema)
    .max(LIMITS.towns)
    .default(() => []),
});

type NewGround = z.output<typeof newGroundSchema>;

function requireValidGround(campaign: Campaign, { map, towns }: NewGround): void {
  const grid = gridOf(campaign.map);
  const chains = CHAIN_FIELDS.flatMap((field) => map[field]);
  const isRow = (row: string): boolean =>
    row.length === grid.cols && [...row].every((letter) => letter in TERRAIN_BY_LETTER);
  if (map.rows.length !== grid.rows || !map.rows.every(isRow))
    throw new Refusal(`The new ground must be ${grid.rows} rows of ${grid.cols} terrain letters.`);
  requireAllOnMap(campaign, [
    ...chains.flat(),
    ...[...towns, ...map.labels, ...map.villages, ...map.hexNotes].map(({ at }) => at),
  ]);
  if (chains.flatMap((chain) => steps(chain)).some((link) => distance(grid, ...link) !== 1))
    throw new Refusal(
      'Each hex of a road, railway or river must be a neighbour of the one before.',
    );
}

/**
 * The parts of the incoming lines that touch new hexes, each extended over old hexes until it joins
 * an existing line.
 */
function linesToAdd(existing: Hex[][], incoming: Hex[][], isNew: (hex: Hex) => boolean): Hex[][] {
  const added = incoming.flatMap((chain) => splitChain(chain, (a, b) => isNew(a) || isNew(b)));
  const junctions = junctionsOf(incoming);
  const [next, known] = [linksOf(() => junctions), new Set(existing.flat().map(hexKey))];
  const connectors = added
    .flat()
    .filter((hex) => !isNew(hex))
    .map(
      (from) =>
        cheapestPath({
          from,
          next: (hex) => next(hex).filter((to) => !isNew(to)),
          cost: () => 1,
          isGoal: (hex) => known.has(hexKey(hex)),
        }) ?? [],
    );
  return withoutSharedLinks([...added, ...connectors]);
}

/**
 * Copies terrain, lines, labels, villages, notes and towns from a map of the same size into the
 * hexes that pass `isNew`.
 */
export function copyGround(
  { campaign }: Context,
  ground: NewGround,
  isNew: (hex: Hex) => boolean,
): void {
  requireValidGround(campaign, ground);
  const { map } = campaign;
  const [existing, incoming] = [groundOf(map), groundOf(ground.map)];
  map.rows = rowsOf(existing.grid, (hex) => (isNew(hex) ? incoming : existing).terrain(hex));
  const lines = withRailways(ground.map, campaign.settings.railways);
  for (const field of CHAIN_FIELDS) {
    map[field] = [...map[field], ...linesToAdd(map[field], lines[field], isNew)];
  }
  const named = new Set(map.labels.map(({ text }) => text));
  map.labels = [
    ...map.labels,
    ...ground.map.labels.filter(({ at, text }) => isNew(at) && !named.has(text)),
  ];
  addVillages(
    map,
    ground.map.villages.filter(({ at }) => isNew(at)),
  );
  for (const { at, text } of ground.map.hexNotes.filter((note) => isNew(note.at))) {
    const note = map.hexNotes.find((each) => sameHex(each.at, at));
    if (!note) map.hexNotes.push({ at, text });
    else if (!note.text.includes(text))
      note.text = `${note.text}\n\n${text}`.slice(0, MAX_NOTES_LENGTH);
  }

  const [built, ids] = [
    new Set(campaign.towns.map(({ at }) => hexKey(at))),
    new Set(idsOf(campaign.towns)),
  ];
  for (const town of ground.towns.map(completeTown)) {
    if (!isNew(town.at) || built.has(hexKey(town.at))) continue;
    requireRoom(campaign.towns, LIMITS.towns, 'towns');
    const id = ids.has(town.id) ? freeId(campaign.towns, town.id) : town.id;
    campaign.towns.push({ ...town, id, owner: null, holder: null });
    built.add(hexKey(town.at));
    ids.add(id);
  }
}
