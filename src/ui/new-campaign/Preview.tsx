import { use, useCallback } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { boundsOf } from '../../hex';
import type { Point } from '../../hex';
import { gridOf } from '../../rules';
import type { Campaign } from '../../rules';
import { sceneOf, usePreferences } from '../../store';
import { shareOf, Stage } from '../controls/Stage';
import type { Size } from '../controls/Stage';
import { PaintSheet } from '../paint-sheet';

interface PreviewProps {
  campaign: Campaign | null;
  busy?: boolean;
  /** Is given the point of the map that was clicked. */
  onClick?: (point: Point) => void;
  children?: ReactNode;
}

/** The whole of a map that is not on the table yet. */
export function Preview({ campaign, busy, onClick, children }: PreviewProps): ReactElement {
  const paintSheet = use(PaintSheet);
  const theme = usePreferences((preferences) => preferences.theme);
  const paint = useCallback(
    (canvas: HTMLCanvasElement, room: Size) => {
      if (!campaign) return;
      const view = boundsOf(gridOf(campaign.map));
      const scale = Math.min(room.width / view.width, room.height / view.height);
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

  function click({ x, y }: Point): void {
    const view = campaign && boundsOf(gridOf(campaign.map));
    if (view) onClick?.({ x: view.x + x * view.width, y: view.y + y * view.height });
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
