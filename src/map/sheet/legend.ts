import { capital, LINE_NAMES, SIZE_NAMES } from '../../formats';
import { centreOf, hexesIn, inside } from '../../hex';
import type { Hex } from '../../hex';
import { CHAINS_OF, groundOf, LINES, TERRAINS, TOWN_SIZES } from '../../rules';
import type { Campaign } from '../../rules';
import { strokeAs } from '../ground/lines';
import { paintGrid, paintPatterns, paintTerrain } from '../ground/terrain';
import { paintTowns } from '../ground/towns';
import { disc } from '../pen';
import type { Easel } from '../pen';

export interface Key {
  text: string;
  /** Paints its sign in the first hex. */
  paint: (easel: Easel) => void;
}

const FIRST: Hex = [0, 0];

/** A key to all that is in view, and to nothing else. */
export function legendOf({ grid, view }: Easel, campaign: Campaign): Key[] {
  const { map } = campaign;
  const inView = (hex: Hex | null): boolean => hex !== null && inside(view, centreOf(grid, hex));
  const terrains = new Set(hexesIn(grid, view).map(groundOf(map).terrain));
  const towns = campaign.towns.filter(({ at }) => inView(at));
  const sides = new Set([
    ...towns.map(({ holder }) => holder),
    ...campaign.units.filter(({ at }) => inView(at)).map(({ faction }) => faction),
  ]);
  return [
    ...TERRAINS.filter((terrain) => terrains.has(terrain)).map((terrain): Key => ({
      text: terrain === 'river' ? 'River hex' : capital(terrain),
      paint(easel) {
        paintTerrain(easel, { terrain: () => terrain }, [FIRST]);
        paintPatterns(easel, { terrain: () => terrain }, [FIRST]);
        paintGrid(easel, [FIRST]);
      },
    })),
    ...LINES.filter((line) => map[CHAINS_OF[line]].some((chain) => chain.some(inView))).map(
      (line): Key => ({
        text: capital(LINE_NAMES[line]),
        paint: (easel) => strokeAs(easel, line, [new Path2D('M-42 8C-14-22 14 22 42-8')]),
      }),
    ),
    ...TOWN_SIZES.flatMap((size): Key[] => {
      const town = towns.find((each) => each.size === size);
      return town
        ? [
            {
              text: `${SIZE_NAMES[size]} (${size})`,
              paint: (easel) => paintTowns(easel, [{ ...town, at: FIRST }]),
            },
          ]
        : [];
    }),
    ...campaign.factions
      .filter(({ id }) => sides.has(id))
      .map(({ name, colour }): Key => ({
        text: name,
        paint: ({ pen, palette }) => disc(pen, { x: 0, y: 0 }, 20, colour, palette.text, 2),
      })),
  ];
}
