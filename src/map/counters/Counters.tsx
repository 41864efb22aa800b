import type Konva from 'konva';
import { memo, useLayoutEffect, useRef, useState } from 'react';
import type { ReactElement } from 'react';
import { Shape } from 'react-konva/es/ReactKonvaCore';
import { centreOf, inside } from '../../hex';
import type { Point } from '../../hex';
import { byHex, groundOf } from '../../rules';
import type { Campaign, PlacedUnit } from '../../rules';
import { faceOf, isSelected, onView, useAppStore, viewOf } from '../../store';
import type { Selection } from '../../store';
import { usePalette } from '../palette';
import { COUNTER, paintRing, paintStack } from './face';
import { canvasCamera } from '../canvas';

const GLIDE_SECONDS = 0.22;

interface StackProps {
  campaign: Campaign;
  units: PlacedUnit[];
  ring: 'select' | 'danger' | null;
  lifted: boolean;
  /** The past keeps no record of supply, so its counters wear no badges. */
  past: boolean;
}

/** Slides the node to each new place, unless the GM's own hand has just carried it there, or time is racing. */
function useGlide({ x, y }: Point, lifted: boolean): React.RefObject<Konva.Shape | null> {
  const node = useRef<Konva.Shape>(null);
  const carried = useRef(false);
  useLayoutEffect(() => {
    const shape = node.current;
    const still =
      carried.current ||
      useAppStore.getState().progress ||
      matchMedia('(prefers-reduced-motion: reduce)').matches;
    carried.current = lifted;
    if (!shape || (shape.x() === x && shape.y() === y)) return;
    shape.to({ x, y, duration: still ? 0 : GLIDE_SECONDS });
  }, [x, y, lifted]);
  return node;
}

const StackNode = memo(function StackNode({
  campaign,
  units,
  ring,
  lifted,
  past,
}: StackProps): ReactElement {
  const palette = usePalette();
  const centre = centreOf(groundOf(campaign.map).grid, units[0]?.at ?? [0, 0]);
  const [start] = useState(centre);
  const faces = units.map((unit) => ({ ...faceOf(campaign, unit), ...(past && { badges: [] }) }));
  return (
    <Shape
      ref={useGlide(centre, lifted)}
      {...start}
      opacity={lifted ? 0.4 : 1}
      sceneFunc={({ _context: pen }, shape) => {
        const camera = canvasCamera();
        if (!inside(viewOf(camera, COUNTER), shape.position())) return;
        paintStack(
          pen,
          faces,
          camera.scale,
          ring ? () => paintRing(pen, palette[ring], palette.halo) : undefined,
        );
      }}
    />
  );
});

function ringOf(selection: Selection, units: PlacedUnit[]): StackProps['ring'] {
  const among = (ids: string[]): boolean => units.some(({ id }) => ids.includes(id));
  if (selection.kind === 'units')
    return units.some(({ id }) => isSelected(selection, id)) ? 'select' : null;
  if (selection.kind === 'plans') return among([selection.unit]) ? 'select' : null;
  if (selection.kind !== 'battle') return null;
  return among(selection.attackers) ? 'select' : among(selection.defenders) ? 'danger' : null;
}

export function Counters(): ReactElement {
  const campaign = useAppStore(onView);
  const selection = useAppStore((table) => table.selection);
  const lookingBack = useAppStore((table) => table.lookingBack);
  const slot = useAppStore((table) => table.slot);
  const { cols, rows } = groundOf(campaign.map).grid;
  const carried = useAppStore(({ tool }) =>
    tool.name === 'send' && tool.dragging ? tool.units : null,
  );
  return (
    <>
      {[...byHex(campaign.units).values()].map((units) => (
        <StackNode
          // Counters do not glide when the map is changed under them.
          key={`${slot} ${cols} ${rows} ${units[0]?.id}`}
          campaign={campaign}
          units={units}
          ring={
            lookingBack && units.some(({ id }) => id === lookingBack.trail)
              ? 'select'
              : ringOf(selection, units)
          }
          past={lookingBack !== null}
          lifted={units.every(({ id }) => carried?.includes(id))}
        />
      ))}
    </>
  );
}
