import { notify, useAppStore } from '../../store';
import type { Notice } from '../../store';

let standing: Notice | null = null;

/** Says why what was typed into a field was not taken. The field shows its old value again. */
export function refuseInput(label: string, reason: string): void {
  standing = { tone: 'refusal', title: `“${label}” was not changed`, lines: [reason] };
  notify(standing);
}

/** Whether a field has just refused its text. It says so only once for each refusal. */
export function takeRefusal(): boolean {
  const refused = standing !== null && useAppStore.getState().notice === standing;
  standing = null;
  return refused;
}
