import type { ReactElement } from 'react';
import { unitsAt } from '../../rules';
import {
  activeTool,
  displayedCampaign,
  toMap,
  useAppStore,
  useCamera,
  usePointer,
} from '../../store';
import { Painting } from '../Painting';
import { outlineHex } from '../pen';
import { paintParty, partyPosition } from './party';

/** The party's marker, at its hex or, during a drag, at the pointer. */
export function PartyMarker(): ReactElement {
  const campaign = useAppStore(displayedCampaign);
  const selected = useAppStore(({ selection }) => selection.kind.startsWith('party'));
  const cursor = useAppStore((state) => (activeTool(state).name === 'party' ? state.cursor : null));
  const pointer = usePointer(({ at }) => cursor && at);
  const { party } = campaign;
  return (
    <Painting
      paint={(context) => {
        if (cursor) outlineHex(context, cursor, context.palette.select, 3);
        if (pointer) paintParty(context, toMap(useCamera.getState(), pointer), true);
        else if (party)
          paintParty(
            context,
            partyPosition(context.grid, party.at, unitsAt(campaign, party.at).length > 0),
            selected,
          );
      }}
    />
  );
}
