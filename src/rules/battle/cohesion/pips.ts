import { pluralize } from '../../../util';
import type { Role } from '../../model/battle';
import type { Piece } from '../../model/board';
import type { Unit } from '../../model/unit';
import { unitWithBestCcr } from '../../units';
import { addToLog, rollDie } from '../board/checks';
import { placedElements, markOf, sameUnit, setMarks, unitOf } from '../board/pieces';
import type { BoardOption } from '../board/rules';
import { armOf } from './arms';
import type { CohesionBattlefield } from './numbers';

// A side is a division under its best commander, and each of its units a brigade.

/** The pips that a brigade can expect from its own die. */
const USUAL_PIPS = 3;

function rollPips(
  field: CohesionBattlefield,
  side: Role,
  who: string,
  { commander: { ccr } }: Unit,
): number {
  const bonus = ccr >= field.n.exceptionalCcr ? 1 : ccr <= field.n.poorCcr ? -1 : 0;
  const die = rollDie(field, 'D6', `Pips for ${who}`);
  const rated =
    bonus === 0 ? '' : ` ${bonus > 0 ? '+ 1 exceptional' : '− 1 poor'} = ${die + bonus}`;
  addToLog(field, side, `Pips for ${who}: D6 = ${die}${rated}.`);
  return die + bonus;
}

export function rollForDivision(field: CohesionBattlefield, side: Role): void {
  field.board[side].ownPoints = rollPips(
    field,
    side,
    `the ${side}s’ division`,
    unitWithBestCcr(field.units[side]) as Unit,
  );
}

export function rollForBrigades(field: CohesionBattlefield, side: Role): void {
  const { points } = field.board[side];
  for (const [index, unit] of field.units[side].entries()) {
    const passed = points[index] ?? 0;
    if (passed > 0)
      addToLog(field, side, `The division has passed ${pluralize(passed, 'pip')} to ${unit.name}.`);
    if (
      placedElements(field.board, side).some(
        (piece) => piece.unit === index && !isDivisional(piece),
      )
    )
      points[index] = passed + rollPips(field, side, unit.name, unit);
  }
}

/**
 * Whether the piece is moved by the division's pips: wagons, and batteries not attached to a
 * brigade.
 */
function isDivisional(piece: Piece): boolean {
  return piece.kind === 'wagon' || (armOf(piece) === 'battery' && markOf(piece, 'attached') === 0);
}

/**
 * The option to pass a pip from the division to this piece's brigade. The automatic commander keeps
 * one for each divisional battery, and passes the rest to the brigade that is shortest of pips.
 */
export function passPipOptions(field: CohesionBattlefield, piece: Piece): BoardOption[] {
  const side = field.board[piece.side];
  if (side.ownPoints === 0 || !piece.at || isDivisional(piece) || armOf(piece) === 'train')
    return [];
  const all = placedElements(field.board, piece.side);
  const need = (of: Piece): number =>
    all.filter((each) => sameUnit(each, of) && !isDivisional(each)).length -
    (side.points[of.unit] ?? 0) -
    USUAL_PIPS;
  const isNeediest = all.every((other) => isDivisional(other) || need(other) <= need(piece));
  const run = (): void => {
    side.ownPoints -= 1;
    side.points[piece.unit] = (side.points[piece.unit] ?? 0) + 1;
  };
  const spare = side.ownPoints > all.filter(isDivisional).length;
  return [
    {
      do: 'pass',
      label: `Pass a pip to ${unitOf(field, piece).name}`,
      worth: Number(spare && isNeediest),
      run,
    },
  ];
}

/**
 * The actions that a piece can still take. One that is not yet activated has all of them, if there
 * is a pip for it.
 */
export function actionsLeft({ board, n }: CohesionBattlefield, piece: Piece): number {
  if (markOf(piece, 'activated') > 0) return markOf(piece, 'actions');
  const { ownPoints, points } = board[piece.side];
  return (isDivisional(piece) ? ownPoints : (points[piece.unit] ?? 0)) > 0 ? n.actions : 0;
}

/** Spends a piece's actions. Its first action also spends the pip that activates it. */
export function spendActions(field: CohesionBattlefield, piece: Piece, actions: number): void {
  const [side, left] = [field.board[piece.side], actionsLeft(field, piece) - actions];
  if (markOf(piece, 'activated') === 0) {
    if (isDivisional(piece)) side.ownPoints -= 1;
    else side.points[piece.unit] = (side.points[piece.unit] ?? 1) - 1;
  }
  setMarks(piece, { activated: 1, actions: left });
}
