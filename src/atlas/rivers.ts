import { piecesOf } from '../hex';
import type { Hex } from '../hex';
import { rankBy } from '../util';
import type { Survey } from './survey';

export interface River {
  name: string;
  chain: Hex[];
}

/** With hexes of more than so many km, only rivers of this rank or better are drawn. */
const COARSE = { km: 30, rank: 7 };

/** Each river's stretches, the greatest river first. One ends a hex out in its lake or sea. */
export function riversIn(survey: Survey, isWater: (hex: Hex) => boolean): River[] {
  const all = survey.tiles
    .flatMap(({ rivers }) => rivers)
    .filter(([rank]) => survey.km <= COARSE.km || rank <= COARSE.rank);
  return rankBy(all, ([rank]) => rank).flatMap(([, course, name]) =>
    survey
      .chainsOf(course)
      .flatMap((chain) => piecesOf(chain, (from, to) => !isWater(from) || !isWater(to)))
      .map((chain) => ({ name, chain })),
  );
}
