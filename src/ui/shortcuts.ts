import { cancel, useAppStore, useDialog, viewerOnShow } from '../store';
import { ACTIONS } from './actions';
import type { Action } from './actions';
import { focusMapIfIdle } from './focus';

const IN_GM_VIEW: Action[] = Object.values(ACTIONS);
const ZOOMS = [ACTIONS.zoomIn, ACTIONS.zoomOut, ACTIONS.wholeMap];
/** No key gives away what a view leaves out. */
const IN_A_VIEW: Action[] = [
  ...ZOOMS,
  ACTIONS.shift,
  ACTIONS.day,
  ACTIONS.undo,
  ACTIONS.redo,
  ACTIONS.viewAs,
  ACTIONS.printCurrent,
  ACTIONS.keys,
];

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}${name}` : name;
}

export function onShortcut(event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.defaultPrevented || event.altKey || target.closest('[role=menu]')) return;
  const name = nameOf(event);
  // A dialog takes the keys from the moment it is asked for. Its pages keep undo and redo.
  const { dialog } = useDialog.getState();
  if (dialog && (dialog === 'search' || !/^Ctrl\+(Shift\+)?[ZY]$/.test(name))) return;
  // Half-typed text keeps its own undo. Once it is committed, Ctrl+Z is the campaign's again.
  if (target.matches('[data-typing=true]')) return;
  if (name === 'Escape') return cancel();
  // A card that closes takes the focus with it.
  if (name.startsWith('Arrow')) return focusMapIfIdle();
  const takesLetters = target.matches(
    'input:not([type=checkbox], [type=radio], [type=range]), textarea, select',
  );
  if (takesLetters && !name.startsWith('Ctrl+')) return;

  const action = (viewerOnShow(useAppStore.getState()) ? IN_A_VIEW : IN_GM_VIEW).find(({ keys }) =>
    keys?.includes(name),
  );
  if (!action || action.available?.() === false) return;
  event.preventDefault();
  action.run();
}

/** A read-only view has only these keys. */
export function onZoomKey(event: KeyboardEvent): void {
  ZOOMS.find(({ keys }) => keys.includes(nameOf(event)))?.run();
}
