import TinyQueue from 'tinyqueue';
import { distance } from '../../hex';
import type { Grid, Hex } from '../../hex';
import { maxOf, minOf, pluralize, sortBy, sum } from '../../util';
import { Refusal } from '../context';
import type { Dice } from '../dice';
import { connectedGroups } from './sites';
import type { Site } from './sites';

/** How many ways of sharing out the towns are drawn. The best is kept. */
const TRIES = 60;
/** A territory starts from the farthest of this many random towns, which spreads them over the map. */
const SEED_CHOICES = 3;

/** What a faction has before the towns are shared out. */
export interface Foothold {
  sites: Site[];
  /** Where it should get its towns, if it has none. */
  near: Hex | null;
}

export interface Territory {
  capital: Site;
  /** The towns that its armies can march to. */
  sites: Site[];
  /** The towns that it gets only because they are nearest to it. */
  outlying: Site[];
}

export function feedsOf(sites: Site[]): number {
  return sum(sites, ({ feeds }) => feeds);
}

function lowest<Item>(items: Item[], value: (item: Item) => number): Item {
  return sortBy(items, value)[0] as Item;
}

/** The towns that each territory grows from. There must be a free town for each that has none. */
function drawSeeds(grid: Grid, dice: Dice, footholds: Foothold[], free: Site[]): Site[][] {
  const seeds = footholds.map(({ sites }) => [...sites]);
  for (const [index, { near }] of sortBy([...footholds.entries()], ([, { near }]) => +!near)) {
    if (seeds[index]?.length) continue;
    const taken = seeds.flat();
    const left = free.filter((site) => !taken.includes(site));
    const drawn = (): Site => left[dice.draw('start-war', left.length)] as Site;
    seeds[index] = [
      near
        ? lowest(left, ({ at }) => distance(grid, at, near))
        : lowest(
            Array.from({ length: SEED_CHOICES }, drawn),
            ({ at }) => -minOf(taken, (other) => distance(grid, at, other.at)),
          ),
    ];
  }
  return seeds;
}

/** Again and again, the territory that feeds fewest takes the nearest free town on its border. */
function grow(grid: Grid, seeds: Site[][], free: Site[]): Territory[] {
  const left = new Set(free);
  const growing = seeds.map((first) => {
    const centre = lowest(first, ({ feeds }) => -feeds).at;
    const farness = ({ at }: Site): number => distance(grid, centre, at);
    const border = new TinyQueue<{ site: Site; far: number }>([], (a, b) => a.far - b.far);
    return { sites: [] as Site[], feeds: 0, farness, border };
  });
  function take(territory: (typeof growing)[number], site: Site): void {
    left.delete(site);
    territory.sites.push(site);
    territory.feeds += site.feeds;
    for (const next of site.neighbours)
      if (left.has(next)) territory.border.push({ site: next, far: territory.farness(next) });
  }
  growing.forEach((territory, index) => seeds[index]?.forEach((site) => take(territory, site)));
  for (;;) {
    const poorest = lowest(growing, ({ feeds, border }) => (border.length ? feeds : Infinity));
    const next = poorest.border.pop();
    if (!next) break;
    if (left.has(next.site)) take(poorest, next.site);
  }
  // Of its largest towns, the capital is the one that it took first.
  return growing.map(({ sites }) => ({
    capital: lowest(sites, ({ feeds }) => -feeds),
    sites,
    outlying: [],
  }));
}

/** Lower is better: the territories feed about as many men, and lie close round their capitals. */
function faultOf(grid: Grid, territories: Territory[]): number {
  const feeds = ({ sites }: Territory): number => 1 + feedsOf(sites);
  const sprawl = sum(territories, ({ capital, sites }) =>
    sum(sites, ({ at }) => {
      const own = distance(grid, at, capital.at);
      const nearest = minOf(territories, (each) => distance(grid, at, each.capital.at));
      // A town that lies much nearer to another capital makes a salient, which counts for more.
      return own + (own - nearest) ** 2;
    }),
  );
  return (maxOf(territories, feeds) / minOf(territories, feeds)) ** 2 * (1 + sprawl);
}

/**
 * Shares out the `free` towns, and returns a territory for each foothold. New territories all lie on
 * the land with the most free towns, so that their armies can meet. An island goes whole to the
 * territory nearest to it.
 */
export function shareOutTowns(
  grid: Grid,
  dice: Dice,
  footholds: Foothold[],
  free: Site[],
): Territory[] {
  const [mainland = []] = sortBy(connectedGroups(free), ({ length }) => -length);
  const landless = footholds.filter(({ sites }) => sites.length === 0).length;
  if (mainland.length < landless) {
    const needed = `A war of ${footholds.length} factions needs ${pluralize(landless, 'free town')}`;
    throw new Refusal(
      free.length < landless
        ? `${needed}, and this map has ${free.length || 'none'}.`
        : `${needed} joined by land, and this map has at most ${mainland.length}. A road or railway drawn across the water would join more.`,
    );
  }
  const tries = Array.from({ length: TRIES }, () =>
    grow(grid, drawSeeds(grid, dice, footholds, mainland), free),
  );
  const territories = lowest(tries, (each) => faultOf(grid, each));
  const shared = new Set(territories.flatMap(({ sites }) => sites));
  for (const island of connectedGroups(free.filter((site) => !shared.has(site)))) {
    const gap = ({ sites }: Territory): number =>
      minOf(sites, (site) => minOf(island, ({ at }) => distance(grid, at, site.at)));
    lowest(territories, gap).outlying.push(...island);
  }
  return territories;
}
