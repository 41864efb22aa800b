import { notify, useAppStore } from '../../store';
import type { Notice } from '../../store';

let lastRefusal: Notice | null = null;

/** Tells the GM why a field’s text was refused. The field goes back to its old value. */
export function refuseInput(label: string, reason: string): void {
  lastRefusal = { tone: 'refusal', title: `“${label}” was not changed`, lines: [reason] };
  notify(lastRefusal);
}

/** Whether a field has just refused its text. Returns true only once for each refusal. */
export function takeRefusal(): boolean {
  const refused = lastRefusal !== null && useAppStore.getState().notice === lastRefusal;
  lastRefusal = null;
  return refused;
}
