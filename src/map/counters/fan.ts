import { boxRound, centreOf, inside, overlap, sameHex } from '../../hex';
import type { Box, Point } from '../../hex';
import { groundOf, isPlaced, unitsAt } from '../../rules';
import { least } from '../../util';
import type { PlacedUnit } from '../../rules';
import { selectedUnits, TOOLBAR, viewOf } from '../../store';
import type { AppState, Camera } from '../../store';
import { COUNTER } from './face';

/** The counters of the selected stack, spread out beside it so that each can be picked up. */
export interface Fan {
  box: Box;
  stack: Point;
  counters: { unit: PlacedUnit; centre: Point }[];
}

const PITCH = COUNTER + 11;
const IN_A_ROW = 6;
/** The top of the window that the map tools cover, in screen pixels. */
const MARGIN = COUNTER / 2 + 9;

export function counterBox(centre: Point): Box {
  return boxRound([centre], COUNTER / 2 + 3);
}

export function fanOf(
  table: Pick<AppState, 'campaign' | 'selection' | 'tool'>,
  camera: Camera,
): Fan | null {
  const { campaign, selection, tool } = table;
  const at = selectedUnits(campaign, selection)[0]?.at;
  const units = at && tool.name === 'select' ? unitsAt(campaign, at) : [];
  if (!at || units.length < 2) return null;

  const { grid } = groundOf(campaign.map);
  const stack = centreOf(grid, at);
  const [cols, rows] = [Math.min(units.length, IN_A_ROW), Math.ceil(units.length / IN_A_ROW)];
  const [width, height] = [(cols - 1) * PITCH, (rows - 1) * PITCH];
  const spreadFrom = ([dx, dy]: [number, number]): Fan => {
    const counters = units.map((unit, index) => ({
      unit,
      centre: {
        x: stack.x + dx + (index % cols) * PITCH,
        y: stack.y + dy + Math.floor(index / cols) * PITCH,
      },
    }));
    return {
      stack,
      counters,
      box: boxRound(
        counters.map(({ centre }) => centre),
        MARGIN,
      ),
    };
  };

  // It opens where it hides the fewest counters, since the next click may be meant for one.
  const gap = COUNTER + 34;
  const places: [number, number][] = [1, 2].flatMap((far): [number, number][] => [
    [-width / 2, -gap * far - height],
    [-width / 2, gap * far + 4],
    [gap * far, -height / 2],
    [-gap * far - width, -height / 2],
  ]);
  const others = campaign.units
    .filter(isPlaced)
    .filter((unit) => !sameHex(unit.at, at))
    .map((unit) => counterBox(centreOf(grid, unit.at)));
  const route = units.flatMap(({ march }) => march?.route ?? []).map((hex) => centreOf(grid, hex));
  const whole = viewOf(camera, -COUNTER / 2);
  const view = {
    ...whole,
    y: whole.y + TOOLBAR / camera.scale,
    height: whole.height - TOOLBAR / camera.scale,
  };
  const harm = ({ box, counters }: Fan): number =>
    others.filter((other) => overlap(other, box)).length +
    (route.some((point) => inside(box, point)) ? 0.5 : 0) +
    counters.filter(({ centre }) => !inside(view, centre)).length;
  const fans = places.map(spreadFrom);
  const lowest = least(fans, harm);
  return fans.find((fan) => harm(fan) === lowest) ?? null;
}
