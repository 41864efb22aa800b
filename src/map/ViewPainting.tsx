import type { ReactElement } from 'react';
import type { View } from '../rules';
import { pictureOf, sceneOfView, useAppStore, useBitmaps } from '../store';
import { Painting } from './Painting';
import { outlineHex } from './pen';
import { paintScene } from './sheet/scene';

/** The map as one side knows it. It is given the view, and never reads the campaign. */
export function ViewPainting({ view }: { view: View }): ReactElement {
  const bitmaps = useBitmaps(pictureOf(view.map));
  const picked = useAppStore((table) => table.picked);
  return (
    <Painting
      paint={(easel) => {
        paintScene(easel, sceneOfView(view), { bitmaps });
        if (picked) outlineHex(easel, picked, easel.palette.select, 3);
      }}
    />
  );
}
