import type { ParsedCommand } from '../../commands';
import { Refusal } from '../../context';
import { diceOf } from '../../dice';
import { ROLES } from '../../model/battle';
import type { Board } from '../../model/board';
import type { BattleSystem } from '../system';
import type { BoardRules, Field, Withdrawals } from './rules';
import { fieldOf, fieldUnits, newBoard } from './set-up';
import { isOnBoard, letterOf, squareName } from './squares';
import { obey, playTurns, step } from './turns';
import { verdictOf } from './verdict';

/** One that the rules may change in place. The lines of its log are shared. */
export function workingCopy({ log, ...board }: Board): Board {
  return { ...structuredClone(board), log: [...log] };
}

function paint(board: Board, strokes: NonNullable<ParsedCommand<'battle'>['paint']>): void {
  for (const { at, ground } of strokes) {
    if (!isOnBoard(board, at)) throw new Refusal(`Square ${squareName(at)} is off the board.`);
    const [x, y] = at;
    board.ground = board.ground.map((row, index) =>
      index === y ? row.slice(0, x) + letterOf(ground) + row.slice(x + 1) : row,
    );
  }
}

/** First the GM's own orders, then the steps or the turns that he asks for. With none of these, all of it. */
function play(field: Field, rules: BoardRules, order: ParsedCommand<'battle'>): Withdrawals | null {
  const { deeds, steps, paint: strokes, reserves, byHand = field.board.byHand } = order;
  const sides = ROLES.filter((role) => !byHand.includes(role));
  field.board.byHand = byHand;
  let ending: Withdrawals | null = null;
  for (const deed of deeds ?? []) ending ??= obey(field, rules, deed);
  for (let taken = 0; taken < (steps ?? 0); taken++) ending ??= step(field, rules, sides);
  return (
    ending ??
    playTurns(
      field,
      rules,
      order.rounds ?? ((deeds ?? steps ?? strokes ?? reserves) === undefined ? Infinity : 0),
      sides,
    )
  );
}

export function onBoard<Key extends string>(typed: BoardRules<Key>): BattleSystem {
  // The board hands a system only its own numbers.
  const rules = typed as unknown as BoardRules;
  return {
    name: rules.name,
    capabilities: {
      foughtInRounds: false,
      usesColumns: false,
      hasBoard: true,
      takesTypedResult: false,
      forecast: 'trials',
    },
    board: rules,
    *fight(context, engagement, order) {
      const { campaign } = context;
      const dice = diceOf(context);
      const board = engagement.board
        ? workingCopy(engagement.board)
        : newBoard(campaign, engagement, order.system, rules, dice);
      const field = fieldOf(campaign, engagement, rules, board, dice);
      paint(board, order.paint ?? []);
      fieldUnits(campaign.settings, field, rules);
      const ending = play(field, rules, order);
      engagement.ground = board.ground;
      engagement.board = ending ? null : board;
      if (ending) yield verdictOf(field, rules, ending);
    },
  };
}
