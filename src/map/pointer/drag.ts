import type { Point } from '../../hex';
import {
  activeSendTool,
  chooseTool,
  hexUnder,
  isInViewport,
  panBy,
  SELECT_TOOL,
  sendUnits,
  setCursor,
  startSending,
  useAppStore,
  useCamera,
} from '../../store';
import type { SendTool } from '../../store';
import type { Gesture } from './gesture';

// Holding a dragged counter near the window's edge for a moment scrolls the map.
const EDGE_WIDTH = 26;
const DWELL_MS = 300;
const PIXELS_PER_MS = 0.55;

/**
 * Each new hex under the cursor takes a route search and a repaint. While the pointer is moving, the
 * cursor follows it only this often.
 */
const AIM_MS = 100;

function scrollDirection(position: number, length: number): number {
  return position < EDGE_WIDTH ? 1 : position > length - EDGE_WIDTH ? -1 : 0;
}

/**
 * Drags counters, or a point on their route, and sends them to the hex where the pointer is
 * released.
 */
export function dragGesture(
  units: string[],
  start: Point,
  options: Partial<SendTool> = {},
): Gesture {
  let pointer = start;
  let last = performance.now();
  let clearOfEdgeAt = last;
  let [aimedAt, lastPointer] = [-Infinity, start];
  let frame = requestAnimationFrame(onFrame);
  startSending(units, { ...options, dragging: true });

  /** Null once Esc or an undo has cancelled the drag. */
  function inHand(): SendTool | null {
    const tool = activeSendTool(useAppStore.getState());
    return tool?.dragging ? tool : null;
  }

  function onFrame(now: number): void {
    const { width, height } = useCamera.getState();
    const [dx, dy] = [scrollDirection(pointer.x, width), scrollDirection(pointer.y, height)];
    if (!inHand() || !isInViewport(pointer) || (dx === 0 && dy === 0)) clearOfEdgeAt = now;
    if (now - clearOfEdgeAt > DWELL_MS) {
      panBy(dx * PIXELS_PER_MS * (now - last), dy * PIXELS_PER_MS * (now - last));
    }
    const isAtRest = pointer.x === lastPointer.x && pointer.y === lastPointer.y;
    if (inHand() && (isAtRest || now - aimedAt >= AIM_MS)) {
      setCursor(hexUnder(pointer));
      aimedAt = now;
    }
    lastPointer = pointer;
    last = now;
    frame = requestAnimationFrame(onFrame);
  }

  function cancel(): void {
    cancelAnimationFrame(frame);
    if (inHand()) chooseTool(SELECT_TOOL);
  }

  return {
    move(point) {
      pointer = point;
      return null;
    },
    release(point) {
      const [tool, hex] = [inHand(), hexUnder(point)];
      cancel();
      if (tool && hex) sendUnits(tool, hex);
    },
    cancel,
    movesCursor: () => !!inHand(),
  };
}
