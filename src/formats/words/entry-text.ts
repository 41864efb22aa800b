export interface EntryText {
  headline: string;
  /** The dice and the sums. */
  details: string[];
}
