import type { HouseRule, Ruling } from '../../rules';

export interface Paragraph extends Ruling {
  /** The house rules that change this paragraph. */
  house?: HouseRule[];
}

/** A rule as the source rulebook gives it. */
export const source = (text: string, ...house: HouseRule[]): Paragraph => ({ text, house });
/** A ruling of our own, on a point where the source is silent. */
export const ours = (text: string, ...house: HouseRule[]): Paragraph => ({
  text,
  house,
  mark: 'ours',
});
/** A rule on which the source contradicts itself. */
export const corrected = (text: string): Paragraph => ({ text, mark: 'corrected' });
