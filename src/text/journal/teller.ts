import type { Campaign, JournalEntry, JournalEntryOf, Roll } from '../../rules';

export interface EntryText {
  headline: string;
  /** The dice and the sums. */
  details: string[];
}

/** For each kind of entry, how to put it into words. `place` names the entry's hex. */
export type Tellers = {
  [Kind in JournalEntry['kind']]: (
    entry: JournalEntryOf<Kind>,
    place: string,
    campaign: Campaign,
  ) => EntryText;
};

export function text(headline: string, ...details: (string | false | null)[]): EntryText {
  return { headline, details: details.filter((line) => typeof line === 'string') };
}

export function rollText(die: string, { total, typed }: Roll): string {
  return `${die} = ${total}${typed ? ' (real dice)' : ''}`;
}
