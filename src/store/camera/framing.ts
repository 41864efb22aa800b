import { boundingBox, boundsOf, centreOf, expandBox, HEX_RADIUS, inside } from '../../hex';
import type { Box, Hex, Point } from '../../hex';
import type { View } from '../../rules';
import { mapSizeText } from '../../text';
import { playerView } from '../interaction/mode-selectors';
import { useAppStore } from '../state';
import type { AppState } from '../state';
import {
  displayedGrid,
  placeCamera,
  TOOLBAR_HEIGHT,
  toScreen,
  useCamera,
  viewportCentre,
  wholeMapScale,
} from './camera';
import type { Camera } from './camera';

// Where the camera goes when the app, and not the GM's pointer, moves it.

/** Below this, the names on counters cannot be read. */
const MIN_READABLE_SCALE = 0.75;
/** Below this, single hexes cannot be told apart. */
const MIN_PAINTABLE_SCALE = 0.12;
const NARROW_VIEWPORT = 800;
/** Room for a counter, which keeps a least size however small the hexes are. In screen pixels. */
const EDGE_MARGIN = 32;

function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function centresOf(counters: { at: Hex | null }[]): Point[] {
  return counters.flatMap(({ at }) => (at ? [centreOf(displayedGrid(), at)] : []));
}

/** The viewport below the toolbar, less a margin in screen pixels. */
function clearArea(margin: number): Box {
  const { width, height } = useCamera.getState();
  return expandBox({ x: 0, y: TOOLBAR_HEIGHT, width, height: height - TOOLBAR_HEIGHT }, -margin);
}

function isWellInView(point: Point): boolean {
  const camera = useCamera.getState();
  const margin = Math.max(EDGE_MARGIN, HEX_RADIUS * camera.scale);
  return inside(clearArea(margin), toScreen(camera, point));
}

/** Shows the hexes with these centres, and some ground around them. */
function fitCentres(centres: Point[], maxScale: number): void {
  const [box, area] = [boundingBox(centres, 2 * HEX_RADIUS), clearArea(EDGE_MARGIN)];
  const scale = Math.min(maxScale, area.width / box.width, area.height / box.height);
  placeCamera(middleOf(box), middleOf(area), scale);
}

/** Where `showWholeMap` last put the camera. */
let wholeMapCamera: Camera | null = null;

function isShowingWholeMap({ x, y, scale }: Camera): boolean {
  return x === wholeMapCamera?.x && y === wholeMapCamera.y && scale === wholeMapCamera.scale;
}

export function showWholeMap(): void {
  const middle = middleOf(boundsOf(displayedGrid()));
  placeCamera(middle, middleOf(clearArea(0)), Math.min(1.5, wholeMapScale()));
  wholeMapCamera = useCamera.getState();
}

/** Shows every counter of a view, since a second screen may have nobody to pan it. */
function fitView({ units, contacts, party }: View): void {
  const centres = centresOf([...units, ...contacts, ...(party ? [party] : [])]);
  if (centres.length === 0) showWholeMap();
  else fitCentres(centres, 1.2);
}

/** Shows the whole map if its counters can be read at that scale, or else where most units are. */
export function centreOnUnits(): void {
  const [state, { width }] = [useAppStore.getState(), useCamera.getState()];
  if (width === 0) return;
  const view = playerView(state);
  if (view) return fitView(view);
  const centres = centresOf(state.campaign.units);
  if (centres.length === 0 && wholeMapScale() < MIN_PAINTABLE_SCALE) {
    const middle = middleOf(boundsOf(displayedGrid()));
    return placeCamera(middle, viewportCentre(), 2 * MIN_PAINTABLE_SCALE);
  }
  if (centres.length === 0 || wholeMapScale() >= MIN_READABLE_SCALE) return showWholeMap();
  const median = (axis: 'x' | 'y'): number =>
    centres.map((centre) => centre[axis]).sort((a, b) => a - b)[centres.length >> 1] ?? 0;
  const scale = width < NARROW_VIEWPORT ? MIN_READABLE_SCALE : 1;
  placeCamera({ x: median('x'), y: median('y') }, viewportCentre(), scale);
}

/** Pans only if the hex is outside the viewport, under the toolbar or at the very edge. */
export function keepInView(hex: Hex): void {
  const centre = centreOf(displayedGrid(), hex);
  if (!isWellInView(centre)) placeCamera(centre, viewportCentre());
}

/** Brings a hex into view, and flashes it. */
export function showHex(at: Hex): void {
  keepInView(at);
  useCamera.setState({ flash: { at } });
}

export function endFlash(): void {
  useCamera.setState({ flash: null });
}

/** Pans and zooms out, if need be, until all of these hexes are in view. */
export function fitHexes(hexes: Hex[]): void {
  const centres = hexes.map((hex) => centreOf(displayedGrid(), hex));
  if (!centres.every(isWellInView)) fitCentres(centres, useCamera.getState().scale);
}

/** `fitHexes`, and again if a panel that is about to open shrinks the viewport. */
export function fitHexesAfterResize(hexes: Hex[]): void {
  fitHexes(hexes);
  const unsubscribe = useCamera.subscribe((now, before) => {
    if (now.height !== before.height) fitHexes(hexes);
  });
  setTimeout(unsubscribe, 1000);
}

export function resizeViewport(width: number, height: number): void {
  const before = useCamera.getState();
  useCamera.setState({ width, height });
  if (before.width === 0) return centreOnUnits();
  if (isShowingWholeMap(before)) return showWholeMap();
  // A card that opens must not cover its own battle or, on a phone, its own unit.
  const { campaign, selection } = useAppStore.getState();
  const cardOpenedBelow = width < NARROW_VIEWPORT && height < before.height;
  const ids =
    selection.kind === 'battle'
      ? selection.defenders
      : selection.kind === 'units' && cardOpenedBelow
        ? selection.ids
        : [];
  const at = campaign.units.find(({ id }) => ids.includes(id))?.at;
  if (at) keepInView(at);
}

/** A store subscriber that moves the camera when the map under it is replaced or resized. */
export function followMapChanges({ campaign, lastChange }: AppState, before: AppState): void {
  if (!lastChange || lastChange === before.lastChange) return;
  const oldMap = before.campaign.map;
  if (lastChange.kind === 'opened') centreOnUnits();
  if (
    lastChange.kind === 'version' &&
    mapSizeText({ ...campaign, map: oldMap }) !== mapSizeText(campaign)
  )
    centreOnUnits();
  if (lastChange.kind !== 'command') return;
  const { command, undone } = lastChange;
  if (command.do === 'replace-map') centreOnUnits();
  if (command.do !== 'resize-map') return;
  // The old first hex has a new column and row, but stays at the same point of the screen.
  const sign = undone ? -1 : 1;
  const firstHex: Hex = [sign * (command.west ?? 0), sign * (command.north ?? 0)];
  const onScreen = toScreen(useCamera.getState(), centreOf(oldMap, [0, 0]));
  placeCamera(centreOf(displayedGrid(), firstHex), onScreen);
}
