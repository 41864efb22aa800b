import type { Campaign, Journal, JournalEntry } from '../rules';

const MAIN_KINDS = new Set<JournalEntry['kind']>([
  ...([
    'battle-ended',
    'surrendered',
    'town-taken',
    'town-reverted',
    'revolt',
    'event',
    'related',
  ] as const),
  ...(['mutiny', 'disbanded', 'dissolved', 'defected', 'left', 'obeys'] as const),
  ...(['came-over', 'went-home', 'battle-waits', 'event-refused'] as const),
]);

function isMain(entry: JournalEntry): boolean {
  if (entry.kind === 'slipped') return entry.to !== null;
  // The entry for the surrender tells the whole story of an unfought battle.
  return MAIN_KINDS.has(entry.kind) && !(entry.kind === 'battle-ended' && entry.unfought);
}

/**
 * The entries of one day that matter to the story of the war, which leaves out marches and
 * bookkeeping.
 */
export function mainEntries(entries: JournalEntry[]): JournalEntry[] {
  // Skip a town that was taken and reverted on the same day: troops only passed through it.
  const towns = (kind: 'town-taken' | 'town-reverted'): string[] =>
    entries.flatMap((entry) => (entry.kind === kind ? [entry.town.id] : []));
  const [taken, reverted] = [towns('town-taken'), towns('town-reverted')];
  const passedThrough = (entry: JournalEntry): boolean =>
    (entry.kind === 'town-taken' || entry.kind === 'town-reverted') &&
    taken.includes(entry.town.id) &&
    reverted.includes(entry.town.id);
  return entries.filter((entry) => isMain(entry) && !passedThrough(entry));
}

/** The journal entries that `after` has and `before` lacks. */
export function journalSince(before: Campaign, after: Campaign): Journal {
  const last = Math.max(0, before.journal.length - 1);
  const known = before.journal[last]?.entries.length ?? 0;
  return after.journal
    .slice(last)
    .map(({ date, entries }, index) => ({ date, entries: entries.slice(index === 0 ? known : 0) }));
}
