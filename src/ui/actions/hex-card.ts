import { Trash2 } from 'lucide-react';
import type { Hex } from '../../hex';
import { dispatch, select } from '../../store';
import { focusSection } from '../focus';
import type { SectionId } from '../focus';
import type { Action } from './action';
import { hexAction, townAction } from './targets';

function openHexSection(at: Hex, section: SectionId): void {
  select({ kind: 'hex', at });
  focusSection(section);
}

/** The actions of the card for a hex and its town. */
export const HEX_CARD_ACTIONS = {
  mistreat: townAction({
    label: 'Treat the town ill',
    commands: ['mistreat'],
    run: ({ id }) => dispatch({ do: 'mistreat', town: id }),
    rows: ['unrest'],
    button: ({ illTreated }) =>
      illTreated ? null : { label: 'Treat it ill', tip: 'It checks for revolt at once.' },
  }),
  editTown: townAction({
    label: 'Edit the town',
    commands: ['edit-town'],
    run: ({ at }) => openHexSection(at, 'town-fields'),
  }),
  removeTown: townAction({
    label: 'Remove the town',
    commands: ['remove-town'],
    run: ({ id }) => dispatch({ do: 'remove-town', town: id }),
    rows: ['hex'],
    button: () => ({ icon: Trash2, look: 'danger' }),
  }),
  clearStragglers: hexAction({
    label: 'Clear stragglers away',
    commands: ['clear-stragglers'],
    run: (at) => openHexSection(at, 'stragglers'),
  }),
  annotate: hexAction({
    label: 'Label the hex, or write a note on it',
    commands: ['annotate'],
    run: (at) => openHexSection(at, 'label-and-notes'),
  }),
  editGround: hexAction({
    label: 'Fortify the hex, or set its ground',
    commands: ['edit-ground'],
    run: (at) => openHexSection(at, 'ground'),
  }),
} satisfies Record<string, Action>;
