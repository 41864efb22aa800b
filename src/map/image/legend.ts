import { capitalize, LINE_NAMES, SIZE_NAMES } from '../../text';
import { centreOf, hexesIn, hexKey, inside } from '../../hex';
import type { Hex } from '../../hex';
import { groundOf, LINE_FIELDS, LINES, TERRAINS, TOWN_SIZES } from '../../rules';
import type { Scene, SceneStack } from '../../store';
import { textColourOn } from '../../symbols';
import { paintFactionMark } from '../counters/face';
import { paintParty } from '../counters/party';
import { strokeLine } from '../ground/lines';
import { paintGrid, paintPatterns, paintTerrain } from '../ground/terrain';
import { paintTowns } from '../ground/towns';
import { paintDisc } from '../pen';
import type { PaintContext } from '../pen';
import { paintCounters } from './scene';

export interface LegendItem {
  text: string;
  /** Paints the item's sample in hex `[0, 0]`. */
  paint: (context: PaintContext) => void;
}

const SAMPLE_HEX: Hex = [0, 0];

/** A legend of only those things that appear in the visible area. */
export function legendOf({ grid, view }: PaintContext, scene: Scene): LegendItem[] {
  const { map, stacks, party, seenGround } = scene;
  const inView = (hex: Hex | null): boolean => hex !== null && inside(view, centreOf(grid, hex));
  const terrains = new Set(
    hexesIn(grid, view)
      .filter((hex) => seenGround?.has(hexKey(hex)) ?? true)
      .map(groundOf(map).terrain),
  );
  const towns = scene.towns.filter(({ at }) => inView(at));
  const factions = new Map(
    [
      ...towns.flatMap(({ holder }) => (typeof holder === 'string' ? [] : [holder])),
      ...stacks.filter(({ at }) => inView(at)).flatMap((stack) => stack.sides),
    ].map(({ name, colour }) => [name, colour]),
  );
  const sample = (text: string, fits: (stack: SceneStack) => boolean): LegendItem[] =>
    stacks
      .filter((stack) => inView(stack.at) && fits(stack))
      .slice(0, 1)
      .map((stack) => ({
        text,
        paint: (context) => paintCounters(context, [{ ...stack, at: SAMPLE_HEX }], context.scale),
      }));
  return [
    ...TERRAINS.filter((terrain) => terrains.has(terrain)).map((terrain): LegendItem => ({
      text: terrain === 'river' ? 'River hex' : capitalize(terrain),
      paint(context) {
        paintTerrain(context, { terrain: () => terrain }, [SAMPLE_HEX]);
        paintPatterns(context, { terrain: () => terrain }, [SAMPLE_HEX]);
        paintGrid(context, [SAMPLE_HEX]);
      },
    })),
    ...LINES.filter((line) => map[LINE_FIELDS[line]].some((chain) => chain.some(inView))).map(
      (line): LegendItem => ({
        text: capitalize(LINE_NAMES[line]),
        paint: (context) => strokeLine(context, line, [new Path2D('M-42 8C-14-22 14 22 42-8')]),
      }),
    ),
    ...TOWN_SIZES.flatMap((size): LegendItem[] => {
      const town = towns.find((each) => each.size === size);
      return town
        ? [
            {
              text: `${SIZE_NAMES[size]} (${size})`,
              paint: (context) => paintTowns(context, [{ ...town, at: SAMPLE_HEX }]),
            },
          ]
        : [];
    }),
    ...[...factions].map(([name, colour]): LegendItem => ({
      text: name,
      paint({ pen, palette }) {
        paintDisc(pen, { x: 0, y: 0 }, 20, colour, palette.text, 2);
        paintFactionMark(pen, { colour, ink: textColourOn(colour) }, { x: 0, y: 0 }, 2);
      },
    })),
    ...sample('Last seen, with the day', ({ age }) => age !== undefined),
    ...sample(
      'A blind: anything, or nothing',
      ({ age, faces }) => age === undefined && typeof faces[0]?.symbol === 'number',
    ),
    ...(inView(party)
      ? [
          {
            text: 'The party',
            paint: (context: PaintContext) => paintParty(context, { x: 0, y: 0 }),
          },
        ]
      : []),
  ];
}
