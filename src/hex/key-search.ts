import { keyOffsetsIn } from './directions';
import type { Directions, KeyOffsets } from './directions';
import { MAX_GRID_SIDE } from './grid';
import type { Grid } from './grid';
import { RankQueue } from './rank-queue';

// A* for the routes of marches, which a war searches for by the thousand. Unlike `cheapestPath` it
// works on hex keys, and prices each hex once instead of each step into it.

/** What it costs to enter a hex, and the least that it can cost from there to the goal. */
export interface HexPrice {
  byRoad: number;
  offRoad: number;
  estimate: number;
}

export interface SearchTerms {
  exits: (key: number) => Directions;
  /** Fills in a hex's price, or returns false if the hex is closed. It must start no search. */
  price: (key: number, price: HexPrice) => boolean;
}

// Each hex has a row of these fields in `costs`.
const SPENT = 0;
const ESTIMATE = 1;
const OFF_ROAD = 2;
const BY_ROAD = 3;
const FIELDS = 4;

const NONE = -1;

/** Searches one grid any number of times, and keeps the paths that the last search found. */
export class KeySearch {
  private readonly offsets: KeyOffsets;
  private readonly open = new RankQueue();
  private searches = 0;
  /** The search that last priced each hex. A hex from an older one is priced anew, so no table is cleared. */
  private readonly pricedIn: Int32Array;
  private readonly costs: Float64Array;
  private readonly previous: Int32Array;
  private readonly isWaiting: Uint8Array;

  /** `roads` gives, by hex key, the directions in which a step is by road. */
  constructor(
    grid: Grid,
    private readonly roads: Uint8Array,
  ) {
    const size = grid.rows * MAX_GRID_SIDE;
    this.offsets = keyOffsetsIn(grid);
    this.pricedIn = new Int32Array(size);
    this.costs = new Float64Array(size * FIELDS);
    this.previous = new Int32Array(size);
    this.isWaiting = new Uint8Array(size);
  }

  /** Finds the cheapest path to a goal. With no goal, it finds one to every hex within reach. */
  run({ exits, price }: SearchTerms, from: number, goal: number = NONE): void {
    const { offsets, roads, open, pricedIn, costs, previous, isWaiting } = this;
    const search = ++this.searches;
    const priced: HexPrice = { byRoad: 0, offRoad: 0, estimate: 0 };
    pricedIn[from] = search;
    costs[from * FIELDS + SPENT] = 0;
    previous[from] = NONE;
    isWaiting[from] = 1;
    open.clear();
    open.push(from, 0);

    while (open.length > 0) {
      const here = open.pop();
      if (here === goal) return;
      // A hex is queued again whenever a cheaper path to it is found.
      if (!isWaiting[here]) continue;
      isWaiting[here] = 0;
      const spentHere = costs[here * FIELDS + SPENT] as number;
      const waysOut = exits(here);
      const roadsOut = roads[here] as number;
      const steps = offsets(here);
      for (let direction = 0; direction < 6; direction++) {
        if (!(waysOut & (1 << direction))) continue;
        const key = here + (steps[direction] as number);
        const row = key * FIELDS;
        if (pricedIn[key] !== search) {
          pricedIn[key] = search;
          // No path is cheaper than minus infinity, so a closed hex is never entered.
          costs[row + SPENT] = price(key, priced) ? Infinity : -Infinity;
          costs[row + ESTIMATE] = priced.estimate;
          costs[row + OFF_ROAD] = priced.offRoad;
          costs[row + BY_ROAD] = priced.byRoad;
        }
        const way = roadsOut & (1 << direction) ? BY_ROAD : OFF_ROAD;
        const spent = spentHere + (costs[row + way] as number);
        if (spent >= (costs[row + SPENT] as number)) continue;
        costs[row + SPENT] = spent;
        previous[key] = here;
        isWaiting[key] = 1;
        open.push(key, spent + (costs[row + ESTIMATE] as number));
      }
    }
  }

  /** The keys along the last search's path to a goal, without the first. Null if there is none. */
  pathTo(goal: number): number[] | null {
    const { pricedIn, costs, previous } = this;
    if (pricedIn[goal] !== this.searches || costs[goal * FIELDS + SPENT] === -Infinity) return null;
    const keys: number[] = [];
    for (let key = goal; previous[key] !== NONE; key = previous[key] as number) keys.push(key);
    return keys.reverse();
  }
}
