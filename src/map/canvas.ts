import { Konva } from 'konva/lib/Global';
import type { Layer } from 'konva/lib/Layer';
import type { Node } from 'konva/lib/Node';
import type { Stage } from 'konva/lib/Stage';
import { boundsOf, HEX_RADIUS } from '../hex';
import type { Box } from '../hex';
import { gridOf } from '../rules';
import { displayedMap, useAppStore, useCamera, visibleArea } from '../store';
import type { Camera } from '../store';
import { RepaintQueue } from './repaint-queue';

// Each layer's canvas is larger than the window. A pan or zoom only moves it with a CSS transform.
// It is repainted when its edge would show, or when the camera stops.

/** How far a canvas extends past each side of the window, in screen pixels. */
const MARGIN = 200;
const IDLE_MS = 120;
/** How far a canvas may be magnified before it is too blurred and must be repainted. */
const MAX_STRETCH = 1.8;

/** The camera for which a node's layer is painted, including the margin. */
export function canvasCamera(node: Node): Camera {
  const layer = node.getLayer() as Layer;
  return { ...layer.position(), ...layer.size(), scale: layer.scaleX(), flash: null };
}

function cameraWithMargin(): Camera {
  const { x, y, width, height, scale } = useCamera.getState();
  return {
    x: x + MARGIN,
    y: y + MARGIN,
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
    scale,
    flash: null,
  };
}

/** Sets a layer up to be painted for the camera as it is now. */
function aim(layer: Layer): void {
  const { x, y, scale } = cameraWithMargin();
  layer.setAttrs({ x, y, scaleX: scale, scaleY: scale });
}

/** Whether all of the map that is in the window is also on the canvas. */
function covers(canvas: Box, window: Box, map: Box): boolean {
  const along = (axis: 'x' | 'y', length: 'width' | 'height'): boolean =>
    canvas[axis] <= Math.max(window[axis], map[axis] - HEX_RADIUS) &&
    canvas[axis] + canvas[length] >=
      Math.min(window[axis] + window[length], map[axis] + map[length] + HEX_RADIUS);
  return along('x', 'width') && along('y', 'height');
}

function canSlide(painted: Camera, camera: Camera): boolean {
  const map = boundsOf(gridOf(displayedMap(useAppStore.getState())));
  return (
    camera.scale <= painted.scale * MAX_STRETCH &&
    covers(visibleArea(painted), visibleArea(camera), map)
  );
}

/** Keeps a stage's layers in step with the camera. Returns a function that stops doing so. */
export function followCamera(stage: Stage): () => void {
  /** The camera of the picture on each layer's canvas, which stays until the next is complete. */
  const shown = new WeakMap<Layer, Camera>();
  const repaints = new RepaintQueue(aim);
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  let resizeFrame = 0;

  function slide(layer: Layer): void {
    const [painted, { x, y, scale }] = [shown.get(layer), useCamera.getState()];
    if (!painted) return;
    const stretch = scale / painted.scale;
    const [left, top] = [x - painted.x * stretch, y - painted.y * stretch].map(Math.round);
    layer.getNativeCanvasElement().style.transform = `translate(${left}px, ${top}px) scale(${stretch})`;
  }

  function adopt(layer: Layer): void {
    repaints.takeOver(layer);
    aim(layer);
    layer.on('draw.camera', () => {
      shown.set(layer, canvasCamera(layer));
      slide(layer);
    });
  }

  /** A canvas that changes its size goes blank, so Konva paints every layer at once. */
  function resize(): void {
    resizeFrame = 0;
    const { width, height } = cameraWithMargin();
    Konva.pixelRatio = devicePixelRatio;
    for (const layer of stage.getLayers()) {
      aim(layer);
      layer.getCanvas().setPixelRatio(devicePixelRatio);
    }
    repaints.clear();
    if (width === stage.width() && height === stage.height()) stage.draw();
    else stage.size({ width, height });
  }

  function onCameraStop(): void {
    const { x, y, scale } = cameraWithMargin();
    for (const layer of stage.getLayers())
      if (layer.x() !== x || layer.y() !== y || layer.scaleX() !== scale) repaints.add(layer);
  }

  function onCameraChange(camera: Camera, before: Camera): void {
    // Browser zoom and a move to another screen both change the pixel ratio.
    const isResized =
      camera.width !== before.width ||
      camera.height !== before.height ||
      Konva.pixelRatio !== devicePixelRatio;
    if (isResized) resizeFrame ||= requestAnimationFrame(resize);
    for (const layer of stage.getLayers()) {
      slide(layer);
      if (!canSlide(canvasCamera(layer), camera)) repaints.add(layer);
    }
    clearTimeout(idleTimer);
    idleTimer = setTimeout(onCameraStop, IDLE_MS);
  }

  resizeFrame = requestAnimationFrame(resize);
  stage.getLayers().forEach(adopt);
  stage.on('add.camera', ({ child }) => adopt(child as Layer));
  const unsubscribe = useCamera.subscribe(onCameraChange);
  return () => {
    unsubscribe();
    for (const node of [stage, ...stage.getLayers()]) node.off('.camera');
    repaints.clear();
    cancelAnimationFrame(resizeFrame);
    clearTimeout(idleTimer);
  };
}
