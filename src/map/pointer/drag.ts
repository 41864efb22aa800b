import type { Point } from '../../hex';
import {
  hexUnder,
  inWindow,
  panBy,
  pickUp,
  pointAt,
  SELECT,
  send,
  startSending,
  useAppStore,
  useCamera,
} from '../../store';
import type { SendTool } from '../../store';
import type { Gesture } from './gesture';

// Held at the window's edge for a moment, a counter scrolls the map.
const EDGE = 26;
const DWELL_MS = 300;
const PIXELS_A_MS = 0.55;

function pull(position: number, length: number): number {
  return position < EDGE ? 1 : position > length - EDGE ? -1 : 0;
}

/** Carries counters, or a point of their march, and sends them where it is dropped. */
export function drag(units: string[], start: Point, options: Partial<SendTool> = {}): Gesture {
  let pointer = start;
  let last = performance.now();
  let clearOfEdgeAt = last;
  let frame = requestAnimationFrame(scroll);
  startSending(units, { ...options, dragging: true });

  /** Null once Esc or an undo has taken the counters out of the GM's hand. */
  function inHand(): SendTool | null {
    const { tool } = useAppStore.getState();
    return tool.name === 'send' && tool.dragging ? tool : null;
  }

  function scroll(now: number): void {
    const { width, height } = useCamera.getState();
    const [dx, dy] = [pull(pointer.x, width), pull(pointer.y, height)];
    if (!inHand() || !inWindow(pointer) || (dx === 0 && dy === 0)) clearOfEdgeAt = now;
    if (now - clearOfEdgeAt > DWELL_MS) {
      panBy(dx * PIXELS_A_MS * (now - last), dy * PIXELS_A_MS * (now - last));
      pointAt(hexUnder(pointer));
    }
    last = now;
    frame = requestAnimationFrame(scroll);
  }

  function cancel(): void {
    cancelAnimationFrame(frame);
    if (inHand()) pickUp(SELECT);
  }

  return {
    move(point) {
      pointer = point;
      return null;
    },
    release(point) {
      const [tool, hex] = [inHand(), hexUnder(point)];
      cancel();
      if (tool && hex) send(tool, hex);
    },
    cancel,
  };
}
