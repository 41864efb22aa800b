import { create } from 'zustand';
import type { Day } from '../../rules';

interface NewsSpan {
  from?: Day;
  to?: Day;
}

/** The first and last day that the GM has typed on the news card. The card has defaults for both. */
export const useNewsSpan = create<NewsSpan>(() => ({}));

export function changeNewsSpan(change: NewsSpan): void {
  useNewsSpan.setState(change);
}

export function resetNewsSpan(): void {
  useNewsSpan.setState({}, true);
}
