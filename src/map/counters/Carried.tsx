import type { ReactElement } from 'react';
import { faceOf, findUnits, leadFirst, toMap, useAppStore, useCamera } from '../../store';
import { Painting } from '../Painting';
import { usePointer } from '../pointer/gesture';
import { paintStack } from './face';

/** The counters in the GM's hand. */
export function Carried(): ReactElement | null {
  const campaign = useAppStore((table) => table.campaign);
  const tool = useAppStore((table) => table.tool);
  const carrying = tool.name === 'send' && tool.dragging && !tool.rerouting;
  const pointer = usePointer(({ at }) => (carrying ? at : null));
  // At the window's edge the map scrolls under a hand that is still.
  const camera = useCamera((now) => (carrying ? now : null));
  if (!carrying || !pointer || !camera) return null;
  const faces = leadFirst(findUnits(campaign, tool.units), tool).map((unit) => ({
    ...faceOf(campaign, unit),
    badges: [],
  }));
  return (
    <Painting
      paint={({ pen, scale }) => {
        const { x, y } = toMap(camera, pointer);
        pen.translate(x, y);
        pen.rotate(-0.05);
        pen.globalAlpha = 0.92;
        paintStack(pen, faces, scale);
      }}
    />
  );
}
