import type { HouseRule, Ruling } from '../../rules';

export interface Paragraph extends Ruling {
  /** The house rules that change it. */
  house?: HouseRule[];
}

export const source = (text: string, ...house: HouseRule[]): Paragraph => ({ text, house });
export const ours = (text: string, ...house: HouseRule[]): Paragraph => ({
  text,
  house,
  mark: 'ours',
});
export const corrected = (text: string): Paragraph => ({ text, mark: 'corrected' });
