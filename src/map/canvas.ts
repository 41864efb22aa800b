import { Konva } from 'konva/lib/Global';
import type { Stage } from 'konva/lib/Stage';
import { boundsOf, HEX_RADIUS } from '../hex';
import type { Box } from '../hex';
import { gridOf } from '../rules';
import { mapOnShow, useAppStore, useCamera, viewOf } from '../store';
import type { Camera } from '../store';

// The canvas is larger than the window. A pan or a zoom only slides it, until its edge would show or the hand rests.

/** On each side of the window, in screen pixels. */
const MARGIN = 200;
const REST_MS = 120;
/** How far it may be magnified before it is too blurred. */
const MOST_STRETCH = 1.8;

let painted = useCamera.getState();

/** The camera that the canvas is painted for. */
export function canvasCamera(): Camera {
  return painted;
}

function widened(camera: Camera): Camera {
  const { x, y, width, height } = camera;
  return {
    ...camera,
    x: x + MARGIN,
    y: y + MARGIN,
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
  };
}

/** Whether all of the map that is in the window is also on the canvas. */
function covers(canvas: Box, window: Box, map: Box): boolean {
  const along = (axis: 'x' | 'y', length: 'width' | 'height'): boolean =>
    canvas[axis] <= Math.max(window[axis], map[axis] - HEX_RADIUS) &&
    canvas[axis] + canvas[length] >=
      Math.min(window[axis] + window[length], map[axis] + map[length] + HEX_RADIUS);
  return along('x', 'width') && along('y', 'height');
}

/** Keeps a stage in step with the camera, and gives the function that stops that. */
export function followCamera(stage: Stage): () => void {
  let rest: ReturnType<typeof setTimeout> | undefined;
  let frame = 0;

  function slide(): void {
    const { x, y, scale } = useCamera.getState();
    const stretch = scale / painted.scale;
    const [left, top] = [x - painted.x * stretch, y - painted.y * stretch].map(Math.round);
    stage.container().style.transform = `translate(${left}px, ${top}px) scale(${stretch})`;
  }

  /** The paint and the slide must fall in one frame, so Konva is not left to choose its own. */
  function paint(): void {
    frame = 0;
    painted = widened(useCamera.getState());
    const { x, y, width, height, scale } = painted;
    Konva.autoDrawEnabled = false;
    stage.setAttrs({ x, y, scaleX: scale, scaleY: scale });
    if (width !== stage.width() || height !== stage.height()) stage.size({ width, height });
    Konva.autoDrawEnabled = true;
    // Browser zoom and a move to another screen both change the pixel ratio.
    Konva.pixelRatio = devicePixelRatio;
    for (const canvas of stage.getLayers().map((layer) => layer.getCanvas()))
      if (canvas.getPixelRatio() !== devicePixelRatio) canvas.setPixelRatio(devicePixelRatio);
    stage.draw();
    slide();
  }

  function repaint(): void {
    frame ||= requestAnimationFrame(paint);
  }

  function follow(camera: Camera, before: Camera): void {
    const map = boundsOf(gridOf(mapOnShow(useAppStore.getState())));
    const slides =
      camera.width === before.width &&
      camera.height === before.height &&
      camera.scale <= painted.scale * MOST_STRETCH &&
      covers(viewOf(painted), viewOf(camera), map);
    clearTimeout(rest);
    slide();
    if (slides) rest = setTimeout(repaint, REST_MS);
    else repaint();
  }

  repaint();
  const unsubscribe = useCamera.subscribe(follow);
  return () => {
    unsubscribe();
    cancelAnimationFrame(frame);
    clearTimeout(rest);
  };
}
