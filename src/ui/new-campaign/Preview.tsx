import { use, useCallback } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { boundsOf, pointInBox } from '../../hex';
import type { Point } from '../../hex';
import { gridOf } from '../../rules';
import type { Campaign } from '../../rules';
import { sceneOf, usePreferences } from '../../store';
import { shareOf, Stage } from '../controls/Stage';
import type { Size } from '../controls/Stage';
import { PaintSheet } from '../paint-sheet';

interface MapPreviewProps {
  campaign: Campaign | null;
  busy?: boolean;
  /** Called with the clicked point, in map pixels. */
  onClick?: (point: Point) => void;
  children?: ReactNode;
}

/** Shows the whole map of a campaign that has not been created yet. */
export function Preview({ campaign, busy, onClick, children }: MapPreviewProps): ReactElement {
  const paintSheet = use(PaintSheet);
  const theme = usePreferences((preferences) => preferences.theme);
  const paint = useCallback(
    (canvas: HTMLCanvasElement, available: Size) => {
      if (!campaign) return;
      const view = boundsOf(gridOf(campaign.map));
      const scale = Math.min(available.width / view.width, available.height / view.height);
      paintSheet(canvas, {
        scene: { ...sceneOf(campaign), stacks: [] },
        bitmaps: [],
        theme,
        view,
        scale,
        density: devicePixelRatio,
      });
    },
    [campaign, paintSheet, theme],
  );

  function click(fraction: Point): void {
    const view = campaign && boundsOf(gridOf(campaign.map));
    if (view) onClick?.(pointInBox(view, fraction));
  }

  return (
    <Stage
      paint={campaign && paint}
      busy={busy}
      aria-label="Preview"
      data-clickable={!!onClick}
      onClick={(event) => click(shareOf(event))}
    >
      {children}
    </Stage>
  );
}
