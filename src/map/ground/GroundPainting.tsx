import type { ReactElement } from 'react';
import { pictureOf, useAppStore, useBitmaps } from '../../store';
import { Painting } from '../Painting';
import { paintGround } from './ground';

export function GroundPainting(): ReactElement {
  const map = useAppStore(({ campaign }) => campaign.map);
  const towns = useAppStore(({ campaign }) => campaign.towns);
  const bitmaps = useBitmaps(pictureOf(map));
  return <Painting paint={(context) => paintGround(context, { map, towns }, bitmaps)} />;
}
