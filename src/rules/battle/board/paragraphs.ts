import type { RulebookParagraph } from './rules';

export const source = (text: string): RulebookParagraph => ({ text });
export const ours = (text: string): RulebookParagraph => ({ text, mark: 'ours' });
export const corrected = (text: string): RulebookParagraph => ({ text, mark: 'corrected' });

/** A trait's choices: unset, and then 1 to `most`. */
export function upTo(most: number, unset: string): [number | null, string][] {
  return [
    [null, unset],
    ...Array.from({ length: most }, (_, index): [number, string] => [index + 1, String(index + 1)]),
  ];
}
