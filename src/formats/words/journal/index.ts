import { placeName } from '../../../rules';
import type { Campaign, Entry } from '../../../rules';
import { BATTLE } from './battle';
import { FOG } from './fog';
import { GM } from './gm';
import { MAP } from './map';
import { MOVEMENT } from './movement';
import { MUTINY } from './mutiny';
import { SUPPLY } from './supply';
import type { EntryText, Tellers } from './teller';
import { TOWNS } from './towns';

const TELLERS: Tellers = {
  ...MOVEMENT,
  ...SUPPLY,
  ...TOWNS,
  ...BATTLE,
  ...MUTINY,
  ...FOG,
  ...GM,
  ...MAP,
};

/** An entry in the GM's words. */
export function entryText(campaign: Campaign, entry: Entry): EntryText {
  const tell = TELLERS[entry.kind] as (
    entry: Entry,
    place: string,
    campaign: Campaign,
  ) => EntryText;
  return tell(entry, entry.at ? placeName(campaign, entry.at) : 'the rear', campaign);
}

const MAIN_EVENTS = new Set<Entry['kind']>([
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
export function mainEvents(entries: Entry[]): Entry[] {
  // A town that troops only passed through is its own again by morning.
  const towns = (kind: 'town-taken' | 'town-reverted'): string[] =>
    entries.flatMap((entry) => (entry.kind === kind ? [entry.town.id] : []));
  const [taken, reverted] = [towns('town-taken'), towns('town-reverted')];
  const passedThrough = (entry: Entry): boolean =>
    (entry.kind === 'town-taken' || entry.kind === 'town-reverted') &&
    taken.includes(entry.town.id) &&
    reverted.includes(entry.town.id);
  return entries.filter((entry) => MAIN_EVENTS.has(entry.kind) && !passedThrough(entry));
}
