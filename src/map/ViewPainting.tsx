import type { ReactElement } from 'react';
import type { View } from '../rules';
import { pickedHex, pictureOf, sceneOfView, useAppStore, useBitmaps } from '../store';
import { useTerritories } from './ground/use-territories';
import { Painting } from './Painting';
import { outlineHex } from './pen';
import { sceneSteps } from './image/scene';

/**
 * The map as one side knows it. It draws only from the view, so it cannot leak the GM's secrets.
 */
export function ViewPainting({ view }: { view: View }): ReactElement {
  const bitmaps = useBitmaps(pictureOf(view.map));
  const picked = useAppStore(pickedHex);
  const scene = sceneOfView(view);
  const territories = useTerritories(view.map, scene.towns);
  return (
    <Painting
      paint={[
        ...sceneSteps(scene, { bitmaps, territories }),
        (context) => picked && outlineHex(context, picked, context.palette.select, 3),
      ]}
    />
  );
}
