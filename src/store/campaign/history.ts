import type { Campaign, Command } from '../../rules';

// Undo and redo, as pure functions. A step holds a whole campaign, which is cheap because
// campaigns share every part that did not change.

const MAX_UNDO_STEPS = 500;

/** A campaign that undo or redo goes to, and the change that lies between it and its neighbour. */
export interface UndoStep {
  campaign: Campaign;
  slot: string;
  label: string;
  /** Null if the change was no command, such as opening a campaign or restoring a snapshot. */
  command: Command | null;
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

export function withoutStepsOfOpenCampaign({ campaign, slot, past, future }: History): History {
  const isOther = (step: UndoStep): boolean => step.slot !== slot;
  return { campaign, slot, past: past.filter(isOther), future: future.filter(isOther) };
}
