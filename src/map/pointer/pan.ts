import { midpoint } from '../../hex';
import type { Point } from '../../hex';
import { panBy, placeCamera, toMap, useCamera, zoomBy } from '../../store';
import type { Gesture } from './gesture';

const PIXELS_PER_LINE = 33;

export function panGesture(start: Point): Gesture {
  let last = start;
  return {
    move(point) {
      panBy(point.x - last.x, point.y - last.y);
      last = point;
      return null;
    },
  };
}

type Pair = [Point, Point];

/** Pans and zooms so that the part of the map between two fingers stays between them. */
export function applyPinch(before: Pair, after: Pair): void {
  const span = ([a, b]: Pair): number => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
  const camera = useCamera.getState();
  placeCamera(
    toMap(camera, midpoint(...before)),
    midpoint(...after),
    (camera.scale * span(after)) / span(before),
  );
}

export function applyWheel({ deltaX, deltaY, deltaMode, ctrlKey }: WheelEvent, at: Point): void {
  const unit = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
  if (!ctrlKey && Math.abs(deltaX) > Math.abs(deltaY)) return panBy(-deltaX * unit, -deltaY * unit);
  // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
  const step = deltaY * unit * (ctrlKey ? 0.01 : 0.0018);
  zoomBy(Math.exp(-Math.max(-0.3, Math.min(0.3, step))), at);
}
