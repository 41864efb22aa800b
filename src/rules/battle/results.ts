import { log, Refusal } from '../context';
import type { Context } from '../context';
import { groupBy, roundHalfUp, sortBy, sum } from '../../util';
import { bySide, MOST_WAITING_RESULTS, REACTIONS, ROLES } from '../model/battle';
import type { Role } from '../model/battle';
import type { TypedResult, ElementChange, BattleResult } from '../model/board';
import type { Unit } from '../model/unit';
import { menIn } from '../units';
import { meanTraits } from './board/result';
import type { Engagement } from './engagement';
import { victorOf } from './round';
import type { Round } from './system';

// A result can wait beside a second one, until the GM accepts either, their mean, or his own
// figures.

/** An unfinished board counts as a result, since it will produce one. */
export function hasRoomForResult({
  verdicts,
  board,
}: Pick<Engagement, 'verdicts' | 'board'>): boolean {
  return verdicts.length + (board ? 1 : 0) < MOST_WAITING_RESULTS;
}

export function requireRoomForResult(engagement: Pick<Engagement, 'verdicts' | 'board'>): void {
  if (hasRoomForResult(engagement)) return;
  throw new Refusal(
    engagement.board
      ? 'One result is waiting, and the board will give the second. Finish it, or give it up.'
      : 'This battle has two results already. Accept one, or set one aside.',
  );
}

/** Keeps a result with the paused battle, without applying it. */
export function holdResult(context: Context, engagement: Engagement, result: BattleResult): void {
  const { at, verdicts } = engagement;
  requireRoomForResult(engagement);
  verdicts.push(result);
  log(context, { kind: 'refereed', at, system: result.system, referee: result.referee });
}

/**
 * Each unit loses the mean number of elements, starting with those that both referees removed. A
 * result that names no element has removed none. Traits are averaged.
 */
function meanElementChanges(verdicts: BattleResult[]): ElementChange[] {
  return [
    ...groupBy(
      verdicts.flatMap(({ scars }) => scars),
      ({ side, unit }) => `${side} ${unit}`,
    ).values(),
  ].flatMap((ofUnit) => {
    const lost = roundHalfUp(ofUnit.filter((scar) => scar.lost).length / verdicts.length);
    const elements = sortBy(
      [...groupBy(ofUnit, ({ element }) => element).values()],
      (scars) => -scars.filter((scar) => scar.lost).length,
    );
    return elements.map((scars, index) => ({
      ...(scars[0] as ElementChange),
      lost: index < lost,
      traits: meanTraits(scars),
    }));
  });
}

/** If the referees disagree about who withdraws, both sides do. */
export function meanResult(verdicts: BattleResult[]): BattleResult {
  const mean = (value: (result: BattleResult) => number): number =>
    roundHalfUp(sum(verdicts, value) / verdicts.length);
  const timed = verdicts.flatMap(({ hours }) => hours ?? []);
  const sides = bySide((role) => ({
    losses: Array.from(
      { length: Math.max(...verdicts.map((result) => result[role].losses.length)) },
      (_, unit) => mean((result) => result[role].losses[unit] ?? 0),
    ),
    withdraws: REACTIONS[mean((result) => REACTIONS.indexOf(result[role].withdraws))] ?? 'fight on',
  }));
  const hours = timed.length > 0 ? sum(timed, Number) / timed.length : null;
  return {
    system: 'mean',
    referee: '',
    hours,
    ...sides,
    scars: meanElementChanges(verdicts),
    board: null,
  };
}

/** The first or second waiting result (counted from 1), or their mean. */
export function waitingResult({ verdicts }: Engagement, choice: number | 'mean'): BattleResult {
  const result =
    choice === 'mean' ? verdicts.length > 1 && meanResult(verdicts) : verdicts[choice - 1];
  if (!result)
    throw new Refusal(
      `This battle has ${verdicts.length === 0 ? 'no result' : 'only one result'} waiting.`,
    );
  return result;
}

/** A side's loss as a percentage: the mean of its units' losses, weighted by their men. */
function sideLoss(units: Unit[], losses: number[]): number {
  return roundHalfUp(
    units.reduce((lost, { men }, index) => lost + men * (losses[index] ?? 0), 0) / menIn(units),
  );
}

export function victorIn(
  engagement: Record<Role, { units: unknown[] }>,
  result: Pick<BattleResult, Role>,
): Role | 'neither' {
  return victorOf(
    bySide((role) => ({
      stays:
        result[role].withdraws === 'fight on' &&
        engagement[role].units.some((_, index) => result[role].losses[index] !== 100),
    })),
  );
}

/** The result in the form that a referee types or sends, with losses by unit code. */
export function toTypedResult(engagement: Engagement, result: BattleResult): TypedResult {
  const { system, referee, hours } = result;
  const losses = ROLES.flatMap((role) =>
    engagement[role].units.map(({ id }, index): [string, number] => [
      id,
      result[role].losses[index] ?? 0,
    ]),
  );
  return {
    system,
    referee,
    hours,
    losses: Object.fromEntries(losses),
    ...bySide((role) => result[role].withdraws),
  };
}

function changeElements(engagement: Engagement, { scars }: BattleResult): void {
  // Last element first, so that removing one does not shift the indexes still to come.
  for (const { side, unit: index, element, lost, traits } of scars.toSorted(
    (a, b) => (b.element ?? 0) - (a.element ?? 0),
  )) {
    const unit = engagement[side].units[index];
    Object.assign((element === null ? unit : unit?.elements[element])?.traits ?? {}, traits);
    if (lost && element !== null) unit?.elements.splice(element, 1);
  }
}

/** Applies the result's changes to elements, and returns its losses as the battle's last round. */
export function acceptResult(engagement: Engagement, result: BattleResult): Round {
  const { system, referee, hours, board } = result;
  changeElements(engagement, result);
  const blows = bySide((role) => {
    const { losses, withdraws } = result[role];
    const byUnit = engagement[role].units.map((_, index) => losses[index] ?? 0);
    return {
      eliminated: false,
      starred: false,
      loss: sideLoss(engagement[role].units, losses),
      byUnit,
      reaction: withdraws,
    };
  });
  return { blows, working: { kind: 'fought', system, referee, hours, board } };
}
