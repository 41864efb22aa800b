import { hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { groundOf } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';

/** A town, as a node in the graph of towns that border on each other by land. */
export interface Site {
  town: Town;
  at: Hex;
  /** The men that it feeds in summer. */
  feeds: number;
  neighbours: Set<Site>;
}

/**
 * Gives each hex to the town that is the shortest march from it. Two towns are neighbours if an army
 * can step from the hexes of one to those of the other.
 */
export function sitesOf({ map, towns, settings }: Campaign): Site[] {
  const { exits } = groundOf(map);
  const sites = towns.map((town): Site => ({
    town,
    at: [...town.at],
    feeds: settings.supports[town.size],
    neighbours: new Set(),
  }));
  const nearest = new Map(sites.map((site) => [hexKey(site.at), site]));
  const queue = sites.map((site) => ({ hex: site.at, site }));
  for (const { hex: from, site } of queue) {
    for (const hex of exits(from)) {
      const other = nearest.get(hexKey(hex));
      if (!other) {
        nearest.set(hexKey(hex), site);
        queue.push({ hex, site });
      } else if (other !== site) {
        site.neighbours.add(other);
        other.neighbours.add(site);
      }
    }
  }
  return sites;
}

/** Splits sites into groups that hang together, such as a mainland and its islands. */
export function connectedGroups(sites: Site[]): Site[][] {
  const left = new Set(sites);
  const groups: Site[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const site of group)
      for (const next of site.neighbours) if (left.delete(next)) group.push(next);
    groups.push(group);
  }
  return groups;
}
