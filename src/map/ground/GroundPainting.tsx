import type { ReactElement } from 'react';
import { hexesIn, hexKey } from '../../hex';
import { groundOf, townsByHex } from '../../rules';
import { useTable } from '../../store';
import { Painting } from '../Painting';
import { paintLines } from './lines';
import { paintGrid, paintNumbers, paintPatterns, paintTerrain } from './terrain';
import { paintTowns } from './towns';

export function GroundPainting(): ReactElement {
  const map = useTable(({ campaign }) => campaign.map);
  const towns = useTable(({ campaign }) => campaign.towns);
  const ground = groundOf(map);
  return (
    <Painting
      paint={(easel) => {
        const hexes = hexesIn(ground.grid, easel.view);
        const built = townsByHex(towns);
        paintTerrain(easel, ground, hexes);
        paintPatterns(
          easel,
          ground,
          hexes.filter((hex) => !built.has(hexKey(hex))),
        );
        paintGrid(easel, hexes);
        paintLines(easel, map);
        paintTowns(easel, towns);
        paintNumbers(easel, ground, hexes);
      }}
    />
  );
}
