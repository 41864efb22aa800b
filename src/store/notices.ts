import { FileError } from '../files';
import { useAppStore } from './state';
import type { Notice } from './state';

/** Shows a notice in place of the current one. Null closes it. */
export function notify(notice: Notice | null): void {
  useAppStore.setState({ notice });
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
