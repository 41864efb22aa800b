import { addDays } from '../calendar';
import type { Campaign } from '../model/campaign';
import type { Unit } from '../model/unit';
import { arrivalOf } from '../movement/pace';

const RESPITE_DAYS = 7;
const HEXES_A_DAY_ON_FOOT = 4;

/** Where the GM has sent a unit, it stays a while, instead of turning straight back to its task. */
export function respite(campaign: Campaign, units: Unit[]): void {
  for (const unit of units) {
    const arrives = arrivalOf(campaign, [unit]);
    // A hidden plan tells no arrival, so the longest of its routes is allowed for, on foot.
    const longest = Math.max(0, ...(unit.march?.secret?.routes.map(({ length }) => length) ?? []));
    const until = addDays(
      arrives?.date ?? campaign.date,
      RESPITE_DAYS + Math.ceil(longest / HEXES_A_DAY_ON_FOOT),
    );
    if (unit.orders && (unit.orders.restUntil ?? '') < until) unit.orders.restUntil = until;
  }
}
