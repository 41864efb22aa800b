import { sameHex } from '../../hex';
import { memo } from '../../util';
import { addDays } from '../calendar';
import type { Day } from '../calendar';
import type { Journal, JournalEntry, JournalEntryOf } from '../model/journal';

type Order = JournalEntryOf<'ordered' | 'planned'>;

/** An order on which units set out, or are about to. */
export interface Departure {
  /** The order, naming only those units. */
  entry: Order;
  /** Whether the march was cancelled or changed on the way. */
  cutShort: boolean;
}

/** A unit's march that the journal has not yet seen the end of. */
interface OpenMarch {
  /** Null if the unit was on the road already when it got this order. */
  order: Order | null;
  /** The shift in which it is to take its first step. Null once it is known to have moved. */
  starts: string | null;
}

/** An order given in the night counts as given in the next morning's shift. */
function shiftOf(date: Day, { when }: JournalEntry): string {
  return when === 'night' ? `${addDays(date, 1)} 1` : `${date} ${when}`;
}

function isOrder(entry: JournalEntry): entry is Order {
  // A plan that is not hidden is followed by an `ordered` entry of its own.
  return entry.kind === 'ordered' || (entry.kind === 'planned' && !entry.roll);
}

/** The journal's orders that are departures. One that was taken back before the first step is not. */
export const departuresIn = memo((journal: Journal): Map<JournalEntry, Departure> => {
  const departures = new Map<JournalEntry, Departure>();
  const open = new Map<string, OpenMarch>();

  /** Ends a unit's march early. Returns whether the unit was on the road. */
  function interrupt(id: string, shift: string, by: JournalEntry): boolean {
    const march = open.get(id);
    open.delete(id);
    const departure = march?.order && departures.get(march.order);
    if (!march?.order || !departure) return !!march;
    const hasLeft = !march.starts || (march.starts !== shift && !sameHex(march.order.at, by.at));
    const { entry } = departure;
    if (hasLeft) departure.cutShort = true;
    else if (entry.kind === 'ordered' && entry.units.length > 1)
      departure.entry = { ...entry, units: entry.units.filter((unit) => unit.id !== id) };
    else departures.delete(march.order);
    return hasLeft;
  }

  for (const { date, entries } of journal) {
    for (const entry of entries) {
      if (entry.kind === 'arrived' || entry.kind === 'mutiny') open.delete(entry.unit.id);
      if (entry.kind === 'moved')
        for (const { id } of entry.units) Object.assign(open.get(id) ?? {}, { starts: null });
      if (entry.kind === 'march-cancelled')
        for (const { id } of entry.units) interrupt(id, shiftOf(date, entry), entry);
      if (!isOrder(entry)) continue;

      const [starts, units] = [shiftOf(date, entry), 'units' in entry ? entry.units : [entry.unit]];
      const onTheRoad = units.map(({ id }) => interrupt(id, starts, entry));
      const isReroute = entry.kind === 'ordered' && entry.changed && onTheRoad.includes(true);
      for (const { id } of units) open.set(id, { order: isReroute ? null : entry, starts });
      if (isReroute) continue;
      const told = entry.kind === 'ordered' && entry.changed ? { ...entry, changed: false } : entry;
      departures.set(entry, { entry: told, cutShort: false });
    }
  }
  return departures;
});
