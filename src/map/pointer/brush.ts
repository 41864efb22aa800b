import type { Hex } from '../../hex';
import { extendStroke, finishStroke, hexUnder, setEditor, useEditor } from '../../store';
import type { Gesture } from './gesture';

/**
 * One stroke in the map editor. Esc clears the stroke, and the rest of the drag is then ignored.
 */
export function brushGesture(start: Hex): Gesture {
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
