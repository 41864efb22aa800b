import type { Hex } from '../../hex';
import { viewersOf, viewFor } from '../../rules';
import type { Campaign, PublicMap, View } from '../../rules';
import { memo } from '../../util';
import type { AppState } from '../state';
import { mapModeOf, SELECT_TOOL } from './mode';
import type { DiePromptMode, LookBackMode, RunningMode, SendTool, Tool } from './mode';

type ModeState = Pick<AppState, 'mode'>;
type DisplayState = Pick<AppState, 'mode' | 'campaign'>;

export function activeTool({ mode }: ModeState): Tool {
  const mapMode = mapModeOf(mode);
  return mapMode.kind === 'gm' ? mapMode.tool : SELECT_TOOL;
}

export function activeSendTool(state: ModeState): SendTool | null {
  const tool = activeTool(state);
  return tool.name === 'send' ? tool : null;
}

export function activeRun({ mode }: ModeState): RunningMode | null {
  return mode.kind === 'running' ? mode : null;
}

export function isRunning({ mode }: ModeState): boolean {
  return mode.kind === 'running';
}

export function activeDiePrompt({ mode }: ModeState): DiePromptMode | null {
  return mode.kind === 'die-prompt' ? mode : null;
}

export function activeLookBack({ mode }: ModeState): LookBackMode | null {
  const mapMode = mapModeOf(mode);
  return mapMode.kind === 'look-back' ? mapMode : null;
}

/** The past day, or the run in progress, that the map shows in place of the campaign. */
export function previewCampaign(state: ModeState): Campaign | null {
  return (activeRun(state) ?? activeLookBack(state))?.preview ?? null;
}

export function isPreviewing(state: ModeState): boolean {
  return previewCampaign(state) !== null;
}

export function displayedCampaign(state: DisplayState): Campaign {
  return previewCampaign(state) ?? state.campaign;
}

/** The view of a read-only page: the players' window, or an opened view file. */
export function playerView({ mode }: ModeState): View | null {
  const mapMode = mapModeOf(mode);
  return mapMode.kind === 'player-view' ? mapMode.view : null;
}

export function displayedMap(state: DisplayState): PublicMap {
  return (playerView(state) ?? state.campaign).map;
}

/** The hex that was clicked in a view. */
export function pickedHex({ mode }: ModeState): Hex | null {
  const mapMode = mapModeOf(mode);
  return 'picked' in mapMode ? mapMode.picked : null;
}

/** The faction, or the party, that View as is set to. Null if it no longer exists. */
export function activeViewer(state: DisplayState): string | null {
  const mapMode = mapModeOf(state.mode);
  return mapMode.kind === 'view-as' && viewersOf(displayedCampaign(state)).includes(mapMode.viewer)
    ? mapMode.viewer
    : null;
}

const viewCacheOf = memo<Campaign, Map<string, View>>(() => new Map());

/** `viewFor`, but the same campaign and viewer give the same object, as a selector needs. */
export function cachedViewFor(campaign: Campaign, viewer: string): View {
  const view = viewCacheOf(campaign).get(viewer) ?? viewFor(campaign, viewer);
  viewCacheOf(campaign).set(viewer, view);
  return view;
}

/** The view that the map shows, from View as or on a read-only page. Null for the GM's own map. */
export function displayedView(state: DisplayState): View | null {
  const viewer = activeViewer(state);
  return viewer === null ? playerView(state) : cachedViewFor(displayedCampaign(state), viewer);
}

/** Whether View as is set to a side that no longer exists. */
export function isViewEnded(state: DisplayState): boolean {
  return mapModeOf(state.mode).kind === 'view-as' && activeViewer(state) === null;
}
