import { create } from 'zustand';
import {
  chainThrough,
  distance,
  hexesWithinCost,
  hexKey,
  neighbours,
  sameHex,
  uniqueHexes,
} from '../../hex';
import type { Grid, Hex } from '../../hex';
import { gridOf } from '../../rules';
import type { Campaign, Command, Edges, Line, Picture, Terrain } from '../../rules';
import { LINE_NAMES } from '../../text';
import { idsOf } from '../../util';
import { dispatch, replaceLastCommand } from '../campaign/dispatch';
import { notify } from '../notices';
import { useAppStore } from '../state';
import type { AppState } from '../state';
import { activeTool } from './mode-selectors';
import { select } from './select';
import { changesGrid } from './selection';

export type EditorTool = 'terrain' | 'lines' | 'towns' | 'sides' | 'labels' | 'grid' | 'picture';

/** The map editor's tool and its options. */
export interface EditorState {
  tool: EditorTool;
  terrain: Terrain;
  /** The radius of each brush, in hexes. */
  radius: Record<'terrain' | 'sides', number>;
  filling: boolean;
  line: Line;
  cutting: boolean;
  /** Who the Sides brush gives towns to. Null is nobody, and undefined is the first faction. */
  faction: string | null | undefined;
  /** The hexes dragged over since the press, or the hex where a click began a line. */
  stroke: Hex[];
  /** The hex whose town or label is being edited. */
  at: Hex | null;
  /** By how much each edge of the map is about to grow, or to be cropped. */
  edges: Edges;
  /** The last change to the picture, and which of its fields that set. */
  lastAdjustment: { command: Command | null | undefined; fields: string } | null;
}

export const NO_EDGES: Edges = { north: 0, south: 0, west: 0, east: 0 };

export const useEditor = create<EditorState>(() => ({
  tool: 'terrain',
  terrain: 'woods',
  radius: { terrain: 0, sides: 3 },
  filling: false,
  line: 'road',
  cutting: false,
  faction: undefined,
  stroke: [],
  at: null,
  edges: NO_EDGES,
  lastAdjustment: null,
}));

/** Changes the editor's options. Any stroke in progress is dropped. */
export function setEditor(set: Partial<EditorState>): void {
  useEditor.setState({ stroke: [], ...set });
}

export function isEditing(state: AppState): boolean {
  return state.selection.kind === 'editor' && activeTool(state).name === 'select';
}

export function openEditor(
  tool: EditorTool = useEditor.getState().tool,
  at: Hex | null = null,
): void {
  select({ kind: 'editor' });
  setEditor({ tool, at });
}

/** A store subscriber: the editor's hexes mean nothing once the map is resized or replaced. */
export function resetEditorOnGridChange({ lastChange }: AppState, before: AppState): void {
  if (lastChange === before.lastChange || lastChange?.kind !== 'command') return;
  if (changesGrid(lastChange.command)) setEditor({ at: null, edges: NO_EDGES });
}

/** Whether a drag on the map paints a stroke, instead of panning. */
export function isBrushTool({ tool, filling }: EditorState): boolean {
  return tool === 'lines' || tool === 'sides' || (tool === 'terrain' && !filling);
}

/** The faction that the Sides brush gives towns to. Null is nobody. */
export function brushFaction({ faction }: EditorState, { factions }: Campaign): string | null {
  if (faction === null) return null;
  return (factions.find(({ id }) => id === faction) ?? factions[0])?.id ?? null;
}

export function hexesUnderBrush(grid: Grid, editor: EditorState, path: Hex[]): Hex[] {
  const { tool, filling } = editor;
  const radius = tool === 'sides' || (tool === 'terrain' && !filling) ? editor.radius[tool] : 0;
  return uniqueHexes(
    path.flatMap((hex) => [hex, ...hexesWithinCost(hex, radius, (each) => neighbours(grid, each))]),
  );
}

/** A line skips hexes whose corner the pointer only clipped, and shortens if the pointer goes back. */
export function extendStroke(to: Hex): void {
  const { tool, stroke } = useEditor.getState();
  const grid = gridOf(useAppStore.getState().campaign.map);
  if (sameHex(stroke.at(-1), to)) return;
  const longer = [...stroke];
  const steps = chainThrough(grid, [...stroke.slice(-1), to]).slice(stroke.length > 0 ? 1 : 0);
  for (const hex of steps) {
    const before = longer.at(-2);
    if (tool === 'lines' && before && distance(grid, before, hex) <= 1) longer.pop();
    if (!sameHex(longer.at(-1), hex)) longer.push(hex);
  }
  useEditor.setState({ stroke: longer });
}

function cutAlong(line: Line, along: Hex[]): void {
  const outcome = dispatch({ do: 'cut', lines: [line], along });
  if (outcome.status === 'done' && outcome.events.length === 0)
    notify({ tone: 'info', title: `There is no ${LINE_NAMES[line]} there to cut`, lines: [] });
}

/** Applies the stroke to the map, as one undo step. */
export function finishStroke(): void {
  const [editor, { campaign }] = [useEditor.getState(), useAppStore.getState()];
  const { tool, stroke, terrain, line, cutting } = editor;
  setEditor({});
  if (stroke.length === 0) return;
  const hexes = hexesUnderBrush(gridOf(campaign.map), editor, stroke);
  if (tool === 'terrain') dispatch({ do: 'paint', terrain, hexes });
  else if (tool === 'lines' && cutting) cutAlong(line, stroke);
  else if (tool === 'lines') dispatch({ do: 'draw', line, along: stroke });
  else {
    const covered = new Set(hexes.map(hexKey));
    const towns = idsOf(campaign.towns.filter(({ at }) => covered.has(hexKey(at))));
    if (towns.length > 0) dispatch({ do: 'give', towns, faction: brushFaction(editor, campaign) });
  }
}

/** Handles a click, or Enter. A line is drawn from click to click, until one hex is clicked twice. */
export function editAt(at: Hex): void {
  const editor = useEditor.getState();
  if (editor.tool === 'terrain' && editor.filling)
    return void dispatch({ do: 'fill', terrain: editor.terrain, at });
  if (!isBrushTool(editor)) {
    notify(null);
    return setEditor({ at });
  }
  const continues =
    editor.tool === 'lines' && !editor.cutting && !sameHex(editor.stroke.at(-1), at);
  extendStroke(at);
  finishStroke();
  if (continues) setEditor({ stroke: [at] });
}

/** Successive changes to the same fields, as from a slider or arrow buttons, are one undo step. */
export function adjustPicture(set: Partial<Picture>): void {
  const { campaign, past, future } = useAppStore.getState();
  const { lastAdjustment } = useEditor.getState();
  if (!campaign.map.picture) return;
  const command: Command = {
    do: 'edit-map',
    set: { picture: { ...campaign.map.picture, ...set } },
  };
  const fields = Object.keys(set).join();
  const continues =
    future.length === 0 &&
    lastAdjustment?.fields === fields &&
    lastAdjustment.command === past.at(-1)?.command;
  if (continues) replaceLastCommand(command);
  else dispatch(command);
  const after = useAppStore.getState();
  if (after.campaign !== campaign)
    useEditor.setState({ lastAdjustment: { command: after.past.at(-1)?.command, fields } });
}
