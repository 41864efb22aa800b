import type { ReactElement } from 'react';
import { pictureOf, useBitmaps, useTable } from '../../store';
import { Painting } from '../Painting';
import { paintGround } from './ground';

export function GroundPainting(): ReactElement {
  const map = useTable(({ campaign }) => campaign.map);
  const towns = useTable(({ campaign }) => campaign.towns);
  const bitmaps = useBitmaps(pictureOf(map));
  return <Painting paint={(easel) => paintGround(easel, { map, towns }, bitmaps)} />;
}
