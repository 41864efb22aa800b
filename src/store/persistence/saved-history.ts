import { freeze } from 'immer';
import { newCampaign, rowsOf } from '../../rules';
import type { Campaign } from '../../rules';
import { applyDifference, loadUndoSteps } from '../../storage';
import type { StoredStep, UndoStacks } from '../../storage';
import type { History, UndoStep } from '../campaign/history';

// Which undo and redo steps outlast a reload, and how they are read back.

const SAVED_STEPS = 20;

/** The open campaign's nearest steps. */
export function stepsToSave({ slot, past, future }: History): UndoStacks<UndoStep> {
  const own = (steps: UndoStep[]): UndoStep[] =>
    steps.slice(steps.findLastIndex((step) => step.slot !== slot) + 1);
  const ahead = own(future);
  // Undone play must stay within reach, so the redo steps past the limit become a single step.
  const rest = ahead.slice(0, -SAVED_STEPS).slice(0, 1);
  return {
    past: own(past).slice(-SAVED_STEPS),
    future: [
      ...rest.map(({ campaign }) => ({ campaign, slot, label: 'the rest', command: null })),
      ...ahead.slice(-SAVED_STEPS),
    ],
  };
}

/** A field's items that the neighbour lacks or, if it is no list, its whole value. */
function ownPartOf(value: unknown, neighbours: unknown): unknown {
  if (!Array.isArray(value) || !Array.isArray(neighbours)) return value;
  const shared = new Set(neighbours);
  return value.filter((item) => !shared.has(item));
}

/**
 * Checks what differs from the neighbour, and gives it the defaults of newer fields. The rest is
 * shared with the neighbour, which has been checked already. Throws if it is damaged.
 */
function checkedStep({ journal, chronicle, ...step }: Campaign, neighbour: Campaign): Campaign {
  const own = new Map(
    (Object.keys(step) as (keyof typeof step)[])
      .filter((field) => step[field] !== neighbour[field])
      .map((field) => [field, ownPartOf(step[field], neighbour[field])]),
  );
  const checked = newCampaign({
    map: { rows: rowsOf({ cols: 1, rows: 1 }, () => 'open') },
    // A blind's force is worked out from the settings.
    settings: neighbour.settings,
    ...Object.fromEntries(own),
  });
  const fields = [...own].map(([field, part]) => {
    if (!Array.isArray(part)) return [field, checked[field]];
    const items = new Map(part.map((item, index) => [item, (checked[field] as unknown[])[index]]));
    return [field, (step[field] as unknown[]).map((item) => items.get(item) ?? item)];
  });
  return freeze(
    { ...neighbour, ...Object.fromEntries(fields), journal, chronicle } as Campaign,
    true,
  );
}

/** A step that is missing or damaged is dropped, with those beyond it. */
function rebuild(campaign: Campaign, slot: string, stored: (StoredStep | undefined)[]): UndoStep[] {
  const steps: UndoStep[] = [];
  for (const step of stored.toReversed()) {
    if (!step) break;
    try {
      const neighbour = steps[0]?.campaign ?? campaign;
      const rebuilt = checkedStep(applyDifference(neighbour, step.difference), neighbour);
      steps.unshift({ ...(step.details as UndoStep), slot, campaign: rebuilt });
    } catch {
      break;
    }
  }
  return steps;
}

function withoutPicture(step: UndoStep): UndoStep {
  const campaign = freeze({ ...step.campaign, map: { ...step.campaign.map, picture: null } }, true);
  return { ...step, campaign, label: `${step.label}, without the map’s picture` };
}

/** The history that was saved with this revision of a campaign. Without its steps, it still opens. */
export async function loadHistory(
  id: string,
  revision: number,
  { campaign, slot }: Pick<History, 'campaign' | 'slot'>,
): Promise<UndoStacks<UndoStep>> {
  const { past, future } = await loadUndoSteps(id, revision).catch(() => ({
    past: [],
    future: [],
  }));
  // The library keeps only the picture that the map has now. Undo stops before a step that needs
  // another. Redo goes on without the picture, because it may be the only way back to undone play.
  const lacksPicture = ({ campaign: { map } }: UndoStep): boolean =>
    !!map.picture && map.picture.id !== campaign.map.picture?.id;
  const behind = rebuild(campaign, slot, past);
  return {
    past: behind.slice(behind.findLastIndex(lacksPicture) + 1),
    future: rebuild(campaign, slot, future).map((step) =>
      lacksPicture(step) ? withoutPicture(step) : step,
    ),
  };
}
