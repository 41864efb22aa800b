import { redo, undo } from '../../store';
import type { Action } from './action';

export const HISTORY_ACTIONS = {
  undo: { label: 'Undo', keys: ['Ctrl+Z'], repeats: true, run: undo },
  redo: { label: 'Redo', keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], repeats: true, run: redo },
} satisfies Record<string, Action>;
