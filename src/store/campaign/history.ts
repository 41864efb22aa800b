import type { Campaign, Command, DieRequest } from '../../rules';
import { groupBy } from '../../util';
import type { BattleDraft } from '../interaction/selection';

// Undo and redo, as pure functions. A step holds a whole campaign, which is cheap because
// campaigns share every part that did not change.

const MAX_UNDO_STEPS = 500;

/** Real dice that the GM had typed, in the battle panel or the die prompt, for a roll that was not complete. */
export type TypedDice = { draft: BattleDraft } | { command: Command; request: DieRequest };

/** A campaign that undo or redo goes to, and the change that lies between it and its neighbour. */
export interface UndoStep {
  campaign: Campaign;
  slot: string;
  label: string;
  /** Null if the change was no command, such as opening a campaign or restoring a snapshot. */
  command: Command | null;
  /** The command was given in place of the step before, as by Roll again, and not after it. */
  replacesLast?: boolean;
  /** Undo puts these back on screen. */
  typedDice?: TypedDice;
}

export interface History {
  campaign: Campaign;
  /** Says where in the browser's library the campaign is saved. Empty until one is open. */
  slot: string;
  past: UndoStep[];
  future: UndoStep[];
}

export type CampaignChange =
  | { kind: 'command'; command: Command; undone: boolean }
  /** The last step was done again in another form. */
  | { kind: 'amended' }
  /** The same campaign, as it stood at another time. */
  | { kind: 'version' }
  /** A different campaign. */
  | { kind: 'opened' };

/** The history once `next` has become the current campaign, as one undo step. */
export function withStep({ campaign, slot, past }: History, next: UndoStep): History {
  return {
    campaign: next.campaign,
    slot: next.slot,
    past: [...past.slice(1 - MAX_UNDO_STEPS), { ...next, campaign, slot }],
    future: [],
  };
}

/** The history with another result for its last step. */
export function withLastStepAmended(
  { slot, past }: History,
  campaign: Campaign,
  command: Command,
): History {
  const last = past.at(-1);
  return { campaign, slot, past: last ? past.with(-1, { ...last, command }) : past, future: [] };
}

/** The campaign that the last command was given in, unless that step has been dropped. */
export function beforeLastCommand({ past }: History): Campaign | undefined {
  const first = past.findLast(({ replacesLast }) => !replacesLast);
  return first?.command ? first.campaign : undefined;
}

/** For each campaign, the farthest redo step that a change has put out of reach, and how many went. */
export function lostRedoSteps(before: History, now: History): (UndoStep & { steps: number })[] {
  if (before.future === now.future || before.future.length === 0) return [];
  const kept = new Set([now, ...now.past, ...now.future].map(({ campaign }) => campaign));
  const lost = before.future.filter(({ campaign }) => !kept.has(campaign));
  return [...groupBy(lost, ({ slot }) => slot).values()].flatMap((steps) =>
    steps.slice(0, 1).map((farthest) => ({ ...farthest, steps: steps.length })),
  );
}

export function undone({ campaign, slot, past, future }: History): History {
  const step = past.at(-1);
  if (!step) return { campaign, slot, past, future };
  return {
    campaign: step.campaign,
    slot: step.slot,
    past: past.slice(0, -1),
    future: [...future, { ...step, campaign, slot }],
  };
}

/** Redo is undo with the two stacks swapped. */
export function redone(history: History): History {
  const swapped = (each: History): History => ({ ...each, past: each.future, future: each.past });
  return swapped(undone(swapped(history)));
}
