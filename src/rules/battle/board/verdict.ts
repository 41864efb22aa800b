import { groupBy, roundHalfUp, sum } from '../../../util';
import { bySide, ROLES } from '../../model/battle';
import type { Role } from '../../model/battle';
import type { Piece, Scar, Verdict } from '../../model/board';
import type { Traits } from '../../model/element';
import { note } from './checks';
import { elementsOn } from './pieces';
import type { BoardRules, Field, Toll, Withdrawals } from './rules';

// What a finished board comes to: each unit's loss, and what stays with its elements.

export function meanTraits(bearers: { traits?: Traits }[]): Traits {
  const values = groupBy(
    bearers.flatMap(({ traits = {} }) => Object.entries(traits)),
    ([trait]) => trait,
  );
  return Object.fromEntries(
    [...values].map(([trait, all]) => [
      trait,
      roundHalfUp(sum(all, ([, value]) => Number(value) || 0) / all.length),
    ]),
  );
}

/** Elements that are not listed leave their mean with their unit. */
function scarsOf(tolls: (Toll & { piece: Piece })[]): Scar[] {
  const bearers = groupBy(tolls, ({ piece }) => `${piece.side} ${piece.unit} ${piece.element}`);
  return [...bearers.values()].flatMap((alike) => {
    const { piece, lost = false, traits } = alike[0] as (typeof tolls)[number];
    const { side, unit, element } = piece;
    return traits || (lost && element !== null)
      ? [{ side, unit, element, lost, traits: meanTraits(alike) }]
      : [];
  });
}

/** A unit's loss is the mean of its elements'. */
function lossOf(
  field: Field,
  side: Role,
  name: string,
  tolls: (Toll & { piece: Piece })[],
): number {
  const parts = tolls.map(({ piece, loss, weight = piece.men }) => ({ loss, weight }));
  const mean =
    sum(parts, ({ loss, weight }) => loss * weight) / (sum(parts, ({ weight }) => weight) || 1);
  const loss = Math.max(0, Math.min(100, roundHalfUp(mean)));
  const weighted = parts.some(({ weight }) => weight !== parts[0]?.weight)
    ? ', weighted by their men'
    : '';
  note(
    field,
    side,
    `${name} loses ${loss}%: the mean of its elements’ ${parts.map((part) => Math.round(part.loss)).join(', ')}%${weighted}.`,
  );
  return loss;
}

export function verdictOf(field: Field, rules: BoardRules, withdrawals: Withdrawals): Verdict {
  const { board } = field;
  for (const role of ROLES)
    if (withdrawals[role] !== 'fight on') note(field, role, `The ${role}s ${withdrawals[role]}.`);
  const tolls = ROLES.flatMap((role) => elementsOn(board, role)).map((piece) => ({
    piece,
    ...rules.toll(field, piece),
  }));
  const shares = bySide((role) => ({
    losses: field.units[role].map(({ name }, unit) =>
      lossOf(
        field,
        role,
        name,
        tolls.filter(({ piece }) => piece.side === role && piece.unit === unit),
      ),
    ),
    withdraws: withdrawals[role],
  }));
  return {
    system: board.system,
    referee: '',
    hours: Math.max(0, rules.hours(field)),
    ...shares,
    scars: scarsOf(tolls),
    board,
  };
}
