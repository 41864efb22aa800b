import type { Campaign, Journal, JournalEntry } from '../rules';

// Which of the journal's entries make the story.

const MAIN_EVENTS = new Set<JournalEntry['kind']>([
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
]);

/** Of one day's entries, those that belong in the story of the war: no marches, and no bookkeeping. */
export function mainEvents(entries: JournalEntry[]): JournalEntry[] {
  // A town that troops only passed through is its own again by morning.
  const towns = (kind: 'town-taken' | 'town-reverted'): string[] =>
    entries.flatMap((entry) => (entry.kind === kind ? [entry.town.id] : []));
  const [taken, reverted] = [towns('town-taken'), towns('town-reverted')];
  const passedThrough = (entry: JournalEntry): boolean =>
    (entry.kind === 'town-taken' || entry.kind === 'town-reverted') &&
    taken.includes(entry.town.id) &&
    reverted.includes(entry.town.id);
  return entries.filter((entry) => MAIN_EVENTS.has(entry.kind) && !passedThrough(entry));
}

/** What the later campaign's journal holds beyond the earlier one's. */
export function journalSince(before: Campaign, after: Campaign): Journal {
  const last = Math.max(0, before.journal.length - 1);
  const known = before.journal[last]?.entries.length ?? 0;
  return after.journal
    .slice(last)
    .map(({ date, entries }, index) => ({ date, entries: entries.slice(index === 0 ? known : 0) }));
}
