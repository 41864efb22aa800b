import { Konva } from 'konva/lib/Global';
import type { Stage } from 'konva/lib/Stage';
import { boundsOf, HEX_RADIUS } from '../hex';
import type { Box } from '../hex';
import { gridOf } from '../rules';
import { displayedMap, useAppStore, useCamera, visibleArea } from '../store';
import type { Camera } from '../store';

// The canvas is larger than the window. A pan or zoom only moves it with a CSS transform. It is
// repainted when its edge would show, or when the camera stops.

/** How far the canvas extends past each side of the window, in screen pixels. */
const MARGIN = 200;
const IDLE_MS = 120;
/** How far the canvas may be magnified before it is too blurred and must be repainted. */
const MAX_STRETCH = 1.8;

let paintedCamera = useCamera.getState();

/** The camera as of the last repaint, including the margin. */
export function canvasCamera(): Camera {
  return paintedCamera;
}

function withMargin(camera: Camera): Camera {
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

/** Keeps a stage in step with the camera. Returns a function that stops doing so. */
export function followCamera(stage: Stage): () => void {
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  let frame = 0;

  function slide(): void {
    const { x, y, scale } = useCamera.getState();
    const stretch = scale / paintedCamera.scale;
    const [left, top] = [x - paintedCamera.x * stretch, y - paintedCamera.y * stretch].map(
      Math.round,
    );
    stage.container().style.transform = `translate(${left}px, ${top}px) scale(${stretch})`;
  }

  /**
   * Draws at once with Konva's auto-draw off, so that the repaint and the new transform share a
   * frame.
   */
  function paint(): void {
    frame = 0;
    paintedCamera = withMargin(useCamera.getState());
    const { x, y, width, height, scale } = paintedCamera;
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

  function schedulePaint(): void {
    frame ||= requestAnimationFrame(paint);
  }

  function onCameraChange(camera: Camera, before: Camera): void {
    const map = boundsOf(gridOf(displayedMap(useAppStore.getState())));
    const canSlide =
      camera.width === before.width &&
      camera.height === before.height &&
      camera.scale <= paintedCamera.scale * MAX_STRETCH &&
      covers(visibleArea(paintedCamera), visibleArea(camera), map);
    clearTimeout(idleTimer);
    slide();
    if (canSlide) idleTimer = setTimeout(schedulePaint, IDLE_MS);
    else schedulePaint();
  }

  schedulePaint();
  const unsubscribe = useCamera.subscribe(onCameraChange);
  return () => {
    unsubscribe();
    cancelAnimationFrame(frame);
    clearTimeout(idleTimer);
  };
}
