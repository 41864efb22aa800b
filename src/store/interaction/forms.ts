import { notify } from '../notices';
import { useAppStore } from '../state';

// What the GM has typed that is not yet part of the campaign.

/** Forms and fields are on the inspector's card, in a dialog, or in the roster below the map. */
export type InputArea = 'card' | 'dialog' | 'roster';

/** A form or a field that is on screen, and holds something that is not saved. */
export interface UnsavedInput {
  area: InputArea;
  /** What to tell a GM who is about to lose it. Null if it saves itself when it loses the focus. */
  warning: string | null;
  discard: () => void;
}

const unsaved = new Set<UnsavedInput>();
let isSubmitting = false;

/** Keeps the top bar from saying "Saved", until the returned function is called. */
export function holdUnsavedInput(input: UnsavedInput): () => void {
  unsaved.add(input);
  useAppStore.setState({ typing: true });
  return () => {
    unsaved.delete(input);
    useAppStore.setState({ typing: unsaved.size > 0 });
  };
}

/**
 * Calls `leave`, which closes or replaces what the area shows. If that would lose something
 * typed, the GM is asked first.
 */
export function leaveInput(area: InputArea, leave: () => void, byEscape: boolean = false): void {
  const atRisk = [...unsaved].filter((input) => input.area === area && input.warning);
  const warning = atRisk.at(-1)?.warning;
  if (!warning || isSubmitting) return leave();
  const { notice } = useAppStore.getState();

  function discardAndLeave(): void {
    notify(null);
    for (const input of atRisk) input.discard();
    withoutAsking(leave);
  }

  if (byEscape && notice?.about === 'escape') return discardAndLeave();
  notify({
    tone: 'refusal',
    about: byEscape ? 'escape' : 'input',
    title: warning,
    lines: [`Finish it, or ${byEscape ? 'press Esc again to ' : ''}discard what you typed.`],
    action: { label: 'Discard it', run: discardAndLeave },
  });
}

/** Closes the question of `leaveInput`, which the GM answers by going on with his form. */
export function keepEditing(): void {
  const about = useAppStore.getState().notice?.about;
  if (about === 'input' || about === 'escape') notify(null);
}

/** Runs what a form or a field was filled in for, which may well close its own card. */
export function withoutAsking<Result>(action: () => Result): Result {
  const before = isSubmitting;
  isSubmitting = true;
  try {
    return action();
  } finally {
    isSubmitting = before;
  }
}

/** Sets some values of a form. Null takes back all that were set. */
export function changeDraft(key: string, set: object | null): void {
  useAppStore.setState(({ drafts: { [key]: draft, ...others } }) => ({
    drafts: set ? { ...others, [key]: { ...draft, ...set } } : others,
  }));
}
