import { placeName } from '../../rules';
import type { Campaign, JournalEntry } from '../../rules';
import { BATTLE } from './battle';
import { FOG } from './fog';
import { GM } from './gm';
import { MAP } from './map';
import { MOVEMENT } from './movement';
import { MUTINY } from './mutiny';
import { SUPPLY } from './supply';
import type { EntryText, Tellers } from './teller';
import { TOWNS } from './towns';

const FORMATTERS: Tellers = {
  ...MOVEMENT,
  ...SUPPLY,
  ...TOWNS,
  ...BATTLE,
  ...MUTINY,
  ...FOG,
  ...GM,
  ...MAP,
};

/** Formats a journal entry for the GM. */
export function entryText(campaign: Campaign, entry: JournalEntry): EntryText {
  const format = FORMATTERS[entry.kind] as (
    entry: JournalEntry,
    place: string,
    campaign: Campaign,
  ) => EntryText;
  return format(entry, entry.at ? placeName(campaign, entry.at) : 'the rear', campaign);
}
