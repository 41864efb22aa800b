import type { Box } from '../hex';
import type { Bitmaps } from './pictures';
import type { Theme } from './preferences';
import type { Scene } from './scene';

/** A map on a canvas of its own: a preview, a PNG or a printed page. The panels ask, and the map paints. */
export interface Sheet {
  scene: Scene;
  bitmaps: Bitmaps;
  theme: Theme;
  /** The part to show, in map pixels. */
  view: Box;
  /** As the camera's: it decides the detail, and the size of the lettering. */
  scale: number;
  /** The canvas's pixels to each of the sheet's. */
  density: number;
  numbers?: boolean;
  /** With a title, a legend, a scale and the credits. */
  furnished?: boolean;
}

/** Also gives the canvas its size. */
export type SheetPainter = (canvas: HTMLCanvasElement, sheet: Sheet) => void;
