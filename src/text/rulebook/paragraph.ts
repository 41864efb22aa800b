import type { HouseRule, RulebookParagraph, Ruling } from '../../rules';

export interface Paragraph extends RulebookParagraph {
  /** The house rules that change this paragraph. */
  house?: HouseRule[];
  /** The switch that turns this paragraph off. */
  ruling?: Ruling;
}

/** A rule as the source rulebook gives it. */
export const sourceRule = (text: string, ...house: HouseRule[]): Paragraph => ({ text, house });
/** A ruling of our own, on a point where the source is silent. */
export const ourRuling = (text: string, ...house: HouseRule[]): Paragraph => ({
  text,
  house,
  mark: 'ours',
});
/** A ruling of our own that the GM can switch off. */
export const optionalRuling = (ruling: Ruling, text: string): Paragraph => ({
  text,
  ruling,
  mark: 'ours',
});
/** A rule on which the source contradicts itself. */
export const correctedRule = (text: string): Paragraph => ({ text, mark: 'corrected' });
