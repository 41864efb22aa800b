import { allHexes, centreOf, distance, hexKey, neighbours } from '../hex';
import type { Hex } from '../hex';
import { groupBy, sortBy, sum } from '../util';
import type { Label, Terrain } from '../rules';
import type { River } from './rivers';
import type { AtlasArea } from './area';

/** A feature needs this many hexes on the map to get a label. */
const MIN_FEATURE_HEXES = 6;
const MIN_LABEL_DISTANCE = 3;

type TerrainLookup = (hex: Hex) => Terrain;

interface Feature extends Omit<Label, 'at'> {
  hexes: Hex[];
}

/**
 * The hexes where a feature's label may go. A mountain range's outline is rough, so high ground is
 * preferred.
 */
function highestGround(hexes: Hex[], terrain: TerrainLookup): Hex[] {
  const high = (['mountains', 'hills'] as const).map((kind) =>
    hexes.filter((hex) => terrain(hex) === kind),
  );
  return (
    high.find(({ length }) => length >= Math.max(MIN_FEATURE_HEXES, hexes.length / 5)) ?? hexes
  );
}

function areasIn(area: AtlasArea, terrain: TerrainLookup): Feature[] {
  const isWater = (hex: Hex): boolean => terrain(hex) === 'water';
  const nameOf = (hex: Hex): string =>
    area.nameAt(isWater(hex) ? 'waters' : 'regions', area.toEarth(centreOf(area.grid, hex)))
      ?.name ?? '';
  return [...groupBy(allHexes(area.grid), nameOf)].map(([text, hexes]) => ({
    text,
    hexes: highestGround(hexes, terrain),
    kind: hexes.some(isWater) ? 'water' : 'land',
  }));
}

/**
 * Labels for seas, lakes, rivers, ranges and islands, each as near its feature's middle as the
 * towns allow.
 */
export function labelsIn(
  area: AtlasArea,
  terrain: TerrainLookup,
  rivers: River[],
  towns: Hex[],
): Label[] {
  const { grid } = area;
  const streams = [...groupBy(rivers, ({ name }) => name)].map(([text, stretches]): Feature => ({
    text,
    kind: 'water',
    hexes: stretches.flatMap(({ chain }) => chain),
  }));
  const crowded = new Set(towns.flatMap((hex) => [hex, ...neighbours(grid, hex)]).map(hexKey));
  const labels: Label[] = [];
  for (const { text, kind, hexes } of [...streams, ...areasIn(area, terrain)]) {
    if (!text || hexes.length < MIN_FEATURE_HEXES) continue;
    const [col, row] = [
      sum(hexes, (hex) => hex[0]) / hexes.length,
      sum(hexes, (hex) => hex[1]) / hexes.length,
    ];
    const at = sortBy(hexes, (hex) => Math.hypot(hex[0] - col, hex[1] - row)).find(
      (hex) =>
        !crowded.has(hexKey(hex)) &&
        labels.every((label) => distance(grid, label.at, hex) >= MIN_LABEL_DISTANCE),
    );
    if (at) labels.push({ text, at, kind });
  }
  return labels;
}
