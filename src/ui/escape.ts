import { flushSync } from 'react-dom';
import { cancel, closeDialog, dismissNotice, leaveInput, useDialog } from '../store';

/** The focused field, if it holds an edit that Esc would take back. */
function fieldBeingEdited(): HTMLElement | null {
  return document.querySelector('[data-typing=true]:focus');
}

/** Closes the dialog, or first asks, if that would lose something typed. */
export function leaveDialog(byEscape: boolean = false): void {
  // A field commits when it loses the focus, and may then turn out to be refused.
  flushSync(() => fieldBeingEdited()?.blur());
  leaveInput(
    'dialog',
    () => {
      dismissNotice();
      closeDialog();
    },
    byEscape,
  );
}

/**
 * Esc goes back one step. The dialog and the tooltips, which get the key before the page does,
 * call this too, so that a tooltip does not use it up.
 */
export function onEscape(event: KeyboardEvent): void {
  event.preventDefault();
  if (event.repeat || fieldBeingEdited()) return;
  if (useDialog.getState().dialog) leaveDialog(true);
  else cancel();
}
