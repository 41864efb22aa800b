import type { Square } from '../../model/board';
import { note, termsText, total } from '../board/checks';
import { movesTo, SURE_THING } from '../board/commander';
import type { Reaches } from '../board/commander';
import { limberOf, mark, putAt, reachOf, setMarks, stands } from '../board/pieces';
import type { Standing } from '../board/pieces';
import type { Option } from '../board/rules';
import { squareName, stepsBetween } from '../board/squares';
import { armOf, canFire, cvTerms, inRange } from './arms';
import { charge, fire, toTell } from './combat';
import { actionsOf, spend } from './command';
import type { CohesionField } from './numbers';

/**
 * Scores an attack. The automatic commander prefers shaken targets to fresh ones, and puts wagons
 * and limbers last.
 */
function worthOf(field: CohesionField, piece: Standing, target: Standing, isFire: boolean): number {
  const { needs, penalty } = toTell(field, piece, target, isFire);
  const hitChance = Math.min(1, Math.max(0, total(needs) - penalty) / 10);
  const shakeChance = Math.max(0.02, 1 - total(cvTerms(field, target)) / 10);
  const isCaught =
    !isFire &&
    armOf(piece) === 'cavalry' &&
    armOf(target) === 'infantry' &&
    mark(target, 'square') === 0;
  if (armOf(target) === 'train') return hitChance;
  return (
    6 +
    SURE_THING * hitChance * shakeChance * (1 + mark(target, 'steps')) * (isCaught ? 2 : 1) -
    (isFire ? 0 : 1)
  );
}

function attacks(field: CohesionField, piece: Standing): Option[] {
  const option = (action: 'fire' | 'charge', target: Standing): Option => {
    const { needs, penalty } = toTell(field, piece, target, action === 'fire');
    return {
      do: action,
      label: `${action === 'fire' ? 'Fire at' : 'Charge'} ${target.name}: ${termsText(needs)}${penalty ? `, with ${penalty} on the die` : ''}`,
      target,
      worth: worthOf(field, piece, target, action === 'fire'),
      run() {
        spend(field, piece, 1);
        (action === 'fire' ? fire : charge)(field, piece, target);
      },
    };
  };
  const [fires, charges] = [
    canFire(piece) && mark(piece, 'silenced') === 0,
    ['infantry', 'cavalry'].includes(armOf(piece)),
  ];
  return field.board.pieces
    .filter(stands)
    .filter(({ side }) => side !== piece.side)
    .flatMap((target) => [
      ...(fires && inRange(field, piece, piece.at, target.at) ? [option('fire', target)] : []),
      ...(charges && stepsBetween(piece.at, target.at) === 1 ? [option('charge', target)] : []),
    ]);
}

/** Guns without a limber cannot move. Infantry that moves is no longer formed in square. */
function moves(field: CohesionField, piece: Standing): Option[] {
  if (armOf(piece) === 'battery' && !limberOf(field.board, piece)) return [];
  const reaches: Reaches = (from, { at }) => inRange(field, piece, from, at);
  const options = movesTo(field, piece, reachOf(field, piece, 1), reaches, (to: Square) => {
    spend(field, piece, 1);
    putAt(field.board, piece, to);
    setMarks(piece, { square: 0 });
    note(field, piece.side, `${piece.name} moves to ${squareName(to)}.`);
  });
  // There are too few pips to move everyone, so elements with a higher CV go first.
  return options.map((option) => ({ ...option, worth: (option.worth * mark(piece, 'cv')) / 4 }));
}

/** Orders to change formation, to mount or dismount, or to rally. */
function drills(field: CohesionField, piece: Standing): Option[] {
  const all = field.n.actions;
  const [skirmishing, dismounted] = [mark(piece, 'skirmishing') > 0, mark(piece, 'dismounted') > 0];
  const inLine = ['infantry', 'cavalry'].includes(armOf(piece));
  const drill = (
    action: string,
    label: string,
    logText: string,
    actions: number,
    marks: Record<string, number>,
    worth: number = 0,
  ): Option[] =>
    actions > actionsOf(field, piece)
      ? []
      : [
          {
            do: action,
            label,
            worth,
            run() {
              spend(field, piece, actions);
              setMarks(piece, marks);
              note(field, piece.side, `${piece.name} ${logText}.`);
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
    ...(mark(piece, 'steps') > 0 && mark(piece, 'activated') === 0
      ? drill(
          'stand',
          'Stand, and rally at the end of the turn',
          'stands to rally',
          all,
          {},
          mark(piece, 'steps'),
        )
      : []),
  ];
}

/** A limber goes with its guns, and takes no orders. */
export function actions(field: CohesionField, piece: Standing): Option[] {
  if (piece.kind === 'limber' || actionsOf(field, piece) <= 0) return [];
  return [...attacks(field, piece), ...moves(field, piece), ...drills(field, piece)];
}
