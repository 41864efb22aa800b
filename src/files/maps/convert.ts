import { clipChains, contains, hexKey, withoutSharedLinks } from '../../hex';
import type { Hex } from '../../hex';
import {
  groundOf,
  LIMITS,
  LINE_FIELDS,
  LINES,
  MAX_NOTES_LENGTH,
  newCampaign,
  rowsOf,
  withIds,
} from '../../rules';
import { groupBy, pluralize, sortBy } from '../../util';
import type { Campaign, Label, Line, Terrain, TownSize } from '../../rules';
import { FileError } from '../parsing/file-error';
import { capitalize } from '../../text';
import { LABEL, countIfAny, UNPAINTED } from './foreign-map';
import type { ForeignMap } from './foreign-map';
import type { PlaceRole } from './guesses';
import { MEANINGS } from './legend';
import type { Legend, LegendEntry } from './legend';

const MAX_LISTED = 12;

/** A note that lists the names with no meaning: `Features left out: cave (3), tower (1).` */
function unrecognisedNote(legend: Map<string, LegendEntry<string>>, prefix: string): string[] {
  const kinds = [...legend]
    .filter(([, { means }]) => means === null)
    .map(([kind, entry]) => `${kind} (${entry.count})`);
  const more = kinds.length > MAX_LISTED ? [`and ${kinds.length - MAX_LISTED} more`] : [];
  return kinds.length > 0
    ? [`${prefix}: ${[...kinds.slice(0, MAX_LISTED), ...more].join(', ')}.`]
    : [];
}

function asName(text: string): string {
  return [...text.normalize().replace(/\s+/g, ' ').trim()].slice(0, 100).join('');
}

/** `Classic/Settlement Village` → `Village` */
function lastWord(kind: string): string {
  return capitalize(/\p{L}+(?=\P{L}*$)/u.exec(kind)?.[0] ?? 'place');
}

interface TownsAndLabels {
  towns: { name: string; at: Hex; size: TownSize }[];
  labels: Omit<Label, 'kind'>[];
}

/**
 * Turns places into towns and labels. Each hex keeps only its largest town. A town with no name
 * takes a label from its hex, or else its kind and hex number.
 */
function convertPlaces(foreign: ForeignMap, legend: Legend): TownsAndLabels {
  const { number } = groundOf(
    newCampaign({ map: { rows: rowsOf(foreign.grid, () => 'open'), numbering: foreign.numbering } })
      .map,
  );
  const roleOf = ({ kind }: { kind: string }): PlaceRole | null =>
    legend.places.get(kind)?.means ?? null;
  const kept = foreign.places.filter((place) => contains(foreign.grid, place.at) && roleOf(place));
  const limit = 2 * LIMITS.towns;
  if (kept.length > limit)
    throw new FileError([`The map has more than the limit of ${pluralize(limit, 'place')}.`]);
  const converted: TownsAndLabels = { towns: [], labels: [] };
  for (const here of groupBy(kept, ({ at }) => hexKey(at)).values()) {
    const inOrder = sortBy(here, (place) => MEANINGS.places.indexOf(roleOf(place) ?? 'label'));
    const [first] = inOrder;
    const size = first && roleOf(first);
    if (!first || !size) continue;
    const names = [...new Set(inOrder.map(({ name }) => asName(name)).filter(Boolean))];
    const { at, kind } = first;
    if (size !== 'label')
      converted.towns.push({ name: names.shift() ?? `${lastWord(kind)} ${number(at)}`, at, size });
    else if (names.length === 0 && kind !== LABEL) names.push(lastWord(kind));
    converted.labels.push(...names.map((text) => ({ text, at })));
  }
  if (converted.towns.length > LIMITS.towns)
    throw new FileError([
      `The map has ${pluralize(converted.towns.length, 'town')}, and the limit is ${LIMITS.towns.toLocaleString('en')}.`,
    ]);
  return converted;
}

/** Builds a campaign from another tool's map, with notes on what was not imported. */
export function convertMap(
  foreign: ForeignMap,
  legend: Legend,
  name: string,
): { campaign: Campaign; notes: string[] } {
  const { grid } = foreign;
  const onGrid = (hex: Hex): boolean => contains(grid, hex);
  const { towns, labels } = convertPlaces(foreign, legend);
  const linesOf = (line: Line): ForeignMap['lines'] =>
    foreign.lines.filter(({ kind }) => legend.lines.get(kind)?.means === line);
  const chainsOf = (line: Line): Hex[][] =>
    withoutSharedLinks(
      clipChains(
        linesOf(line).map(({ chain }) => chain),
        onGrid,
      ),
    );
  const [townHexes, riverHexes] = [
    new Set(towns.map(({ at }) => hexKey(at))),
    new Set(chainsOf('river').flat().map(hexKey)),
  ];

  function terrainAt(hex: Hex): Terrain {
    const terrain =
      legend.terrain.get(foreign.terrain[hex[1] * grid.cols + hex[0]] ?? UNPAINTED)?.means ??
      'open';
    if (terrain === 'water' && townHexes.has(hexKey(hex))) return 'open';
    return terrain === 'open' && riverHexes.has(hexKey(hex)) ? 'river' : terrain;
  }

  const lineNames = LINES.flatMap(linesOf).flatMap(({ name: text, chain }) => {
    const hexes = chain.filter(onGrid);
    const at = hexes[hexes.length >> 1];
    return at && asName(text) ? [{ text: asName(text), at }] : [];
  });
  const hexNotes = [
    ...groupBy(
      foreign.notes.filter(({ at, text }) => onGrid(at) && text),
      ({ at }) => hexKey(at),
    ).values(),
  ].flatMap((here) =>
    here.slice(0, 1).map(({ at }) => ({
      at,
      text: here
        .map(({ text }) => text)
        .join('\n\n')
        .slice(0, MAX_NOTES_LENGTH),
    })),
  );
  const campaign = newCampaign({
    name: asName(name) || undefined,
    map: {
      orientation: grid.orientation,
      stagger: grid.stagger,
      numbering: foreign.numbering,
      hexNotes,
      ...Object.fromEntries(LINES.map((line) => [LINE_FIELDS[line], chainsOf(line)])),
      rows: rowsOf(grid, terrainAt),
      labels: [...labels, ...lineNames].map((label) => ({
        ...label,
        kind: ['water', 'river'].includes(terrainAt(label.at)) ? 'water' : 'land',
      })),
    },
    towns: withIds(towns),
  });

  const outside = [
    ...countIfAny(
      [...foreign.places, ...foreign.notes].filter(({ at }) => !onGrid(at)).length,
      'place or note',
      'places and notes',
    ),
    ...countIfAny(
      LINES.flatMap(linesOf).filter(({ chain }) => !chain.every(onGrid)).length,
      'line, or part of it',
      'lines, or parts of them',
    ),
  ];
  const notes = [
    ...foreign.missingFiles.map(
      (file) => `The tileset ${file} was not found, so its tiles have no names.`,
    ),
    ...unrecognisedNote(legend.terrain, 'Terrain not recognised, and left open'),
    ...unrecognisedNote(legend.places, 'Features left out'),
    ...unrecognisedNote(legend.lines, 'Lines left out'),
    ...(outside.length > 0 ? [`Left out, as beyond the map’s edge: ${outside.join(', ')}.`] : []),
    ...(foreign.leftOut.length > 0 ? [`Also left out: ${foreign.leftOut.join(', ')}.`] : []),
  ];
  return { campaign, notes };
}

/** `Tiled: 20 × 22 flat hexes, 3 towns.` */
export function mapSummary({ tool, grid }: ForeignMap, { towns }: Campaign): string {
  return `${tool}: ${grid.cols} × ${grid.rows} ${grid.orientation} hexes, ${pluralize(towns.length, 'town')}.`;
}
