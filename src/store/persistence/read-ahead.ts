import { create } from 'zustand';
import { mentionsOn } from '../../reports';
import type { Campaign } from '../../rules';
import { mapInSlices } from '../../storage';
import type { AppState } from '../state';

// A stored day is unpacked when it is first read, so the first story or search in a long campaign
// would freeze the page for seconds. Instead, its days are read in slices as soon as it is open.

/** A history of so many days is read in a moment by whatever needs it. */
const SHORT_HISTORY_DAYS = 30;

/** `reading` is the campaign whose history is being read, if any is. */
const useReadAhead = create<{ reading: Campaign | null }>(() => ({ reading: null }));

/** While this is true, whatever reads the whole history gets the right answer, but slowly. */
export function isReadingHistory(): boolean {
  return useReadAhead.getState().reading !== null;
}

export function useIsReadingHistory(): boolean {
  return useReadAhead(isReadingHistory);
}

async function readHistory(campaign: Campaign): Promise<void> {
  const isWanted = (): boolean => useReadAhead.getState().reading === campaign;
  const readEach = <Day>(days: Day[], read: (day: Day) => unknown): Promise<unknown> =>
    mapInSlices(days, (day) => {
      if (isWanted()) read(day);
    });
  try {
    // The chronicle is first, because time cannot pass without it. Reading a field unpacks a night.
    await readEach(campaign.chronicle, Object.values);
    await readEach(campaign.journal.toReversed(), mentionsOn);
  } finally {
    if (isWanted()) useReadAhead.setState({ reading: null });
  }
}

/** Play only adds to a history, so another first day means another history. */
export function readNewHistory({ campaign }: AppState, before: AppState): void {
  if (campaign.journal[0] === before.campaign.journal[0]) return;
  const isLong = campaign.journal.length > SHORT_HISTORY_DAYS;
  useReadAhead.setState({ reading: isLong ? campaign : null });
  if (isLong) void readHistory(campaign);
}
