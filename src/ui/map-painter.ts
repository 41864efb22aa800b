import { createContext } from 'react';
import type { MapImagePainter } from '../store';

/**
 * The function that draws the map, for previews and print. It is passed in because `ui` may not
 * import `map`.
 */
export const MapPainterContext = createContext<MapImagePainter>(() => undefined);
