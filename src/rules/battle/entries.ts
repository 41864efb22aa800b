import type { PausedBattle } from '../model/battle';
import type { JournalPoint } from '../model/brief';
import type { Campaign } from '../model/campaign';
import { isCombatEntry } from '../model/journal';
import type { JournalEntry } from '../model/journal';
import type { JournalRef } from '../model/journal-parts';
import type { BattleTerms } from './engagement';

// A journal entry does not name its battle, so a battle's entries are found by position and by units.

export function journalEnd({ journal, date }: Campaign): JournalPoint {
  const last = journal.at(-1);
  return { date: last?.date ?? date, entry: last?.entries.length ?? 0 };
}

/** Where a paused battle's entries can start: in this shift, after any earlier battle of its units. */
export function journalStartOf(
  campaign: Campaign,
  { attacker, defender }: PausedBattle,
): JournalPoint {
  const thisShift = campaign.journal.at(-1)?.entries ?? [];
  const ids = [...attacker.units, ...defender.units];
  const earlierEnding = thisShift.findLastIndex(
    (entry) =>
      entry.kind === 'battle-ended' &&
      [...entry.attackers, ...entry.defenders].some(({ id }) => ids.includes(id)),
  );
  return { ...journalEnd(campaign), entry: earlierEnding + 1 };
}

/** Both sides' units, for an entry that records fighting or scouting. */
function sidesIn(entry: JournalEntry): JournalRef[][] | null {
  return isCombatEntry(entry) || entry.kind === 'scouted'
    ? [entry.attacker.units, entry.defender.units]
    : null;
}

/** The journal entries of one battle, from `since` on. */
export function battleEntries(
  campaign: Campaign,
  { since, attackers, defenders }: BattleTerms & { since: JournalPoint },
): JournalEntry[] {
  const { date = '', entries = [] } = campaign.journal.at(-1) ?? {};
  const recent = date < since.date ? [] : entries.slice(date === since.date ? since.entry : 0);
  const takesPart = (units: JournalRef[]): boolean =>
    units.some(({ id }) => attackers.includes(id) || defenders.includes(id));
  // Another battle may have been fought while this one was paused. Entries such as withdrawals
  // belong to the same battle as the last round before them.
  let inThisBattle = false;
  return recent.filter((entry) => {
    if (entry.kind === 'revealed') return takesPart([entry.unit]);
    inThisBattle = sidesIn(entry)?.every(takesPart) ?? inThisBattle;
    return inThisBattle && entry.kind !== 'override';
  });
}
