import { splitChain } from '../hex';
import type { Hex } from '../hex';
import { sortBy } from '../util';
import type { AtlasArea } from './area';

export interface River {
  name: string;
  chain: Hex[];
}

/** On maps with hexes larger than `km`, only rivers up to this rank are drawn. */
const COARSE = { km: 30, rank: 7 };

/** The stretches of every river, largest river first. A river ends one hex into its lake or sea. */
export function riversIn(area: AtlasArea, isWater: (hex: Hex) => boolean): River[] {
  const all = area.tiles
    .flatMap(({ rivers }) => rivers)
    .filter(([rank]) => area.km <= COARSE.km || rank <= COARSE.rank);
  return sortBy(all, ([rank]) => rank).flatMap(([, course, name]) =>
    area
      .chainsOf(course)
      .flatMap((chain) => splitChain(chain, (from, to) => !isWater(from) || !isWater(to)))
      .map((chain) => ({ name, chain })),
  );
}
