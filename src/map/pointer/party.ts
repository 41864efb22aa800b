import { hexUnder, pickUp, placeParty, SELECT, useAppStore } from '../../store';
import type { Gesture } from './gesture';

/** Drags the party's marker, and places it in the hex where the pointer is released. */
export function carryParty(): Gesture {
  pickUp({ name: 'party', dragging: true });
  const inHand = (): boolean => useAppStore.getState().tool.name === 'party';
  return {
    move: () => null,
    release(point) {
      const hex = hexUnder(point);
      if (inHand() && hex) placeParty(hex);
      else pickUp(SELECT);
    },
    cancel: () => pickUp(SELECT),
  };
}
