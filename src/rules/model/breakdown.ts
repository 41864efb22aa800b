import type * as z from 'zod';
import { sum } from '../../util';
import { looseObject, integer } from './fields';

/** What a hex holds besides open ground. */
export const COVERS = ['wood', 'village', 'mountain', 'marsh'] as const;
export type Cover = (typeof COVERS)[number];
export type Breakdown = Record<Cover, number>;

export function openShare(breakdown: Breakdown): number {
  return 100 - sum(COVERS, (cover) => breakdown[cover]);
}

const share = integer(0, 100).default(0);

/** Percentages; the rest is open. */
export const breakdownSchema = looseObject({
  wood: share,
  village: share,
  mountain: share,
  marsh: share,
}).refine((breakdown) => openShare(breakdown) >= 0, 'must add up to at most 100');

function usual(
  wood: number,
  village: number,
  mountain: number,
  marsh: number,
): z.ZodPrefault<typeof breakdownSchema> {
  return breakdownSchema.prefault({ wood, village, mountain, marsh });
}

/** The default breakdown for each terrain and each size of town. */
// prettier-ignore
export const breakdownsSchema = looseObject({
  //               wood village mountain marsh
  open:      usual( 5,   5,      0,       0),
  woods:     usual(60,  10,      0,       0),
  river:     usual(15,  10,      0,      20),
  swamp:     usual(20,   0,      0,      60),
  hills:     usual(20,   5,     25,       0),
  mountains: usual(20,   0,     70,       0),
  rubble:    usual( 0,  70,      0,       0),
  water:     usual( 0,   0,      0,      50),
  A:         usual( 5,  75,      0,       0),
  B:         usual(10,  45,      0,       0),
  C:         usual(10,  20,      0,       0),
});
