import type { ReactElement } from 'react';
import { Shape } from 'react-konva/es/ReactKonvaCore';
import { HEX_RADIUS } from '../hex';
import { groundOf } from '../rules';
import { displayedMap, useAppStore, visibleArea } from '../store';
import { usePalette } from './palette';
import type { PaintContext } from './pen';
import { canvasCamera } from './canvas';

/**
 * A Konva node that is drawn by a `paint` function, which gets the visible area so that it can skip
 * the rest.
 */
export function Painting({ paint }: { paint: (context: PaintContext) => void }): ReactElement {
  const palette = usePalette();
  const grid = useAppStore((state) => groundOf(displayedMap(state)).grid);
  return (
    <Shape
      sceneFunc={({ _context: pen }) => {
        const camera = canvasCamera();
        paint({ pen, palette, grid, scale: camera.scale, view: visibleArea(camera, HEX_RADIUS) });
      }}
    />
  );
}
