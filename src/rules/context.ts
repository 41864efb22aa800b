import type { Day } from './calendar';
import type { Campaign } from './model/campaign';
import { entrySchema } from './model/journal';
import type { JournalEntry, Event, Rule } from './model/journal';

/** What every rule is handed while one command runs. */
export interface Context {
  /** Free to be changed in place. */
  campaign: Campaign;
  night: boolean;
  override: boolean;
  dice: { typed: number[]; ask: boolean; reroll: number };
  logged: { date: Day; entry: JournalEntry }[];
}

export class Refusal extends Error {
  /** With a rule, the GM may override it. Without one, the command makes no sense. */
  constructor(
    reason: string,
    readonly rule: Rule | null = null,
  ) {
    super(reason);
  }
}

export function log(context: Context, event: Event): void {
  const { date, shift } = context.campaign;
  // Parsing copies the event out of the draft, and proves that the journal will open again.
  const entry = entrySchema.parse({ ...event, when: context.night ? 'night' : shift });
  context.logged.push({ date, entry });
}

/** Refuses the command, unless the GM overrides the rule; then the journal says so. */
export function forbid(context: Context, rule: Rule, reason: string): void {
  if (!context.override) throw new Refusal(reason, rule);
  log(context, { kind: 'override', at: null, rule, reason });
}
