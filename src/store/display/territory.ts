import { hexKey, hexOfKey, neighbours } from '../../hex';
import type { Grid, Hex } from '../../hex';
import { groundOf } from '../../rules';
import type { Ground, PublicMap } from '../../rules';
import { memo, RecentCache } from '../../util';
import type { SceneTown } from './scene';

/** One unbroken piece of the land that a faction holds. It is only drawn: no rule reads it. */
export interface Territory {
  name: string;
  colour: string;
  hexes: Hex[];
}

/** How far a town's land reaches, in hexes. It reaches farther on a map with few towns. */
const [LEAST_REACH, MOST_REACH] = [3, 10];

/** For each hex within reach of a town, by hex key, the index of the nearest town by land. */
type NearestTowns = Map<number, number>;

function nearestTowns({ grid, terrain }: Ground, towns: SceneTown[]): NearestTowns {
  const spacing = Math.round(Math.sqrt((grid.cols * grid.rows) / towns.length));
  const reach = Math.max(LEAST_REACH, Math.min(MOST_REACH, spacing));
  const nearest = new Map(towns.map(({ at }, town) => [hexKey(at), town]));
  let ring = [...nearest];
  for (let step = 0; step < reach; step++) {
    const next: typeof ring = [];
    for (const [key, town] of ring) {
      for (const hex of neighbours(grid, hexOfKey(key))) {
        if (nearest.has(hexKey(hex)) || terrain(hex) === 'water') continue;
        nearest.set(hexKey(hex), town);
        next.push([hexKey(hex), town]);
      }
    }
    ring = next;
  }
  return nearest;
}

function holderKey({ holder }: SceneTown): string {
  return typeof holder === 'string' ? '' : holder.colour + holder.name;
}

function findTerritories(grid: Grid, towns: SceneTown[], nearest: NearestTowns): Territory[] {
  const holders = towns.map(holderKey);
  const left = new Map(nearest);
  return towns.flatMap(({ holder, at }, town) => {
    if (typeof holder === 'string' || !left.delete(hexKey(at))) return [];
    const hexes = [at];
    for (const from of hexes) {
      for (const hex of neighbours(grid, from)) {
        const other = left.get(hexKey(hex));
        if (other === undefined || holders[other] !== holders[town]) continue;
        left.delete(hexKey(hex));
        hexes.push(hex);
      }
    }
    return [{ name: holder.name, colour: holder.colour, hexes }];
  });
}

interface Division {
  nearest: NearestTowns;
  byHolders: RecentCache<string, Territory[]>;
}

/** Towns change hands far more often than they move, so the land is divided once for their sites. */
const divisionsOf = memo<PublicMap, RecentCache<string, Division>>(() => new RecentCache(2));

/**
 * Each hex goes with its nearest town. The same list is returned until the map or a town's holder
 * changes, so the ground is not repainted for anything less.
 */
export function territoriesOf(map: PublicMap, towns: SceneTown[]): Territory[] {
  const [ground, divisions] = [groundOf(map), divisionsOf(map)];
  const sites = towns.map(({ at }) => hexKey(at)).join();
  const holders = JSON.stringify(towns.map(holderKey));
  const { nearest, byHolders } =
    divisions.get(sites) ??
    divisions.set(sites, { nearest: nearestTowns(ground, towns), byHolders: new RecentCache(4) });
  return (
    byHolders.get(holders) ?? byHolders.set(holders, findTerritories(ground.grid, towns, nearest))
  );
}
