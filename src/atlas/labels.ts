import { allHexes, centreOf, distance, hexKey, neighbours } from '../hex';
import type { Hex } from '../hex';
import { groupBy, rankBy, sum } from '../util';
import type { Label, Terrain } from '../rules';
import type { River } from './rivers';
import type { Survey } from './survey';

/** A name needs so many hexes on the map, and so many between it and the next. */
const LEAST_HEXES = 6;
const APART = 3;

type Terrains = (hex: Hex) => Terrain;

interface Feature extends Omit<Label, 'at'> {
  hexes: Hex[];
}

/** A range's outline is rough, so its name is set on its highest ground. */
function heartOf(hexes: Hex[], terrain: Terrains): Hex[] {
  const high = (['mountains', 'hills'] as const).map((kind) =>
    hexes.filter((hex) => terrain(hex) === kind),
  );
  return high.find(({ length }) => length >= Math.max(LEAST_HEXES, hexes.length / 5)) ?? hexes;
}

function areasIn(survey: Survey, terrain: Terrains): Feature[] {
  const isWater = (hex: Hex): boolean => terrain(hex) === 'water';
  const nameOf = (hex: Hex): string =>
    survey.nameAt(isWater(hex) ? 'waters' : 'regions', survey.toEarth(centreOf(survey.grid, hex)))
      ?.name ?? '';
  return [...groupBy(allHexes(survey.grid), nameOf)].map(([text, hexes]) => ({
    text,
    hexes: heartOf(hexes, terrain),
    kind: hexes.some(isWater) ? 'water' : 'land',
  }));
}

/** The names of seas, lakes, rivers, ranges and islands, each as near its middle as the towns allow. */
export function labelsIn(
  survey: Survey,
  terrain: Terrains,
  rivers: River[],
  towns: Hex[],
): Label[] {
  const { grid } = survey;
  const streams = [...groupBy(rivers, ({ name }) => name)].map(([text, stretches]): Feature => ({
    text,
    kind: 'water',
    hexes: stretches.flatMap(({ chain }) => chain),
  }));
  const crowded = new Set(towns.flatMap((hex) => [hex, ...neighbours(grid, hex)]).map(hexKey));
  const labels: Label[] = [];
  for (const { text, kind, hexes } of [...streams, ...areasIn(survey, terrain)]) {
    if (!text || hexes.length < LEAST_HEXES) continue;
    const [col, row] = [
      sum(hexes, (hex) => hex[0]) / hexes.length,
      sum(hexes, (hex) => hex[1]) / hexes.length,
    ];
    const at = rankBy(hexes, (hex) => Math.hypot(hex[0] - col, hex[1] - row)).find(
      (hex) =>
        !crowded.has(hexKey(hex)) &&
        labels.every((label) => distance(grid, label.at, hex) >= APART),
    );
    if (at) labels.push({ text, at, kind });
  }
  return labels;
}
