import { cheapestPath, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { groundOf } from '../ground';
import type { Campaign } from '../model/campaign';
import type { JournalEntryOf } from '../model/journal';
import type { Town } from '../model/town';
import type { PlacedUnit } from '../model/unit';
import { isAtSea } from '../movement/medium';
import type { Blocker, SupplyNet } from './lines';
import { BLOCKED_HEX_COST } from './sea-and-air';
import type { OnOwnSupplies } from './trace';

/** Why no line feeds a unit, and the line that comes closest to doing so. */
export interface SupplyCut {
  cause: JournalEntryOf<'cut-off'>['cause'];
  source: Town | null;
  path: Hex[];
  blockers: Blocker[];
}

export function findSupplyCut(
  campaign: Campaign,
  net: SupplyNet,
  unit: PlacedUnit,
  supply: OnOwnSupplies,
): SupplyCut {
  if (supply.blockaded) {
    const { source, path, blockers } = supply.blockaded;
    return { cause: 'blocked', source, path, blockers };
  }
  if (isAtSea(campaign, unit)) return { cause: 'at-sea', source: null, path: [], blockers: [] };
  if (supply.fullLine) {
    const { source, path } = supply.fullLine;
    return { cause: 'no-room', source, path, blockers: [] };
  }
  const { links } = groundOf(campaign.map);
  const path = cheapestPath({
    from: unit.at,
    next: links,
    cost: (_, to) => (net.isBlocked(to) ? BLOCKED_HEX_COST : 1),
    isGoal: (hex) => !!net.sourceAt(hex) && !sameHex(hex, unit.at),
  });
  if (!path) {
    const cause = links(unit.at).length > 0 ? 'no-town' : 'off-road';
    return { cause, source: null, path: [], blockers: [] };
  }
  const blockers = [...new Set(path.slice(1).flatMap(net.blockersAt))];
  const source = net.sourceAt(path.at(-1) ?? unit.at) ?? null;
  return { cause: blockers.length > 0 ? 'blocked' : 'too-far', source, path, blockers };
}
