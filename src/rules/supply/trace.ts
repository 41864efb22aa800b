import { hexKey } from '../../hex';
import { areFriendly } from '../factions';
import { townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import type { PlacedUnit } from '../model/unit';
import { indexByHex } from '../hex-index';
import { isDummy, isPlaced, menToFeed } from '../units';
import { supplyNet } from './lines';
import type { SupplyLine, SupplyNet } from './lines';
import { spentUntil, supportOf, supportOfClass } from './support';

export interface SupplyLoad {
  men: number;
  supports: number;
}

export interface OnOwnSupplies {
  by: 'stores';
  /** Set if only overcrowding keeps its hex from feeding it. */
  crowd: SupplyLoad | null;
  /** Set if it has a line, to a town with no room for it. */
  fullLine: (SupplyLine & SupplyLoad) | null;
}

/** What feeds a unit: its hex, or else a supply line, or else its own supplies. */
export type Supply =
  | { by: 'hex'; source: Town | null; load: SupplyLoad }
  | ({ by: 'line' } & SupplyLine)
  | OnOwnSupplies;

export interface SupplyTrace {
  /** By unit code. */
  units: Map<string, Supply>;
  /** By town id: the men in its hex, plus the stationary men whom it feeds by a line. */
  loads: Map<string, SupplyLoad>;
  netOf: (faction: string) => SupplyNet;
}

export function traceSupply(campaign: Campaign): SupplyTrace {
  const stacks = indexByHex(campaign.units);
  const menAt = ({ at }: PlacedUnit | Town): number => menToFeed(stacks.get(hexKey(at)) ?? []);
  const loads = new Map(
    campaign.towns.map((town) => [
      town.id,
      { men: menAt(town), supports: supportOfClass(campaign, town.size) },
    ]),
  );

  const nets = new Map<string, SupplyNet>();
  function netOf(faction: string): SupplyNet {
    const net = nets.get(faction) ?? supplyNet(campaign, faction);
    nets.set(faction, net);
    return net;
  }

  function supplyOf(unit: PlacedUnit): Supply {
    if (isDummy(unit)) return { by: 'hex', source: null, load: { men: 0, supports: 0 } };
    const town = townAt(campaign, unit.at) ?? null;
    const quartered = unit.encamped || areFriendly(campaign, unit.faction, town?.holder ?? null);
    const crowd =
      quartered && !spentUntil(campaign, unit.at)
        ? { men: menAt(unit), supports: supportOf(campaign, unit.at) }
        : null;
    if (crowd && crowd.men <= crowd.supports) return { by: 'hex', source: town, load: crowd };

    const line = netOf(unit.faction).lineFrom(unit.at);
    const load = line && loads.get(line.source.id);
    if (!line || !load) return { by: 'stores', crowd, fullLine: null };
    if (unit.trail.length > 0) return { by: 'line', ...line };
    if (load.men + unit.men > load.supports && !campaign.settings.house.anyLoad) {
      return { by: 'stores', crowd, fullLine: { ...line, ...load } };
    }
    load.men += unit.men;
    return { by: 'line', ...line };
  }

  const units = new Map(campaign.units.filter(isPlaced).map((unit) => [unit.id, supplyOf(unit)]));
  return { units, loads, netOf };
}
