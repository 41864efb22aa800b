import type { ReactElement } from 'react';
import { Shape } from 'react-konva/es/ReactKonvaCore';
import { HEX_RADIUS } from '../hex';
import { groundOf } from '../rules';
import { mapOnShow, useAppStore, viewOf } from '../store';
import { usePalette } from './palette';
import type { Easel } from './pen';
import { canvasCamera } from './canvas';

/** One Konva node that paints many things, and only those in the window. */
export function Painting({ paint }: { paint: (easel: Easel) => void }): ReactElement {
  const palette = usePalette();
  const grid = useAppStore((table) => groundOf(mapOnShow(table)).grid);
  return (
    <Shape
      sceneFunc={({ _context: pen }) => {
        const camera = canvasCamera();
        paint({ pen, palette, grid, scale: camera.scale, view: viewOf(camera, HEX_RADIUS) });
      }}
    />
  );
}
