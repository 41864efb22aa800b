import { current, produce } from 'immer';
import type * as z from 'zod';
import { updatePausedMorale } from './battle/paused';
import type { CheckedCommand, Command, CommandName } from './commands';
import { forbid, Refusal } from './context';
import type { CommandContext, Context } from './context';
import { sendNews } from './couriers/send-news';
import type { CommandDefinition } from './define-command';
import { DieWanted } from './dice';
import type { DieRequest } from './dice';
import { trackSightings } from './fog/memory';
import { withIndexes } from './hex-index';
import type { Campaign } from './model/campaign';
import type { JournalEntry, Rule } from './model/journal';
import { validate, pathText } from './model/problems';
import { checkMutiniesAfterBreakOffs } from './mutiny/mutiny';
import { keepPartyWithCompanion } from './party/companion';
import { landStrandedPassengers } from './ships/passengers';

export type Outcome =
  | { status: 'done'; campaign: Campaign; events: JournalEntry[] }
  | { status: 'refused'; reason: string; rule: Rule | null }
  | { status: 'waiting'; request: DieRequest };

export type AnyDefinition = CommandDefinition<string, z.ZodRawShape, CommandContext>;

/** The commands that `executeWith` accepts: all of them, or the few that the first screen loads. */
export interface CommandSet {
  schema: z.ZodType<CheckedCommand>;
  /** The type forgets which fields `run` needs, so pass it only a command that `schema` has accepted. */
  definitionOf: (name: CommandName) => AnyDefinition;
}

function parseCommand({ schema }: CommandSet, command: unknown): CheckedCommand {
  const result = validate(schema, command);
  if ('value' in result) return result.value;
  const causes = result.problems.map(
    ({ path, cause }) =>
      `${pathText(path.filter((key) => key !== 'set')) || 'The command'} ${cause}`,
  );
  throw new Refusal(`${causes.join('; ')}.`);
}

export function storedCommands(set: CommandSet): CommandContext['commands'] {
  return {
    schema: set.schema,
    check(stored) {
      const command = parseCommand(set, stored);
      return { command, forPlayers: set.definitionOf(command.do).forPlayers };
    },
    // Nobody is at the table to be asked for a die.
    run: (campaign, command) => executeOrThrow(set, campaign, { ...command, ask: false }),
  };
}

function runCommand(
  set: CommandSet,
  campaign: Campaign,
  command: CheckedCommand,
  logged: Context['logged'],
): void {
  const { dice = [], ask = false, reroll = 0, override = false, strict } = command;
  const context = {
    campaign,
    night: false,
    override,
    strict,
    logged,
    commands: storedCommands(set),
    dice: { typed: dice, ask, reroll },
  };
  if (reroll > 0) forbid({ ...context, override: true }, 'dice', 'The dice were rolled again.');

  const { run, changesKnowledge, passesTime } = set.definitionOf(command.do);
  if (passesTime) {
    run(context, command);
  } else {
    const updateKnowledge = changesKnowledge ? trackSightings(campaign) : null;
    const before = current(campaign);
    run(context, command);
    landStrandedPassengers(context, before);
    updatePausedMorale(before, campaign);
    checkMutiniesAfterBreakOffs(context, 0);
    keepPartyWithCompanion(context);
    updateKnowledge?.();
    sendNews(context, 0);
  }
  if (dice.length > 0) throw new Refusal(`Dice left over: ${dice.join(', ')}.`);

  appendToJournal(campaign, logged);
}

/** A long advance logs thousands of entries, so they are grouped before the draft is touched. */
function appendToJournal({ journal }: Campaign, logged: Context['logged']): void {
  const days: Campaign['journal'] = [];
  for (const { date, entry } of logged) {
    if (days.at(-1)?.date !== date) days.push({ date, entries: [] });
    days.at(-1)?.entries.push(entry);
  }
  for (const day of days) {
    const last = journal.at(-1);
    if (last?.date === day.date) for (const entry of day.entries) last.entries.push(entry);
    else journal.push(day);
  }
}

function executeOrThrow(
  set: CommandSet,
  campaign: Campaign,
  command: unknown,
): { campaign: Campaign; events: JournalEntry[] } {
  const logged: Context['logged'] = [];
  const after = produce(campaign, (draft) =>
    withIndexes(() => runCommand(set, draft, parseCommand(set, command), logged)),
  );
  return { campaign: after, events: logged.map(({ entry }) => entry) };
}

export function executeWith(set: CommandSet, campaign: Campaign, command: Command): Outcome {
  try {
    return { status: 'done', ...executeOrThrow(set, campaign, command) };
  } catch (error) {
    if (error instanceof DieWanted) return { status: 'waiting', request: error.request };
    if (!(error instanceof Refusal)) throw error;
    return { status: 'refused', reason: error.message, rule: error.rule };
  }
}
