import { daysBetween, shortDay, typeById } from '../rules';
import type { Campaign, Day, SeenContact, SymbolName, View } from '../rules';
import { kindName } from './cards';
import { days } from './phrases';

/** A contact's size goes by its men, which says nothing of a beast or a fleet. */
// prettier-ignore
const UNSIZED: SymbolName[] = ['dragon', 'wings', 'claws', 'elephant', 'sail', 'galley', 'warship'];

/** `Mechanized, about a company` */
export function appearanceText(view: View, { type, size, blind }: SeenContact): string {
  if (blind !== null) return 'Could be anything, or nothing';
  const { name, symbol } = type ? typeById(view, type) : { name: 'Troops', symbol: null };
  if (!size || (symbol && UNSIZED.includes(symbol))) return name;
  return `${name}, about ${size.startsWith('a') ? 'an' : 'a'} ${kindName(size).toLowerCase()}`;
}

export function contactName({ name, blind, side }: SeenContact): string {
  return blind !== null ? `${side.name} blind ${blind}` : (name ?? `${side.name} troops`);
}

/** `last seen 3 July, 4 days ago` */
export function lastSeenText(now: Pick<Campaign, 'date' | 'calendar'>, seen: Day): string {
  const ago = daysBetween(seen, now.date);
  return `last seen ${ago <= 0 ? 'today' : ago === 1 ? 'yesterday' : `${shortDay(now, seen)}, ${days(ago)} ago`}`;
}
