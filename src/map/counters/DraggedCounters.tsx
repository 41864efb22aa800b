import { useLayoutEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import type { Point } from '../../hex';
import {
  activeSendTool,
  findUnits,
  leaderFirst,
  unitFace,
  useAppStore,
  useCamera,
  usePointer,
} from '../../store';
import type { SendTool } from '../../store';
import styles from '../MapView.module.css';
import { paintStack } from './face';
import { COUNTER_SIZE, counterZoom } from './layout';

/** The canvas is this many counters wide, to leave room for the stack, its count and its shadow. */
const CANVAS_COUNTERS = 2.5;

/** It is painted once and then only moved, since repainting a layer of the map takes a whole frame. */
function CountersInHand({ tool }: { tool: SendTool }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const campaign = useAppStore((state) => state.campaign);
  const scale = useCamera((camera) => camera.scale * counterZoom(camera.scale));
  const side = Math.ceil(CANVAS_COUNTERS * COUNTER_SIZE * scale);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.canvas.width = pen.canvas.height = Math.ceil(side * devicePixelRatio);
    pen.translate(pen.canvas.width / 2, pen.canvas.height / 2);
    pen.scale(scale * devicePixelRatio, scale * devicePixelRatio);
    pen.rotate(-0.05);
    const units = leaderFirst(findUnits(campaign, tool.units), tool);
    const faces = units.map((unit) => ({ ...unitFace(campaign, unit), badges: [] }));
    paintStack(pen, faces, scale);
  }, [campaign, tool, scale, side]);

  useLayoutEffect(() => {
    function follow({ at }: { at: Point | null }): void {
      if (!canvas.current) return;
      canvas.current.hidden = !at;
      if (at)
        canvas.current.style.transform = `translate(${at.x - side / 2}px, ${at.y - side / 2}px)`;
    }
    follow(usePointer.getState());
    return usePointer.subscribe(follow);
  }, [side]);

  return <canvas ref={canvas} className={styles.inHand} style={{ width: side, height: side }} />;
}

/** The counters that the GM is dragging, at the pointer. */
export function DraggedCounters(): ReactElement | null {
  const tool = useAppStore(activeSendTool);
  return tool?.dragging && !tool.rerouting && !tool.party ? <CountersInHand tool={tool} /> : null;
}
