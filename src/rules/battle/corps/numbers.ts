import type { Piece } from '../../model/board';
import { ELEMENT_KINDS } from '../../model/element';
import type { ElementKind } from '../../model/element';
import type { Battlefield } from '../board/rules';

/** A range of 0 is assault only. A missile's is in sectors, and artillery fires indirectly. */
// prettier-ignore
const FACTORS = {
  //        infantry cavalry recon light medium heavy weapons anti-tank missile artillery
  soft:    [4,       3,      3,    2,    2,     2,    3,      1,        1,      3],
  hard:    [3,       2,      2,    4,    5,     6,    1,      5,        6,      1],
  range:   [0,       0,      0,    1,    1,     2,    1,      1,        2,      5],
  armour:  [0,       0,      0,    0,    1,     2,    0,      0,        0,      0],
};

export type Factor = keyof typeof FACTORS;
export const FACTOR_NAMES = Object.keys(FACTORS) as Factor[];

const BY_KIND = Object.fromEntries(
  FACTOR_NAMES.flatMap((factor) =>
    ELEMENT_KINDS.map((kind, index) => [`${kind} ${factor}`, FACTORS[factor][index]]),
  ),
) as Record<`${ElementKind} ${Factor}`, number>;

export const CORPS_NUMBERS = {
  stack: 6,
  fighting: 3,
  footMove: 2,
  sectorMove: 2,
  support: 1,
  cpOverMorale: 1,
  turns: 12,
  ...BY_KIND,
};

export type CorpsKey = keyof typeof CORPS_NUMBERS;
export type CorpsBattlefield = Battlefield<CorpsKey>;

export function factorOf({ n }: CorpsBattlefield, { kind }: Piece, factor: Factor): number {
  return kind === 'hq' ? 0 : n[`${kind as ElementKind} ${factor}`];
}
