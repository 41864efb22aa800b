import { log } from '../context';
import type { Context } from '../context';
import type { JournalEntry, JournalEntryOf } from '../model/journal';
import { journalRefOf } from '../model/journal-parts';
import type { Cause, Reason } from '../model/reason';
import { planIndexForRoll } from '../movement/plans';
import type { Commander } from './commander';

type Decision = JournalEntryOf<'decided' | 'planned'>;

/** For these causes a reason counts the unit's own men, and for the others the enemy's. */
const COUNTS_OWN_MEN: Cause[] = ['hungry', 'crowded-winter', 'losses'];

function planOf(entry: Decision): string | undefined {
  if (entry.kind === 'decided') return entry.plan;
  return entry.roll ? entry.plans[planIndexForRoll(entry.roll.total)] : undefined;
}

/** Tonight's entry for another unit of the faction that has the same plan, for the same reason. */
function sameDecision(
  { campaign, logged }: Context,
  { unit }: Commander,
  plan: string,
  why: Reason,
): Decision | undefined {
  const isSame = (entry: JournalEntry): entry is Decision =>
    (entry.kind === 'decided' || entry.kind === 'planned') &&
    entry.unit.faction === unit.faction &&
    entry.unit.id !== unit.id &&
    planOf(entry) === plan &&
    entry.why?.cause === why.cause &&
    entry.why.name === why.name;
  const firstToday = logged.findLastIndex(({ date }) => date !== campaign.date) + 1;
  for (let index = firstToday; index < logged.length; index++) {
    const entry = logged[index]?.entry;
    if (entry && isSame(entry)) return entry;
  }
  return undefined;
}

/** Records a decision that no die was rolled for. Units that decide alike share one entry. */
export function logDecision(
  context: Context,
  commander: Commander,
  plan: string,
  why: Reason,
): void {
  const { unit } = commander;
  const shared = sameDecision(context, commander, plan, why);
  if (!shared?.why)
    return log(context, { kind: 'decided', at: unit.at, unit: journalRefOf(unit), plan, why });
  shared.others = [...(shared.others ?? []), journalRefOf(unit)];
  if (COUNTS_OWN_MEN.includes(why.cause)) shared.why.men = (shared.why.men ?? 0) + (why.men ?? 0);
}

export function logGivingUp(
  context: Context,
  { unit }: Commander,
  plan: string,
  why: Reason,
): void {
  log(context, { kind: 'gave-up', at: unit.at, unit: journalRefOf(unit), plan, why });
}
