import type { Hex } from '../../hex';
import { extendStroke, finishStroke, hexUnder, setEditor, useEditor } from '../../store';
import type { Gesture } from './gesture';

/** One stroke of the map editor. Esc empties it, and the rest of the drag then does nothing. */
export function brush(start: Hex): Gesture {
  setEditor({ stroke: [start] });
  return {
    move(point) {
      const hex = hexUnder(point);
      if (hex && useEditor.getState().stroke.length > 0) extendStroke(hex);
      return null;
    },
    release: finishStroke,
    cancel: () => setEditor({}),
  };
}
