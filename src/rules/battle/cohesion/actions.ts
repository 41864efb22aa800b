import type { Square } from '../../model/board';
import { addToLog, termsText, sumOfTerms } from '../board/checks';
import { movesTo, CERTAIN_HIT_WORTH } from '../board/commander';
import type { CanAttack } from '../board/commander';
import {
  limberOf,
  markOf,
  putAt,
  reachableSquares,
  setMarks,
  isPlacedPiece,
} from '../board/pieces';
import type { PlacedPiece } from '../board/pieces';
import type { BoardOption } from '../board/rules';
import { squareName, stepsBetween } from '../board/squares';
import { armOf, canFire, cvTerms, inRange } from './arms';
import { charge, fire, hitTerms } from './combat';
import { actionsLeft, spendActions } from './pips';
import type { CohesionBattlefield } from './numbers';

/**
 * Scores an attack. The automatic commander prefers shaken targets to fresh ones, and puts wagons
 * and limbers last.
 */
function worthOf(
  field: CohesionBattlefield,
  piece: PlacedPiece,
  target: PlacedPiece,
  isFire: boolean,
): number {
  const { needs, penalty } = hitTerms(field, piece, target, isFire);
  const hitChance = Math.min(1, Math.max(0, sumOfTerms(needs) - penalty) / 10);
  const shakeChance = Math.max(0.02, 1 - sumOfTerms(cvTerms(field, target)) / 10);
  const isCaught =
    !isFire &&
    armOf(piece) === 'cavalry' &&
    armOf(target) === 'infantry' &&
    markOf(target, 'square') === 0;
  if (armOf(target) === 'train') return hitChance;
  return (
    6 +
    CERTAIN_HIT_WORTH *
      hitChance *
      shakeChance *
      (1 + markOf(target, 'steps')) *
      (isCaught ? 2 : 1) -
    (isFire ? 0 : 1)
  );
}

function attacks(field: CohesionBattlefield, piece: PlacedPiece): BoardOption[] {
  const option = (action: 'fire' | 'charge', target: PlacedPiece): BoardOption => {
    const { needs, penalty } = hitTerms(field, piece, target, action === 'fire');
    return {
      do: action,
      label: `${action === 'fire' ? 'Fire at' : 'Charge'} ${target.name}: ${termsText(needs)}${penalty ? `, with ${penalty} on the die` : ''}`,
      target,
      worth: worthOf(field, piece, target, action === 'fire'),
      run() {
        spendActions(field, piece, 1);
        (action === 'fire' ? fire : charge)(field, piece, target);
      },
    };
  };
  const [fires, charges] = [
    canFire(piece) && markOf(piece, 'silenced') === 0,
    ['infantry', 'cavalry'].includes(armOf(piece)),
  ];
  return field.board.pieces
    .filter(isPlacedPiece)
    .filter(({ side }) => side !== piece.side)
    .flatMap((target) => [
      ...(fires && inRange(field, piece, piece.at, target.at) ? [option('fire', target)] : []),
      ...(charges && stepsBetween(piece.at, target.at) === 1 ? [option('charge', target)] : []),
    ]);
}

/** Guns without a limber cannot move. Infantry that moves is no longer formed in square. */
function moves(field: CohesionBattlefield, piece: PlacedPiece): BoardOption[] {
  if (armOf(piece) === 'battery' && !limberOf(field.board, piece)) return [];
  const reaches: CanAttack = (from, { at }) => inRange(field, piece, from, at);
  const options = movesTo(
    field,
    piece,
    reachableSquares(field, piece, 1),
    reaches,
    (to: Square) => {
      spendActions(field, piece, 1);
      putAt(field.board, piece, to);
      setMarks(piece, { square: 0 });
      addToLog(field, piece.side, `${piece.name} moves to ${squareName(to)}.`);
    },
  );
  // There are too few pips to move everyone, so elements with a higher CV go first.
  return options.map((option) => ({ ...option, worth: (option.worth * markOf(piece, 'cv')) / 4 }));
}

/** Orders to change formation, to mount or dismount, or to rally. */
function drills(field: CohesionBattlefield, piece: PlacedPiece): BoardOption[] {
  const all = field.n.actions;
  const [skirmishing, dismounted] = [
    markOf(piece, 'skirmishing') > 0,
    markOf(piece, 'dismounted') > 0,
  ];
  const inLine = ['infantry', 'cavalry'].includes(armOf(piece));
  const drill = (
    action: string,
    label: string,
    logText: string,
    actions: number,
    marks: Record<string, number>,
    worth: number = 0,
  ): BoardOption[] =>
    actions > actionsLeft(field, piece)
      ? []
      : [
          {
            do: action,
            label,
            worth,
            run() {
              spendActions(field, piece, actions);
              setMarks(piece, marks);
              addToLog(field, piece.side, `${piece.name} ${logText}.`);
            },
          },
        ];
  return [
    ...(inLine && !skirmishing
      ? drill('skirmish', 'Form skirmish line (both actions)', 'forms skirmish line', all, {
          skirmishing: 1,
          square: 0,
        })
      : []),
    ...(skirmishing
      ? drill('close', 'Call the skirmishers in', 'calls its skirmishers in', 1, { skirmishing: 0 })
      : []),
    ...(piece.kind === 'cavalry' && !dismounted
      ? drill('dismount', 'Dismount', 'dismounts', 1, { dismounted: 1 })
      : []),
    ...(dismounted ? drill('mount', 'Mount', 'mounts', 1, { dismounted: 0, square: 0 }) : []),
    ...(markOf(piece, 'steps') > 0 && markOf(piece, 'activated') === 0
      ? drill(
          'stand',
          'Stand, and rally at the end of the turn',
          'stands to rally',
          all,
          {},
          markOf(piece, 'steps'),
        )
      : []),
  ];
}

/** A limber goes with its guns, and takes no orders. */
export function actionOptions(field: CohesionBattlefield, piece: PlacedPiece): BoardOption[] {
  if (piece.kind === 'limber' || actionsLeft(field, piece) <= 0) return [];
  return [...attacks(field, piece), ...moves(field, piece), ...drills(field, piece)];
}
