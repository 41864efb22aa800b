import { createContext } from 'react';
import type { SheetPainter } from '../store';

/** The map's own painter, for the panels that show a map. */
export const PaintSheet = createContext<SheetPainter>(() => undefined);
