import type { ReactElement } from 'react';
import { Shape } from 'react-konva/es/ReactKonvaCore';
import { HEX_RADIUS } from '../hex';
import { groundOf } from '../rules';
import { displayedMap, useAppStore, visibleArea } from '../store';
import { usePalette } from './palette';
import type { Paint } from './pen';
import { canvasCamera } from './canvas';

/**
 * Konva nodes that are drawn by `paint`, which gets the visible area so that it can skip the rest.
 * What is slow to draw is given as a list of steps, between which the page can answer the GM.
 */
export function Painting({ paint }: { paint: Paint | Paint[] }): ReactElement[] {
  const palette = usePalette();
  const grid = useAppStore((state) => groundOf(displayedMap(state)).grid);
  return [paint].flat().map((step, index) => (
    <Shape
      key={index}
      sceneFunc={({ _context: pen }, shape) => {
        const camera = canvasCamera(shape);
        step({ pen, palette, grid, scale: camera.scale, view: visibleArea(camera, HEX_RADIUS) });
      }}
    />
  ));
}
