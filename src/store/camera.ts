import { create } from 'zustand';
import { boundsOf, boxRound, centreOf, contains, HEX_RADIUS, hexAt, inside } from '../hex';
import type { Box, Grid, Hex, Layout, Point } from '../hex';
import { groundOf } from '../rules';
import type { View } from '../rules';
import { mapOnShow, useAppStore } from './table';

/** Screen = map × scale + (x, y), within a window of this width and height. */
export interface Camera extends Box {
  scale: number;
  /** A hex to draw the eye to. A new object each time, so that the same hex can flash again. */
  beacon: { at: Hex } | null;
}

const MAX_SCALE = 3;
/** The least at which the names on counters can be read. */
const LEAST_READABLE_SCALE = 0.75;
/** The least at which single hexes can be told apart. */
const LEAST_PAINTABLE_SCALE = 0.12;
const NARROW_WINDOW = 800;
/** The height of the tools that lie over the top of the window. */
export const TOOLBAR = 46;
/** How much of the map must stay in the window, in screen pixels. */
const KEEP_IN_VIEW = 260;

export const useCamera = create<Camera>(() => ({
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  scale: 1,
  beacon: null,
}));

function grid(): Grid {
  return groundOf(mapOnShow(useAppStore.getState())).grid;
}

function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function middleOfWindow(): Point {
  return middleOf({ ...useCamera.getState(), x: 0, y: 0 });
}

export function toMap({ x, y, scale }: Camera, point: Point): Point {
  return { x: (point.x - x) / scale, y: (point.y - y) / scale };
}

export function toScreen({ x, y, scale }: Camera, point: Point): Point {
  return { x: point.x * scale + x, y: point.y * scale + y };
}

/** The part of the map that is in the window, and a margin round it, in map pixels. */
export function viewOf(camera: Camera, margin: number = 0): Box {
  const { x, y } = toMap(camera, { x: 0, y: 0 });
  const [width, height] = [camera.width / camera.scale, camera.height / camera.scale];
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

function fittingScale(): number {
  const { width, height } = useCamera.getState();
  const bounds = boundsOf(grid());
  return Math.min(
    width / (bounds.width + HEX_RADIUS),
    Math.max(1, height - TOOLBAR) / (bounds.height + HEX_RADIUS),
  );
}

/** Puts a point of the map under a point of the window. */
export function pin(
  onMap: Point,
  onScreen: Point,
  wanted: number = useCamera.getState().scale,
): void {
  const { width, height } = useCamera.getState();
  const scale = clamp(wanted, Math.min(0.4, fittingScale() * 0.8), MAX_SCALE);
  const bounds = boundsOf(grid());
  const keep = (offset: number, start: number, length: number, window: number): number => {
    const kept = Math.min(KEEP_IN_VIEW, window / 2, length * scale);
    return clamp(offset, kept - (start + length) * scale, window - kept - start * scale);
  };
  useCamera.setState({
    scale,
    x: keep(onScreen.x - onMap.x * scale, bounds.x, bounds.width, width),
    y: keep(onScreen.y - onMap.y * scale, bounds.y, bounds.height, height),
  });
}

export function panBy(dx: number, dy: number): void {
  pin(toMap(useCamera.getState(), { x: 0, y: 0 }), { x: dx, y: dy });
}

/** The hex that was the first of the layout `before` is now this one. */
export function holdStill(before: Layout, now: Hex): void {
  pin(centreOf(grid(), now), toScreen(useCamera.getState(), centreOf(before, [0, 0])));
}

export function zoomBy(factor: number, at: Point = middleOfWindow()): void {
  const camera = useCamera.getState();
  pin(toMap(camera, at), at, camera.scale * factor);
}

export function showWholeMap(): void {
  const { x, y } = middleOfWindow();
  pin(middleOf(boundsOf(grid())), { x, y: y + TOOLBAR / 2 }, Math.min(1.5, fittingScale()));
}

function centresOf(counters: { at: Hex | null }[]): Point[] {
  return counters.flatMap(({ at }) => (at ? [centreOf(grid(), at)] : []));
}

/** A second screen may have nobody to pan it. */
function showAllKnown({ units, contacts, party }: View): void {
  const centres = centresOf([...units, ...contacts, ...(party ? [party] : [])]);
  if (centres.length === 0) return showWholeMap();
  const [box, { width, height }] = [boxRound(centres, 3 * HEX_RADIUS), useCamera.getState()];
  pin(middleOf(box), middleOfWindow(), Math.min(1.2, width / box.width, height / box.height));
}

/** The whole map if its counters can be read that way, or else where most of the units are. */
export function centreOnTheAction(): void {
  if (useCamera.getState().width === 0) return;
  const { handout, campaign } = useAppStore.getState();
  if (handout) return showAllKnown(handout);
  const centres = centresOf(campaign.units);
  if (centres.length === 0 && fittingScale() < LEAST_PAINTABLE_SCALE)
    return pin(middleOf(boundsOf(grid())), middleOfWindow(), 2 * LEAST_PAINTABLE_SCALE);
  if (centres.length === 0 || fittingScale() >= LEAST_READABLE_SCALE) return showWholeMap();
  const median = (axis: 'x' | 'y'): number =>
    centres.map((centre) => centre[axis]).sort((a, b) => a - b)[centres.length >> 1] ?? 0;
  const narrow = useCamera.getState().width < NARROW_WINDOW;
  pin({ x: median('x'), y: median('y') }, middleOfWindow(), narrow ? LEAST_READABLE_SCALE : 1);
}

export function resizeWindow(width: number, height: number): void {
  const before = useCamera.getState().height;
  const first = useCamera.getState().width === 0;
  useCamera.setState({ width, height });
  if (first) return centreOnTheAction();
  // A card must not open over its own battle or, on a phone, its own unit.
  const { campaign, selection } = useAppStore.getState();
  const inFocus =
    selection.kind === 'battle'
      ? selection.defenders
      : selection.kind === 'units' && width < NARROW_WINDOW && height < before
        ? selection.ids
        : [];
  const at = campaign.units.find(({ id }) => inFocus.includes(id))?.at;
  if (at) keepInView(at);
}

/** Moves the map only if the hex is out of the window, or at its very edge. */
export function keepInView(hex: Hex): void {
  const centre = centreOf(grid(), hex);
  if (!inside(viewOf(useCamera.getState(), -HEX_RADIUS), centre)) pin(centre, middleOfWindow());
}

export function showHex(at: Hex): void {
  keepInView(at);
  useCamera.setState({ beacon: { at } });
}

/** The hex in the middle of the window, or the first if the map is not there. */
export function hexInTheMiddle(): Hex {
  const hex = hexAt(grid(), toMap(useCamera.getState(), middleOfWindow()));
  return contains(grid(), hex) ? hex : [0, 0];
}

/** Draws back, if it must, until all of these hexes are in the window. */
export function frame(hexes: Hex[]): void {
  const camera = useCamera.getState();
  const centres = hexes.map((hex) => centreOf(grid(), hex));
  if (centres.every((centre) => inside(viewOf(camera, -HEX_RADIUS), centre))) return;
  const box = boxRound(centres, 2.5 * HEX_RADIUS);
  pin(
    middleOf(box),
    middleOfWindow(),
    Math.min(camera.scale, camera.width / box.width, camera.height / box.height),
  );
}

/** For when a panel is about to take a part of the window. */
export function frameOnceResized(hexes: Hex[]): void {
  frame(hexes);
  const stop = useCamera.subscribe((now, before) => now.height !== before.height && frame(hexes));
  setTimeout(stop, 1000);
}

export function inWindow(point: Point): boolean {
  return inside({ ...useCamera.getState(), x: 0, y: 0 }, point);
}

/** Null outside the map's window, or off the map. */
export function hexUnder(point: Point): Hex | null {
  const hex = hexAt(grid(), toMap(useCamera.getState(), point));
  return inWindow(point) && contains(grid(), hex) ? hex : null;
}
