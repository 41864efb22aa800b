import { ours, source } from './paragraph';
import type { Paragraph } from './paragraph';

export function board(): Paragraph[] {
  return [
    ours(
      'Any system says what percentage each unit lost, who withdraws and how long it took. Losses, commanders, withdrawal, victory and mutiny then follow as after a round on the table. No campaign time passes.',
    ),
    ours(
      'The board is 5 × 5 squares for a hex of 10 km, and has a column for each 4 elements of a larger force. It is dealt from the hex’s breakdown. The sides start on opposite edges, the defenders in cover. A diagonal is one step.',
    ),
    ours(
      'Woods, villages and mountains are cover, and block direct fire. A side’s multiplier, with its firepower from scouting, scales the numbers that it needs to hit. A side that is caught undeployed has no cover until the end of its first turn of close fighting, or of the third turn.',
    ),
    source(
      'A battle may be fought twice before it counts, and the GM takes either result, their mean, or his own figures.',
    ),
  ];
}
