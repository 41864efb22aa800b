import type { ReactElement } from 'react';
import { unitsAt } from '../../rules';
import { onView, toMap, useAppStore, useCamera } from '../../store';
import { Painting } from '../Painting';
import { outlineHex } from '../pen';
import { usePointer } from '../pointer/gesture';
import { paintParty, partySpot } from './party';

/** The party's marker, at its hex or, during a drag, at the pointer. */
export function PartyMarker(): ReactElement {
  const campaign = useAppStore(onView);
  const selected = useAppStore(({ selection }) => selection.kind.startsWith('party'));
  const cursor = useAppStore((table) => (table.tool.name === 'party' ? table.cursor : null));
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
            partySpot(context.grid, party.at, unitsAt(campaign, party.at).length > 0),
            selected,
          );
      }}
    />
  );
}
