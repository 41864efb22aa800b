import { Refusal } from '../../context';
import { ROLES } from '../../model/battle';
import type { Role } from '../../model/battle';
import type { Board, BoardOrder, Piece } from '../../model/board';
import { automaticOrders } from './commander';
import type { BoardRules, Battlefield, BoardOption, BoardPhase, Withdrawals } from './rules';
import { SETTING_UP } from './deployment';
import { sameSquare } from './squares';

/**
 * A side that was caught undeployed has deployed by the end of this turn, even if no enemy has come
 * near.
 */
const LATEST_DEPLOYMENT = 3;

export function phaseOf(rules: BoardRules, { turn, phase }: Board): BoardPhase {
  return (turn > 0 && rules.phases[phase]) || SETTING_UP;
}

export function optionsOf(field: Battlefield, rules: BoardRules, piece: Piece): BoardOption[] {
  return phaseOf(rules, field.board).options?.(field, piece) ?? [];
}

/** Carries out an order of the GM's. */
export function executeOrder(
  field: Battlefield,
  rules: BoardRules,
  order: BoardOrder,
): Withdrawals | null {
  const piece = field.board.pieces.find(({ tag }) => tag === order.piece);
  if (!piece) throw new Refusal(`No piece on the board is called "${order.piece}".`);
  const options = optionsOf(field, rules, piece);
  const option = options.find(
    (each) =>
      each.do === order.do &&
      each.target?.tag === order.target &&
      (!each.to || sameSquare(each.to, order.to)),
  );
  if (!option) {
    const actions = [...new Set(options.map((each) => each.do))];
    throw new Refusal(
      `${piece.name} cannot ${order.do}${actions.includes(order.do) ? ' there' : ' now'}. ${phaseOf(rules, field.board).name}: it can ${actions.join(' or ') || 'do nothing'}.`,
    );
  }
  option.run();
  return rules.ending(field, 'order');
}

function nextPhase(field: Battlefield, rules: BoardRules): Withdrawals | null {
  const { board } = field;
  do {
    if (board.turn > 0 && board.phase + 1 < rules.phases.length) {
      board.phase += 1;
      continue;
    }
    const ending = board.turn > 0 && rules.ending(field, 'turn');
    if (ending) return ending;
    // Being undeployed lasts until the first turn of close fighting is over.
    for (const side of ROLES.map((role) => board[role]).filter(
      ({ engaged }) => engaged || board.turn >= LATEST_DEPLOYMENT,
    ))
      Object.assign(side, { undeployed: false, multiplier: side.later });
    Object.assign(board, { turn: board.turn + 1, phase: 0 });
  } while (phaseOf(rules, board).skipped?.(field));
  phaseOf(rules, board).begin?.(field);
  return null;
}

/**
 * The automatic commander gives the remaining orders of this phase for these sides, and the next
 * phase begins.
 */
function finishPhase(field: Battlefield, rules: BoardRules, sides: Role[]): Withdrawals | null {
  const phase = phaseOf(rules, field.board);
  for (const option of automaticOrders(field, phase, field.board.turn > 0 ? sides : [])) {
    option.run();
    const ending = rules.ending(field, 'order');
    if (ending) return ending;
  }
  phase.end?.(field);
  return (field.board.turn > 0 && rules.ending(field, 'phase')) || nextPhase(field, rules);
}

/** The sides that have something to order in this phase. */
export function sidesToAct(field: Battlefield, rules: BoardRules): Role[] {
  const acting = new Set(
    field.board.pieces.flatMap((piece) =>
      optionsOf(field, rules, piece).map(({ side = piece.side }) => side),
    ),
  );
  return ROLES.filter((role) => acting.has(role));
}

/**
 * Plays on to the next phase in which someone has a decision to make. The automatic commander plays
 * `sides`.
 */
export function playToNextDecision(
  field: Battlefield,
  rules: BoardRules,
  sides: Role[],
): Withdrawals | null {
  let ending: Withdrawals | null;
  do ending = finishPhase(field, rules, sides);
  while (!ending && !phaseOf(rules, field.board).reserves && sidesToAct(field, rules).length === 0);
  return ending;
}

export function playTurns(
  field: Battlefield,
  rules: BoardRules,
  turns: number,
  sides: Role[],
): Withdrawals | null {
  const last = Math.max(1, field.board.turn) + turns - 1;
  let ending: Withdrawals | null = null;
  while (!ending && turns > 0 && field.board.turn <= last)
    ending = finishPhase(field, rules, sides);
  return ending;
}
