import { daysBetween } from '../rules';
import type { Day, SeenContact } from '../rules';
import { kindName } from './cards';
import { days, shortDay } from './phrases';

/** `Mechanized, about a company` */
export function appearanceText({ type, size, blind }: SeenContact): string {
  if (blind !== null) return 'Could be anything, or nothing';
  const rough =
    size && `about ${size.startsWith('a') ? 'an' : 'a'} ${kindName(size).toLowerCase()}`;
  return [type ? kindName(type) : 'Troops', rough].filter(Boolean).join(', ');
}

export function contactName({ name, blind, side }: SeenContact): string {
  return blind !== null ? `${side.name} blind ${blind}` : (name ?? `${side.name} troops`);
}

/** `last seen 3 July, 4 days ago` */
export function lastSeenText(seen: Day, today: Day): string {
  const ago = daysBetween(seen, today);
  return `last seen ${ago <= 0 ? 'today' : ago === 1 ? 'yesterday' : `${shortDay(seen)}, ${days(ago)} ago`}`;
}
