import { hexKey } from '../../hex';
import { areFriendly } from '../factions';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import type { PlacedUnit } from '../model/unit';
import { indexByHex } from '../hex-index';
import { mediumOf } from '../movement/medium';
import { hasMarchedToday } from '../movement/pace';
import { isDummy, isPlaced, menToFeed } from '../units';
import { supplyNet } from './lines';
import type { SupplyLine, SupplyNet } from './lines';
import { airLine, seaLine } from './sea-and-air';
import type { SeaLine } from './sea-and-air';
import { spentUntil, supportOf, townSupports } from './support';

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
  /** Set if a line across water would feed it, but for hostile ships. */
  blockaded?: SeaLine;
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
  const towns = indexByHex(campaign.towns);
  const supports = townSupports(campaign);
  const loads = new Map<string, SupplyLoad>();
  for (const town of campaign.towns)
    loads.set(town.id, { men: menAt(town), supports: supports[town.size] });

  const nets = new Map<string, SupplyNet>();
  function netOf(faction: string): SupplyNet {
    const net = nets.get(faction) ?? supplyNet(campaign, faction);
    nets.set(faction, net);
    return net;
  }

  function supplyOf(unit: PlacedUnit): Supply {
    if (isDummy(unit)) return { by: 'hex', source: null, load: { men: 0, supports: 0 } };
    const town = towns.get(hexKey(unit.at))?.[0] ?? null;
    const isFriendly = areFriendly(campaign, unit.faction, town?.holder ?? null);
    const quartered = unit.encamped || isFriendly;
    const crowd =
      quartered && !spentUntil(campaign, unit.at)
        ? { men: menAt(unit), supports: town ? supports[town.size] : supportOf(campaign, unit.at) }
        : null;
    if (crowd && crowd.men <= crowd.supports) return { by: 'hex', source: town, load: crowd };
    return supplyByLine(unit, crowd, isFriendly ? town : null);
  }

  /** `home` is the friendly town that the unit stands in, if any. */
  function supplyByLine(unit: PlacedUnit, crowd: SupplyLoad | null, home: Town | null): Supply {
    const { sources, lineFrom } = netOf(unit.faction);
    const flies = mediumOf(campaign.settings, unit) === 'air';
    const line = (flies ? airLine(campaign, unit, sources) : null) ?? lineFrom(unit.at);
    const drawsFreely = hasMarchedToday(campaign, unit);
    const hasRoom = ({ id }: Town): boolean => {
      const { men = 0, supports = 0 } = loads.get(id) ?? {};
      return drawsFreely || campaign.settings.house.anyLoad || men + unit.men <= supports;
    };
    const drawOn = (taken: SupplyLine): Supply => {
      const load = loads.get(taken.source.id);
      if (load && !drawsFreely) load.men += unit.men;
      return { by: 'line', ...taken };
    };
    if (line && hasRoom(line.source)) return drawOn(line);

    const load = line && loads.get(line.source.id);
    const unfed: OnOwnSupplies = {
      by: 'stores',
      crowd,
      fullLine: load ? { ...line, ...load } : null,
    };
    if (!campaign.settings.house.seaLines) return unfed;
    // The crossing starts at the unit's own town, or else at the one that its line leads to.
    const toPorts = [home && { source: home, path: [unit.at] }, line];
    const crossings = toPorts.flatMap(
      (overland) =>
        (overland && seaLine(campaign, unit.faction, overland, sources.filter(hasRoom))) ?? [],
    );
    const open = crossings.find(({ blockers }) => blockers.length === 0);
    return open ? drawOn(open) : { ...unfed, blockaded: crossings[0] };
  }

  const units = new Map<string, Supply>();
  for (const unit of campaign.units) if (isPlaced(unit)) units.set(unit.id, supplyOf(unit));
  return { units, loads, netOf };
}
