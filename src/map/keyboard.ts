import type { KeyboardEvent } from 'react';
import { contains } from '../hex';
import type { Hex } from '../hex';
import { groundOf } from '../rules';
import {
  centreHex,
  chooseHex,
  displayedMap,
  keepInView,
  selectedHex,
  setCursor,
  useAppStore,
} from '../store';

const ARROWS: Record<string, Hex> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The arrow keys move a cursor from hex to hex, and Enter acts as a click on that hex. */
export function onMapKey(event: KeyboardEvent): void {
  const { cursor } = useAppStore.getState();
  const arrow = ARROWS[event.key];
  if (event.key === 'Enter' && cursor) {
    event.preventDefault();
    chooseHex(cursor, !event.shiftKey);
  } else if (arrow && !event.altKey && !event.metaKey) {
    event.preventDefault();
    const from = cursor ?? selectedHex(useAppStore.getState()) ?? centreHex();
    const to: Hex = [from[0] + arrow[0], from[1] + arrow[1]];
    const hex = contains(groundOf(displayedMap(useAppStore.getState())).grid, to) ? to : from;
    setCursor(hex);
    keepInView(hex);
  }
}
