import { stopRunning } from '../campaign/running';
import { notify } from '../notices';
import { useAppStore } from '../state';
import { changeMode } from './change-mode';
import { setEditor, useEditor } from './editor';
import { leaveInput } from './forms';
import { backToToday } from './look-back';
import { SELECT_TOOL } from './mode';
import { activeTool, displayedView } from './mode-selectors';
import { select } from './select';
import { NO_SELECTION } from './selection';
import { chooseTool } from './tools';
import { viewAs } from './views';

/** What Esc does: it cancels or closes one thing, the innermost first. */
export function cancel(): void {
  const state = useAppStore.getState();
  const { mode, notice, selection } = state;
  if (mode.kind === 'running') stopRunning();
  else if (mode.kind === 'die-prompt') changeMode({ type: 'cancel-die' });
  else if (mode.kind === 'look-back') backToToday();
  else if (displayedView(state) && notice) notify(null);
  else if (displayedView(state) && selection.kind === 'advance') select(NO_SELECTION);
  else if (displayedView(state)) viewAs(null);
  else if (activeTool(state).name !== 'select') chooseTool(SELECT_TOOL);
  else if (selection.kind === 'editor' && useEditor.getState().stroke.length > 0) setEditor({});
  else if (notice && notice.about !== 'escape') notify(null);
  else if (selection.kind !== 'none') leaveInput('card', () => select(NO_SELECTION), true);
  else useAppStore.setState({ settingUp: false, overlay: null });
}
