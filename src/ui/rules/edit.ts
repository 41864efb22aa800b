import type { Command } from '../../rules';
import { dispatch } from '../../store';
import { refuseInput } from '../controls/refusal';

/** With a label, a refusal speaks of the field as the page does, not by its place in the file. */
export function editField(command: Command, label?: string): void {
  const outcome = dispatch(command);
  if (outcome.status === 'refused' && label)
    refuseInput(label, outcome.reason.replace(/^.*?(?= must)/, 'It'));
}

export function editSettings(set: Record<string, unknown>, label?: string): void {
  editField({ do: 'edit-settings', set }, label);
}
