import type * as z from 'zod';
import { contains } from '../../hex';
import type { Grid, Hex } from '../../hex';
import { anyHex, hex } from '../model/fields';
import { GONE, mapFields } from '../model/map-fields';

/**
 * Shifts every hex in a value. A hex that falls off the grid becomes null if its field is nullable.
 * Otherwise the list item that holds it is dropped.
 */
export function relocate<Value>(
  schema: z.ZodType,
  value: Value,
  [cols, rows]: Hex,
  grid: Grid,
): Value {
  return mapFields<Value, Hex>(schema, value, [hex, anyHex], ([col, row], field) => {
    const moved: Hex = [col + cols, row + rows];
    return field === anyHex || contains(grid, moved) ? moved : GONE;
  });
}
