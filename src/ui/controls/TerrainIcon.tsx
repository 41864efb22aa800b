import { use, useEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import { boundsOf } from '../../hex';
import { gridOf, LETTER_OF, newCampaign } from '../../rules';
import type { Terrain } from '../../rules';
import { sceneOf, usePreferences } from '../../store';
import { MapPainterContext } from '../map-painter';

/** One hex of a terrain, as the map paints it. */
export function TerrainIcon({ terrain, size }: { terrain: Terrain; size: number }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const paint = use(MapPainterContext);
  const theme = usePreferences((preferences) => preferences.theme);
  useEffect(() => {
    const campaign = newCampaign({ map: { rows: [LETTER_OF[terrain]] } });
    const view = boundsOf(gridOf(campaign.map));
    if (canvas.current)
      paint(canvas.current, {
        scene: sceneOf(campaign),
        bitmaps: [],
        theme,
        view,
        scale: 0.5,
        density: 2,
      });
  }, [paint, terrain, theme]);
  return <canvas ref={canvas} style={{ width: size, height: size }} aria-hidden />;
}
