import {
  activeTool,
  chooseTool,
  hexUnder,
  placeParty,
  SELECT_TOOL,
  useAppStore,
} from '../../store';
import type { Gesture } from './gesture';

/** Drags the party's marker, and places it in the hex where the pointer is released. */
export function dragPartyGesture(): Gesture {
  chooseTool({ name: 'party', dragging: true });
  const inHand = (): boolean => activeTool(useAppStore.getState()).name === 'party';
  return {
    move: () => null,
    release(point) {
      const hex = hexUnder(point);
      if (inHand() && hex) placeParty(hex);
      else chooseTool(SELECT_TOOL);
    },
    cancel: () => chooseTool(SELECT_TOOL),
  };
}
