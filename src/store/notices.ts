import { FileError } from '../files';
import { useAppStore } from './state';
import type { Notice } from './state';

/** Shows a notice in place of the current one. Null closes it. */
export function notify(notice: Notice | null): void {
  useAppStore.setState({ notice });
}

/** Refuses what the GM has just typed. A field or a form shows the reason itself. */
export function refuse(reason: string): void {
  notify({ tone: 'refusal', title: 'That cannot be done', lines: [reason] });
}

/**
 * Runs an action, and returns its refusal instead of showing it. A refusal that offers an override
 * stays a notice.
 */
export function catchRefusal(action: () => void): Notice | null {
  const before = useAppStore.getState().notice;
  action();
  const { notice } = useAppStore.getState();
  if (notice === before || notice?.tone !== 'refusal' || notice.action) return null;
  notify(before);
  return notice;
}

/** Closes the notice because the GM has moved on, unless it is about something that lasts. */
export function dismissNotice(): void {
  const { notice } = useAppStore.getState();
  if (notice && [undefined, 'input', 'escape'].includes(notice.about)) notify(null);
}

/** Closes a refusal or a question once the card or the dialog that it was about has gone. */
export function dismissRefusal(): void {
  if (useAppStore.getState().notice?.tone === 'refusal') dismissNotice();
}

export function errorLines(error: unknown): string[] {
  return error instanceof FileError
    ? error.problems
    : [error instanceof Error ? error.message : String(error)];
}

export function errorNotice(title: string, error: unknown): Notice {
  return { tone: 'error', title, lines: errorLines(error) };
}

/** For what would show the GM's secrets while View as is on. `task` reads like "To import a file". */
export function askToLeaveView(task: string): void {
  notify({
    tone: 'refusal',
    title: `${task}, leave this view first`,
    lines: ['It would show more than this side knows.'],
  });
}
