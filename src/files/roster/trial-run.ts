import { execute } from '../../rules';
import type { Campaign, Command, JournalEntry } from '../../rules';
import type { UnitDraft } from './drafts';

export type RosterImportCommand = Extract<Command, { do: 'muster' }>;

/** Runs commands one after another, and keeps what came of them. The campaign is not changed. */
export class TrialRun {
  /** The commands that changed something. Given again, they have the same outcome. */
  readonly commands: Command[] = [];
  readonly events: JournalEntry[] = [];
  refusal: string | null = null;

  constructor(public campaign: Campaign) {}

  run(...commands: Command[]): this {
    for (const given of commands) {
      // The preview has shown the app's dice, so none are asked for.
      const command = { ...given, ask: false };
      const outcome = execute(this.campaign, command);
      if (outcome.status === 'refused') this.refusal ??= outcome.reason;
      if (outcome.status !== 'done' || outcome.campaign === this.campaign) continue;
      this.campaign = outcome.campaign;
      this.commands.push(command);
      for (const event of outcome.events) this.events.push(event);
    }
    return this;
  }
}

/**
 * The rows for which the rules refuse an import, each with the reason. They are found by running it
 * on ever smaller halves of the table, each on a campaign that has only those rows' units.
 */
export function refusedRows(
  campaign: Campaign,
  command: RosterImportCommand,
  drafts: UnitDraft[],
): { row: number; reason: string }[] {
  function refusalOf(some: UnitDraft[]): string | null {
    const units = some.flatMap(({ existing }) => (existing ? [{ ...existing, parent: null }] : []));
    const cards = some.map(({ card }) => ({ ...card, parent: null }));
    return new TrialRun({ ...campaign, units, battles: [] }).run({ ...command, units: cards })
      .refusal;
  }
  function search(some: UnitDraft[]): { row: number; reason: string }[] {
    const [reason, half] = [refusalOf(some), Math.ceil(some.length / 2)];
    if (reason === null) return [];
    if (some.length === 1) return some.map(({ row }) => ({ row, reason }));
    return [...search(some.slice(0, half)), ...search(some.slice(half))];
  }
  // What is refused even with no rows is no row's fault.
  return refusalOf([]) === null ? search(drafts) : [];
}
