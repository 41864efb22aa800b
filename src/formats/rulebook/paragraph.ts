import type { HouseRule } from '../../rules';

/** `ours` is a ruling where the source is silent, and `corrected` one where it contradicts itself. */
export interface Paragraph {
  text: string;
  mark?: 'ours' | 'corrected';
  /** The house rule that changes it. */
  house?: HouseRule[];
}

export const source = (text: string, ...house: HouseRule[]): Paragraph => ({ text, house });
export const ours = (text: string, ...house: HouseRule[]): Paragraph => ({
  text,
  house,
  mark: 'ours',
});
export const corrected = (text: string): Paragraph => ({ text, mark: 'corrected' });
