import * as z from 'zod';
import { centreOf, hexAt, hexesWithinCost, neighbours } from '../../hex';
import type { Hex } from '../../hex';
import { groundOf } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Unit } from '../model/unit';

/** A command's flag: the first unit goes where it is told, and the others keep their positions relative to it. */
export const inFormation = z.boolean().optional();

/** How many hexes a unit may be moved from its position in a formation to find dry land. */
const LEEWAY = 3;

/**
 * Where a unit goes if it keeps its offset from a lead unit that moves to `to`. The result is on
 * the map and avoids water.
 */
export function positionInFormation({ map }: Campaign, lead: Unit, unit: Unit, to: Hex): Hex {
  if (!lead.at || !unit.at || unit === lead) return to;
  const { grid, terrain } = groundOf(map);
  const [from, here, there] = [
    centreOf(grid, lead.at),
    centreOf(grid, unit.at),
    centreOf(grid, to),
  ];
  const [col, row] = hexAt(grid, { x: there.x + here.x - from.x, y: there.y + here.y - from.y });
  const wanted: Hex = [
    Math.max(0, Math.min(grid.cols - 1, col)),
    Math.max(0, Math.min(grid.rows - 1, row)),
  ];
  return (
    [wanted, ...hexesWithinCost(wanted, LEEWAY, (hex) => neighbours(grid, hex))].find(
      (hex) => terrain(hex) !== 'water',
    ) ?? to
  );
}
