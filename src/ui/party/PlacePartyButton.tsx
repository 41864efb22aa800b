import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { NO_SELECTION, select } from '../../store';
import { ACTIONS } from '../actions';
import { Button } from '../controls/Button';

export function PlacePartyButton(): ReactElement {
  function chooseHex(): void {
    // On a phone, an open card leaves too little of the map to choose from.
    select(NO_SELECTION);
    ACTIONS.party.run();
  }

  return (
    <Button
      icon={Star}
      tip="The player characters. The brief then tells what is near them."
      onClick={chooseHex}
    >
      Put the party on the map
    </Button>
  );
}
