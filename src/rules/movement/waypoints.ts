import { centreOf, distance, distanceFrom, hexKey, hexOfKey, sameHex } from '../../hex';
import type { Grid, Hex } from '../../hex';
import { sortBy } from '../../util';
import { groundOf } from '../ground';
import type { Campaign } from '../model/campaign';
import type { PlacedUnit } from '../model/unit';
import { canStandIn, mediumOf } from './medium';
import { hostileHexes } from './routes';

// The places by way of which a suggested route might go.

/** A way through a town may be this many times as long as the straight way. */
export const LONGEST_DETOUR = 1.35;
const MOST_TOWNS = 80;
const FLANKS = 5;

/** The hexes that are `radius` steps from a centre, or one more. */
function hexesInRing(grid: Grid, centre: Hex, radius: number): Hex[] {
  const [[col, row], away, hexes] = [centre, distanceFrom(grid, centre), [] as Hex[]];
  const [left, right] = [Math.max(0, col - radius - 1), Math.min(grid.cols - 1, col + radius + 1)];
  const [top, bottom] = [Math.max(0, row - radius - 1), Math.min(grid.rows - 1, row + radius + 1)];
  for (let down = top; down <= bottom; down++)
    for (let key = hexKey([left, down]), last = hexKey([right, down]); key <= last; key++) {
      const past = away(key) - radius;
      if (past === 0 || past === 1) hexes.push(hexOfKey(key));
    }
  return hexes;
}

/** At most `count` of the items, evenly spaced from the first to the last. */
function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  const spacing = (items.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, index) => items[Math.round(index * spacing)] as Item);
}

/** Towns that are not far out of the way, and then hexes to either side of the halfway point. */
export function waypointsBetween(campaign: Campaign, unit: PlacedUnit, to: Hex): Hex[] {
  const [{ grid }, from] = [groundOf(campaign.map), unit.at];
  const canStand = canStandIn(campaign, mediumOf(campaign.settings, unit));
  const held = hostileHexes(campaign, unit.faction);
  const straight = distance(grid, from, to);
  const length = (hex: Hex): number => distance(grid, from, hex) + distance(grid, hex, to);
  const isFree = (hex: Hex): boolean =>
    !sameHex(hex, from) && !sameHex(hex, to) && !held.has(hexKey(hex));

  const [a, b] = [centreOf(grid, from), centreOf(grid, to)];
  function sideOffset(hex: Hex): number {
    const { x, y } = centreOf(grid, hex);
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  }
  const towns = campaign.towns
    .map(({ at }) => at)
    .filter((hex) => length(hex) <= straight * LONGEST_DETOUR + 2 && isFree(hex));
  const halfway = hexesInRing(grid, from, Math.ceil(straight / 2)).filter(
    (hex) => length(hex) <= straight + 2 && isFree(hex) && canStand(hex),
  );
  return [
    ...sortBy(spread(sortBy(towns, sideOffset), MOST_TOWNS), length),
    ...spread(sortBy(halfway, sideOffset), FLANKS),
  ];
}
