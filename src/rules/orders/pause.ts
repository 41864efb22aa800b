import { addDays } from '../calendar';
import type { Campaign } from '../model/campaign';
import type { Unit } from '../model/unit';
import { arrivalOf } from '../movement/pace';

const PAUSE_DAYS = 7;
const HEXES_A_DAY_ON_FOOT = 4;

/**
 * Suspends standing orders until a week after the unit arrives where the GM sent it, so that it
 * does not turn straight back.
 */
export function pauseStandingOrders(campaign: Campaign, units: Unit[]): void {
  for (const unit of units) {
    const arrives = arrivalOf(campaign, [unit]);
    // A hidden plan has no known arrival, so allow for its longest route on foot.
    const longest = Math.max(0, ...(unit.march?.secret?.routes.map(({ length }) => length) ?? []));
    const until = addDays(
      arrives?.date ?? campaign.date,
      PAUSE_DAYS + Math.ceil(longest / HEXES_A_DAY_ON_FOOT),
    );
    if (unit.orders && (unit.orders.restUntil ?? '') < until) unit.orders.restUntil = until;
  }
}
