import { create } from 'zustand';
import type { Hex } from '../hex';
import { newCampaign, rowsOf } from '../rules';
import type {
  Campaign,
  Column,
  Command,
  DieRequest,
  JournalEntry,
  Plan,
  PublicMap,
  ScoutingTerms,
  Terms,
  View,
} from '../rules';
import type { FileState } from '../storage';

/** A campaign as it stood, and what was done to leave that state. */
export interface Step {
  campaign: Campaign;
  slot: string;
  label: string;
  command: Command | null;
}

/** A battle in the panel: who is ticked in, and on what terms. */
export interface BattleDraft extends Terms {
  system: string;
  column: Column | null;
  /** Null for no scouting phase. */
  scouting: ScoutingTerms | null;
  /** Real dice typed so far for the coming round. */
  typed: number[];
  /** How many journal entries came before this battle. */
  since: number;
}

/** Three plans that the GM is drawing up. */
export interface PlansDraft {
  unit: string;
  plans: (Plan | null)[];
  hidden: boolean;
}

/** What the inspector shows. */
export type Selection =
  | { kind: 'none' }
  /** `rivals` were selected just before: they are hostile, but too far off to attack. */
  | { kind: 'units'; ids: string[]; rivals?: string[] }
  | { kind: 'hex'; at: Hex }
  | { kind: 'faction'; id: string }
  | { kind: 'campaign' }
  | { kind: 'editor' }
  | { kind: 'advance' }
  /** `causes` stopped the advance early. */
  | { kind: 'digest'; before: Campaign; after: Campaign; causes: JournalEntry[] }
  | { kind: 'news'; at: Hex }
  | { kind: 'party' }
  | { kind: 'party-news' }
  | ({ kind: 'plans' } & PlansDraft)
  | { kind: 'new'; what: 'unit' | 'town'; at: Hex }
  | ({ kind: 'battle' } & BattleDraft);

/** Sends units to the hex under the cursor, between the waypoints before and after it. */
export interface SendTool {
  name: 'send';
  units: string[];
  before: Hex[];
  after: Hex[];
  /** Changes a march, so even a near hex is not a move by hand. */
  rerouting: boolean;
  dragging: boolean;
  /** The first unit goes to the hex, and the others keep their places beside it. */
  formation?: boolean;
  /** Only draws the route: for one of three plans, or as the goal of all three. */
  plan?: number | 'all';
}

/** What the next click on the map does. */
export type Tool =
  | { name: 'select' }
  | SendTool
  | { name: 'party'; dragging: boolean }
  | { name: 'add'; what: 'unit' | 'town' }
  | { name: 'withdraw'; unit: string; choices: Hex[] };

export interface Notice {
  tone: 'info' | 'refusal' | 'error';
  title: string;
  lines: string[];
  action?: { label: string; run: () => void };
  /** The first two go by themselves once they are put right. The last stays until it is dismissed. */
  about?: 'saving' | 'copy' | 'library';
}

export interface AppState {
  campaign: Campaign;
  /** Names the campaign's place in the browser's library. */
  slot: string;
  past: Step[];
  future: Step[];
  selection: Selection;
  tool: Tool;
  /** The hex under the pointer, or where the arrow keys have led. */
  cursor: Hex | null;
  settingUp: boolean;
  overlay: { kind: 'supply'; faction: string } | { kind: 'winter' } | null;
  /** Shown on the map in place of the campaign: a day of the past, or a run in progress. */
  glimpse: Campaign | null;
  lookingBack: { nights: number; trail: string | null } | null;
  /** The faction or the party whose eyes the GM is looking through. */
  viewer: string | null;
  /** A view that is all that this page shows: in the players' window, or from a file. */
  handout: View | null;
  /** The hex that has been clicked in a view. */
  picked: Hex | null;
  /** Of a long advance, in shifts. */
  progress: { done: number; total: number; stopping: boolean } | null;
  /** A command that waits for one of the GM's real dice. */
  asking: { command: Command; request: DieRequest } | null;
  /** A field holds text that is not yet part of the campaign. */
  typing: boolean;
  notice: Notice | null;
  saving: 'saved' | 'saving' | 'full' | 'blocked' | 'newer';
  /** The file on the GM's disk that follows the campaign. */
  file: { name: string; state: FileState | 'behind' } | null;
  /** Since the last export, once that is long enough to mention. */
  uncopiedDays: number | null;
}

export const NOTHING: Selection = { kind: 'none' };
export const SELECT: Tool = { name: 'select' };

export const useAppStore = create<AppState>(() => ({
  campaign: newCampaign({ map: { rows: rowsOf({ cols: 16, rows: 12 }, () => 'open') } }),
  slot: '',
  past: [],
  future: [],
  selection: NOTHING,
  tool: SELECT,
  cursor: null,
  settingUp: false,
  overlay: null,
  glimpse: null,
  lookingBack: null,
  viewer: null,
  handout: null,
  picked: null,
  progress: null,
  asking: null,
  typing: false,
  notice: null,
  saving: 'saved',
  file: null,
  uncopiedDays: null,
}));

export function mapOnShow({ handout, campaign }: AppState): PublicMap {
  return (handout ?? campaign).map;
}

export function notify(notice: Notice | null): void {
  useAppStore.setState({ notice });
}

export const TIME_IS_RUNNING = 'Time is running. Stop it first.';

export function requireTimeStopped(): void {
  if (useAppStore.getState().progress) throw new Error(TIME_IS_RUNNING);
}
