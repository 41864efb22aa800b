import { activeViewer, cancel, useAppStore, useDialog } from '../store';
import { ACTIONS } from './actions';
import type { Action } from './actions';
import { focusMapIfIdle } from './focus';

const GM_ACTIONS: Action[] = Object.values(ACTIONS);
const ZOOM_ACTIONS = [ACTIONS.zoomIn, ACTIONS.zoomOut, ACTIONS.wholeMap];
/**
 * The shortcuts that work in a side’s view. The others could reveal what that side does not know.
 */
const SIDE_VIEW_ACTIONS: Action[] = [
  ...ZOOM_ACTIONS,
  ACTIONS.shift,
  ACTIONS.day,
  ACTIONS.undo,
  ACTIONS.redo,
  ACTIONS.viewAs,
  ACTIONS.printCurrent,
  ACTIONS.keys,
];

function shortcutName({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}${name}` : name;
}

export function onShortcut(event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.defaultPrevented || event.altKey || target.closest('[role=menu]')) return;
  const name = shortcutName(event);
  // A dialog blocks shortcuts even while it is loading. Undo and redo work in all but the palette.
  const { dialog } = useDialog.getState();
  if (dialog && (dialog === 'search' || !/^Ctrl\+(Shift\+)?[ZY]$/.test(name))) return;
  // In a field with uncommitted text, Ctrl+Z undoes the typing, not the last command.
  if (target.matches('[data-typing=true]')) return;
  if (name === 'Escape') return cancel();
  // The focus is lost when a card closes, so an arrow key returns it to the map.
  if (name.startsWith('Arrow')) return focusMapIfIdle();
  const isTextInput = target.matches(
    'input:not([type=checkbox], [type=radio], [type=range]), textarea, select',
  );
  if (isTextInput && !name.startsWith('Ctrl+')) return;

  const action = (activeViewer(useAppStore.getState()) ? SIDE_VIEW_ACTIONS : GM_ACTIONS).find(
    ({ keys }) => keys?.includes(name),
  );
  if (!action || action.available?.() === false) return;
  event.preventDefault();
  action.run();
}

/** The key handler for a read-only view, which can only be zoomed. */
export function onZoomKey(event: KeyboardEvent): void {
  ZOOM_ACTIONS.find(({ keys }) => keys.includes(shortcutName(event)))?.run();
}
