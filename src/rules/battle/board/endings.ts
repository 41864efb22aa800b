import { bySide, ROLES } from '../../model/battle';
import type { Reaction, Role } from '../../model/battle';
import type { Board } from '../../model/board';
import { allElements, placedElements } from './pieces';
import type { Withdrawals } from './rules';

export function isHalfGone(board: Board, side: Role): boolean {
  return 2 * placedElements(board, side).length <= allElements(board, side).length;
}

/** A side that is broken withdraws, and so do the attackers once their time is up. */
export function endingWhen(
  isBroken: (side: Role) => boolean,
  broken: Reaction,
  timeIsUp: boolean,
): Withdrawals | null {
  if (ROLES.some(isBroken)) return bySide((role) => (isBroken(role) ? broken : 'fight on'));
  return timeIsUp ? { attacker: 'fall back', defender: 'fight on' } : null;
}

/** The ending for systems in which a side breaks when half its elements are gone. */
export function endingByHalves(
  board: Board,
  broken: Reaction,
  timeIsUp: boolean,
): Withdrawals | null {
  return endingWhen((side) => isHalfGone(board, side), broken, timeIsUp);
}
