import type { Command } from '../../rules';
import { dispatch } from '../../store';
import { refuseInput } from '../controls/refusal';

/**
 * Dispatches an edit. If it is refused, the error names the field by `label` rather than by its
 * path in the file.
 */
export function editField(command: Command, label?: string): void {
  const outcome = dispatch(command);
  if (outcome.status === 'refused' && label)
    refuseInput(label, outcome.reason.replace(/^.*?(?= must)/, 'It'));
}

export function editSettings(set: Record<string, unknown>, label?: string): void {
  editField({ do: 'edit-settings', set }, label);
}
