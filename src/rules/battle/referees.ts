import { log, Refusal } from '../context';
import type { Context } from '../context';
import { roundHalfUp, sum } from '../lists';
import { bySide, MOST_VERDICTS, REACTIONS, ROLES } from '../model/battle';
import type { Role } from '../model/battle';
import type { Result, Verdict } from '../model/board';
import type { Unit } from '../model/unit';
import { menIn } from '../units';
import type { Engagement } from './engagement';
import { victorOf } from './round';
import type { Round } from './system';

// A verdict can wait beside a second one, until the GM takes either, their mean, or his own figures.

export function hold(context: Context, { at, verdicts }: Engagement, verdict: Verdict): void {
  if (verdicts.length >= MOST_VERDICTS)
    throw new Refusal('This battle has two results already. Accept one, or set one aside.');
  verdicts.push(verdict);
  log(context, { kind: 'refereed', at, system: verdict.system, referee: verdict.referee });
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
  return { system: 'mean', referee: '', hours, ...shares, scars: [], board: null };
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
