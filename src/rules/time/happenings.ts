import type { Entry } from '../model/events';

/** What an advance can be told to stop for. */
export const HAPPENINGS = [
  'contact',
  'battle',
  'arrival',
  'hunger',
  'revolt',
  'mutiny',
  'event',
] as const;
export type Happening = (typeof HAPPENINGS)[number];

export function happeningOf(entry: Entry): Happening | null {
  switch (entry.kind) {
    case 'contact':
    case 'revolt':
    case 'mutiny':
    case 'event':
      return entry.kind;
    case 'battle-ended':
      return entry.result === 'broken-off' ? null : 'battle';
    case 'arrived':
      return 'arrival';
    case 'hungry':
      return entry.again ? null : 'hunger';
    default:
      return null;
  }
}
