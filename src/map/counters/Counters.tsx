import type Konva from 'konva';
import { Tween } from 'konva/lib/Tween';
import { memo, useLayoutEffect, useRef, useState } from 'react';
import type { ReactElement } from 'react';
import { Shape } from 'react-konva/es/ReactKonvaCore';
import { centreOf, hexKey, inside } from '../../hex';
import type { Point } from '../../hex';
import { groundOf, indexByHex } from '../../rules';
import type { Campaign, PlacedUnit } from '../../rules';
import {
  activeLookBack,
  activeRun,
  activeSendTool,
  displayedCampaign,
  isSelected,
  unitFace,
  useAppStore,
  visibleArea,
} from '../../store';
import type { CounterFace, Selection } from '../../store';
import { usePalette } from '../palette';
import type { Palette } from '../palette';
import { paintRing, paintStack } from './face';
import { COUNTER_SIZE, counterZoom, isCrowded } from './layout';
import { displayedPiles } from './piles';
import { canvasCamera } from '../canvas';

const GLIDE_SECONDS = 0.22;
/** With more stacks than this, a repaint takes too long for a glide to be seen. */
const MOST_GLIDING_STACKS = 200;

interface StackProps {
  campaign: Campaign;
  palette: Palette;
  units: PlacedUnit[];
  ring: 'select' | 'danger' | null;
  lifted: boolean;
  glides: boolean;
  /** The stack is from a past day. Supply is not recorded for those, so it has no badges. */
  past: boolean;
}

/**
 * Animates the node to each new position, except just after a drag or while time is being advanced.
 */
function useGlide(
  { x, y }: Point,
  lifted: boolean,
  glides: boolean,
): React.RefObject<Konva.Shape | null> {
  const node = useRef<Konva.Shape>(null);
  const dragged = useRef(false);
  useLayoutEffect(() => {
    const [shape, wasDragged] = [node.current, dragged.current];
    dragged.current = lifted;
    if (!shape || (shape.x() === x && shape.y() === y)) return undefined;
    const skipAnimation =
      !glides ||
      wasDragged ||
      activeRun(useAppStore.getState()) ||
      matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (skipAnimation) return void shape.position({ x, y });
    const tween = new Tween({ node: shape, x, y, duration: GLIDE_SECONDS }).play();
    return () => tween.destroy();
  }, [x, y, lifted, glides]);
  return node;
}

const StackNode = memo(function StackNode({
  campaign,
  palette,
  units,
  ring,
  lifted,
  glides,
  past,
}: StackProps): ReactElement {
  const at = units[0]?.at ?? [0, 0];
  const centre = centreOf(groundOf(campaign.map).grid, at);
  const [start] = useState(centre);
  const faceOf = (unit: PlacedUnit): CounterFace => ({
    ...unitFace(campaign, unit),
    ...(past && { badges: [] }),
  });
  return (
    <Shape
      ref={useGlide(centre, lifted, glides)}
      {...start}
      opacity={lifted ? 0.4 : 1}
      sceneFunc={({ _context: pen }, shape) => {
        const camera = canvasCamera(shape);
        const zoom = counterZoom(camera.scale);
        if (!inside(visibleArea(camera, COUNTER_SIZE * zoom), shape.position())) return;
        const pile = isCrowded(zoom) ? displayedPiles(zoom).get(hexKey(at)) : null;
        // The top stack of its pile draws it.
        if (pile === undefined) return;
        if (pile) pen.translate(pile.centre.x - centre.x, pile.centre.y - centre.y);
        pen.scale(zoom, zoom);
        const under = pile?.stacks.slice(1).flatMap((stack) => stack.units) ?? [];
        paintStack(
          pen,
          [...units, ...under].map(faceOf),
          camera.scale * zoom,
          ring ? () => paintRing(pen, palette[ring], palette.halo) : undefined,
        );
      }}
    />
  );
});

function ringFor(selection: Selection, units: PlacedUnit[]): StackProps['ring'] {
  const among = (ids: string[]): boolean => units.some(({ id }) => ids.includes(id));
  if (selection.kind === 'units')
    return units.some(({ id }) => isSelected(selection, id)) ? 'select' : null;
  if (selection.kind === 'plans') return among([selection.unit]) ? 'select' : null;
  if (selection.kind !== 'battle') return null;
  return among(selection.attackers) ? 'select' : among(selection.defenders) ? 'danger' : null;
}

export function Counters(): ReactElement {
  const campaign = useAppStore(displayedCampaign);
  const selection = useAppStore((state) => state.selection);
  const lookingBack = useAppStore(activeLookBack);
  const slot = useAppStore((state) => state.slot);
  const { cols, rows } = groundOf(campaign.map).grid;
  const dragged = useAppStore((state) => {
    const tool = activeSendTool(state);
    return tool?.dragging ? tool.units : null;
  });
  const palette = usePalette();
  const stacks = [...indexByHex(campaign.units).values()];
  return (
    <>
      {stacks.map((units) => (
        <StackNode
          // A new key remounts the stack, so that it does not glide when the map is replaced or
          // resized.
          key={`${slot} ${cols} ${rows} ${units[0]?.id}`}
          campaign={campaign}
          palette={palette}
          units={units}
          glides={stacks.length <= MOST_GLIDING_STACKS}
          ring={
            lookingBack && units.some(({ id }) => id === lookingBack.trail)
              ? 'select'
              : ringFor(selection, units)
          }
          past={lookingBack !== null}
          lifted={units.every(({ id }) => dragged?.includes(id))}
        />
      ))}
    </>
  );
}
