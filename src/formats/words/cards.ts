import { capital } from './phrases';

/** What the rulebook calls each rating, from 1 to 6. */
export const MORALE_NAMES = [
  'Pressed civilians',
  'Newly raised',
  'Militia',
  'Average',
  'Regulars',
  'Elite',
];
export const CCR_NAMES = ['Inept', 'Inexperienced', 'Average', 'Average', 'Excellent', 'Superb'];

/** A type or an echelon, as a word on a card. */
export function kindName(kind: string): string {
  return capital(kind === 'anti-tank' ? kind : kind.replace('-', ' '));
}
