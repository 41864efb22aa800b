import { create } from 'zustand';
import { LINE_NAMES } from '../text';
import { chainThrough, distance, distinct, hexKey, neighbours, sameHex, within } from '../hex';
import type { Grid, Hex } from '../hex';
import { gridOf } from '../rules';
import { idsOf } from '../util';
import type { Command, Edges, Line, Picture, Terrain } from '../rules';
import { amend, dispatch } from './dispatch';
import { select } from './selection';
import { notify, useAppStore } from './table';
import type { AppState } from './table';

export type Kit = 'terrain' | 'lines' | 'towns' | 'sides' | 'words' | 'frame' | 'picture';

/** What is in hand while the inspector shows the map editor. */
export interface Editor {
  kit: Kit;
  terrain: Terrain;
  /** In hexes from the brush's middle, for terrain and for sides. */
  reach: Record<'terrain' | 'sides', number>;
  filling: boolean;
  line: Line;
  cutting: boolean;
  /** Null is nobody. Until one is chosen, or if it is gone, it is the first. */
  faction: string | null | undefined;
  /** Where the pointer has been since it was pressed, or where a line was begun with a click. */
  stroke: Hex[];
  /** The hex whose town or words are being edited. */
  at: Hex | null;
  /** How the map is about to grow or be cropped. */
  edges: Edges;
}

export const NO_EDGES: Edges = { north: 0, south: 0, west: 0, east: 0 };

export const useEditor = create<Editor>(() => ({
  kit: 'terrain',
  terrain: 'woods',
  reach: { terrain: 0, sides: 3 },
  filling: false,
  line: 'road',
  cutting: false,
  faction: undefined,
  stroke: [],
  at: null,
  edges: NO_EDGES,
}));

export function setEditor(set: Partial<Editor>): void {
  useEditor.setState({ stroke: [], ...set });
}

export function isEditing({ selection, tool }: AppState): boolean {
  return selection.kind === 'editor' && tool.name === 'select';
}

export function openEditor(kit: Kit = useEditor.getState().kit, at: Hex | null = null): void {
  select({ kind: 'editor' });
  setEditor({ kit, at });
}

/** Whether a drag on the map is a stroke, and not a pan. */
export function takesStrokes({ kit, filling }: Editor): boolean {
  return kit === 'lines' || kit === 'sides' || (kit === 'terrain' && !filling);
}

export function sideInHand({ faction }: Editor, { factions }: AppState['campaign']): string | null {
  if (faction === null) return null;
  return (factions.find(({ id }) => id === faction) ?? factions[0])?.id ?? null;
}

/** The hexes that the brush covers along a path. */
export function brushed(grid: Grid, { kit, reach, filling }: Editor, path: Hex[]): Hex[] {
  const radius = kit === 'sides' || (kit === 'terrain' && !filling) ? reach[kit] : 0;
  return distinct(
    path.flatMap((hex) => [hex, ...within(hex, radius, (each) => neighbours(grid, each))]),
  );
}

/** A line drops the corners that it only clipped, and is taken back when the pointer goes back. */
export function extendStroke(to: Hex): void {
  const { kit, stroke } = useEditor.getState();
  const grid = gridOf(useAppStore.getState().campaign.map);
  if (sameHex(stroke.at(-1), to)) return;
  const longer = [...stroke];
  for (const hex of chainThrough(grid, [...stroke.slice(-1), to]).slice(
    stroke.length > 0 ? 1 : 0,
  )) {
    const before = longer.at(-2);
    if (kit === 'lines' && before && distance(grid, before, hex) <= 1) longer.pop();
    if (!sameHex(longer.at(-1), hex)) longer.push(hex);
  }
  useEditor.setState({ stroke: longer });
}

function cutAlong(line: Line, along: Hex[]): void {
  const outcome = dispatch({ do: 'cut', lines: [line], along });
  if (outcome.status === 'done' && outcome.events.length === 0)
    notify({ tone: 'info', title: `There is no ${LINE_NAMES[line]} there to cut`, lines: [] });
}

/** Carries out the stroke, as one undo step. */
export function finishStroke(): void {
  const [editor, { campaign }] = [useEditor.getState(), useAppStore.getState()];
  const { kit, stroke, terrain, line, cutting } = editor;
  setEditor({});
  if (stroke.length === 0) return;
  const hexes = brushed(gridOf(campaign.map), editor, stroke);
  if (kit === 'terrain') dispatch({ do: 'paint', terrain, hexes });
  else if (kit === 'lines' && cutting) cutAlong(line, stroke);
  else if (kit === 'lines') dispatch({ do: 'draw', line, along: stroke });
  else {
    const covered = new Set(hexes.map(hexKey));
    const towns = idsOf(campaign.towns.filter(({ at }) => covered.has(hexKey(at))));
    if (towns.length > 0) dispatch({ do: 'give', towns, faction: sideInHand(editor, campaign) });
  }
}

/** A click, or Enter. Clicks draw a line from each to the next, until one hex is clicked twice. */
export function editAt(at: Hex): void {
  const editor = useEditor.getState();
  if (editor.kit === 'terrain' && editor.filling)
    return void dispatch({ do: 'fill', terrain: editor.terrain, at });
  if (!takesStrokes(editor)) {
    notify(null);
    return setEditor({ at });
  }
  const goesOn = editor.kit === 'lines' && !editor.cutting && !sameHex(editor.stroke.at(-1), at);
  extendStroke(at);
  finishStroke();
  if (goesOn) setEditor({ stroke: [at] });
}

let lastAdjustment: { command: Command | null | undefined; fields: string } | undefined;

/** A run of nudges, or a slider's whole way, is one undo step. */
export function adjustPicture(set: Partial<Picture>): void {
  const { campaign, past, future } = useAppStore.getState();
  if (!campaign.map.picture) return;
  const command: Command = {
    do: 'edit-map',
    set: { picture: { ...campaign.map.picture, ...set } },
  };
  const fields = Object.keys(set).join();
  const goesOn =
    future.length === 0 &&
    lastAdjustment?.fields === fields &&
    lastAdjustment.command === past.at(-1)?.command;
  if (goesOn) amend(command);
  else dispatch(command);
  if (useAppStore.getState().campaign !== campaign)
    lastAdjustment = { command: useAppStore.getState().past.at(-1)?.command, fields };
}
