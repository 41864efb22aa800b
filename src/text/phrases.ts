import { pluralize } from '../util';
import { dayText } from '../rules';
import type { Line, Moment, Named, Rule, TownSize } from '../rules';

const AND = new Intl.ListFormat('en-GB');
const FIGURE = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export const RULE_NAMES: Record<Rule, string> = {
  units: 'Units',
  movement: 'Movement',
  supply: 'Supply',
  towns: 'Towns',
  battle: 'Battle',
  mutiny: 'Mutiny',
  factions: 'Factions',
  map: 'Map',
  fog: 'Fog of war',
  dice: 'Dice',
};

export const SIZE_NAMES: Record<TownSize, string> = { A: 'Major city', B: 'City', C: 'Town' };

export const LINE_NAMES: Record<Line, string> = { road: 'road', rail: 'railway', river: 'river' };

export function figure(number: number): string {
  return FIGURE.format(number);
}

export function signed(number: number): string {
  return `${number < 0 ? '−' : '+'}${figure(Math.abs(number))}`;
}

export function hexes(number: number): string {
  return pluralize(number, 'hex', 'hexes');
}

export function men(number: number): string {
  return pluralize(number, 'man', 'men');
}

export function days(number: number): string {
  return `${figure(number)} ${number === 1 ? 'day' : 'days'}`;
}

export function listOf(items: string[]): string {
  return AND.format(items);
}

export function namesOf(items: Pick<Named, 'name'>[]): string {
  const shown = items.length > 4 ? items.slice(0, 3) : items;
  const more = items.length > shown.length ? [`${items.length - shown.length} more`] : [];
  return listOf([...shown.map(({ name }) => name), ...more]);
}

/** A subject with the verb that agrees with it. */
export function doing(items: Named[], one: string, many: string): string {
  return `${namesOf(items)} ${items.length === 1 ? one : many}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `3 July 2000, shift 1` */
export function momentText({ date, shift }: Moment): string {
  return `${dayText(date)}, shift ${shift}`;
}

/** `3 July`, where the year goes without saying. */
export function shortDay(date: string): string {
  return dayText(date).replace(/ \d+$/, '');
}

/** A share as a whole percentage, which never passes a small chance off as none. */
export function percent(share: number, whole: number = Math.round(share * 100)): string {
  if (share > 0 && whole === 0) return '<1%';
  return share < 1 && whole === 100 ? '>99%' : `${whole}%`;
}

/** The rolls that pick one of three plans: `1-2` for the first. */
export function rollsForPlan(index: number): string {
  return `${2 * index + 1}-${2 * index + 2}`;
}

const CLOCK = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** A moment of the GM's own time: `25 Dec 2026, 20:15`. */
export function clockText(time: number): string {
  return CLOCK.format(time);
}
