import { log, Refusal } from '../context';
import type { Context } from '../context';
import { groupBy, rankBy, roundHalfUp, sum } from '../../util';
import { bySide, MOST_VERDICTS, REACTIONS, ROLES } from '../model/battle';
import type { Role } from '../model/battle';
import type { Result, Scar, Verdict } from '../model/board';
import type { Unit } from '../model/unit';
import { menIn } from '../units';
import { meanTraits } from './board/verdict';
import type { Engagement } from './engagement';
import { victorOf } from './round';
import type { Round } from './system';

// A verdict can wait beside a second one, until the GM takes either, their mean, or his own figures.

/** A board that is still being fought on will need its place too. */
export function hasRoomForVerdict({
  verdicts,
  board,
}: Pick<Engagement, 'verdicts' | 'board'>): boolean {
  return verdicts.length + (board ? 1 : 0) < MOST_VERDICTS;
}

export function requireRoomForVerdict(engagement: Pick<Engagement, 'verdicts' | 'board'>): void {
  if (hasRoomForVerdict(engagement)) return;
  throw new Refusal(
    engagement.board
      ? 'One result is waiting, and the board will give the second. Finish it, or give it up.'
      : 'This battle has two results already. Accept one, or set one aside.',
  );
}

export function hold(context: Context, engagement: Engagement, verdict: Verdict): void {
  const { at, verdicts } = engagement;
  requireRoomForVerdict(engagement);
  verdicts.push(verdict);
  log(context, { kind: 'refereed', at, system: verdict.system, referee: verdict.referee });
}

/** Each unit loses the mean number of elements, first those that both referees struck off, and keeps the mean of its traits. */
function meanScars(verdicts: Verdict[]): Scar[] {
  const told = verdicts.filter(({ scars }) => scars.length > 0);
  return [
    ...groupBy(
      told.flatMap(({ scars }) => scars),
      ({ side, unit }) => `${side} ${unit}`,
    ).values(),
  ].flatMap((ofUnit) => {
    const lost = roundHalfUp(ofUnit.filter((scar) => scar.lost).length / told.length);
    const elements = rankBy(
      [...groupBy(ofUnit, ({ element }) => element).values()],
      (scars) => -scars.filter((scar) => scar.lost).length,
    );
    return elements.map((scars, index) => ({
      ...(scars[0] as Scar),
      lost: index < lost,
      traits: meanTraits(scars),
    }));
  });
}

/** If the referees disagree about who withdraws, both sides do. */
export function meanOf(verdicts: Verdict[]): Verdict {
  const mean = (value: (verdict: Verdict) => number): number =>
    roundHalfUp(sum(verdicts, value) / verdicts.length);
  const timed = verdicts.flatMap(({ hours }) => hours ?? []);
  const shares = bySide((role) => ({
    losses: Array.from(
      { length: Math.max(...verdicts.map((verdict) => verdict[role].losses.length)) },
      (_, unit) => mean((verdict) => verdict[role].losses[unit] ?? 0),
    ),
    withdraws:
      REACTIONS[mean((verdict) => REACTIONS.indexOf(verdict[role].withdraws))] ?? 'fight on',
  }));
  const hours = timed.length > 0 ? sum(timed, Number) / timed.length : null;
  return { system: 'mean', referee: '', hours, ...shares, scars: meanScars(verdicts), board: null };
}

export function verdictCalled({ verdicts }: Engagement, choice: number | 'mean'): Verdict {
  const verdict =
    choice === 'mean' ? verdicts.length > 1 && meanOf(verdicts) : verdicts[choice - 1];
  if (!verdict)
    throw new Refusal(
      `This battle has ${verdicts.length === 0 ? 'no result' : 'only one result'} waiting.`,
    );
  return verdict;
}

/** A side's percentage: those of its units, weighted by their men. */
function sideLoss(units: Unit[], losses: number[]): number {
  return roundHalfUp(
    units.reduce((lost, { men }, index) => lost + men * (losses[index] ?? 0), 0) / menIn(units),
  );
}

export function victorIn(
  engagement: Record<Role, { units: unknown[] }>,
  verdict: Pick<Verdict, Role>,
): Role | 'neither' {
  return victorOf(
    bySide((role) => ({
      stays:
        verdict[role].withdraws === 'fight on' &&
        engagement[role].units.some((_, index) => verdict[role].losses[index] !== 100),
    })),
  );
}

/** As another referee would send it. */
export function resultOf(engagement: Engagement, verdict: Verdict): Result {
  const { system, referee, hours } = verdict;
  const losses = ROLES.flatMap((role) =>
    engagement[role].units.map(({ id }, index): [string, number] => [
      id,
      verdict[role].losses[index] ?? 0,
    ]),
  );
  return {
    system,
    referee,
    hours,
    losses: Object.fromEntries(losses),
    ...bySide((role) => verdict[role].withdraws),
  };
}

function leaveScars(engagement: Engagement, { scars }: Verdict): void {
  // From the last, so that striking an element off leaves the others' places as they are.
  for (const { side, unit: index, element, lost, traits } of scars.toSorted(
    (a, b) => (b.element ?? 0) - (a.element ?? 0),
  )) {
    const unit = engagement[side].units[index];
    Object.assign((element === null ? unit : unit?.elements[element])?.traits ?? {}, traits);
    if (lost && element !== null) unit?.elements.splice(element, 1);
  }
}

/** Lets a verdict count, as the battle's last round. */
export function accept(engagement: Engagement, verdict: Verdict): Round {
  const { system, referee, hours, board } = verdict;
  leaveScars(engagement, verdict);
  const blows = bySide((role) => {
    const { losses, withdraws } = verdict[role];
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
