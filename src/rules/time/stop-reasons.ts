import type { JournalEntry } from '../model/journal';

/** What an advance can be told to stop for. */
export const STOP_REASONS = [
  'contact',
  'battle',
  'arrival',
  'hunger',
  'revolt',
  'mutiny',
  'event',
  'guarded',
] as const;
export type StopReason = (typeof STOP_REASONS)[number];

export function stopReasonOf(entry: JournalEntry): StopReason | null {
  switch (entry.kind) {
    case 'contact':
    case 'revolt':
    case 'mutiny':
    case 'event':
      return entry.kind;
    case 'battle-ended':
      return entry.result === 'broken-off' ? null : 'battle';
    case 'battle-waits':
      return 'guarded';
    case 'arrived':
      return 'arrival';
    case 'hungry':
      return entry.again ? null : 'hunger';
    default:
      return null;
  }
}
