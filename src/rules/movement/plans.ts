import type { ParsedCommand } from '../commands';
import { log } from '../context';
import type { Context } from '../context';
import { roll } from '../dice';
import { nameOf } from '../model/journal-parts';
import { requireObedient } from '../mutiny/factor';
import { respite } from '../orders/respite';
import { placed, unitById } from '../units';
import { logDeparture, marchFor } from './march';
import { revealIfPlain } from './step';

/** 1-2 picks the first, 3-4 the second, 5-6 the third. */
export function planPicked(d6: number): number {
  return Math.ceil(d6 / 2) - 1;
}

export function plan(context: Context, { unit: id, plans, hidden }: ParsedCommand<'plan'>): void {
  const unit = placed(unitById(context.campaign, id));
  requireObedient(context, [unit]);
  // All three must be possible, whichever the die picks.
  const marches = plans.map(({ via, roads }) => marchFor(context, unit, via, roads));
  const dice = roll(context, {
    die: 'D6',
    purpose: 'plan',
    subject: unit.id,
    prompt: `The plan of ${unit.name}`,
  });
  const names = plans.map(({ name }) => name);
  const march = marches[planPicked(dice.total)];
  if (!march) return;
  revealIfPlain(context, unit, true);

  log(context, {
    kind: 'planned',
    at: unit.at,
    unit: nameOf(unit),
    plans: names,
    roll: hidden ? null : dice,
  });
  unit.march = march;
  if (hidden)
    march.secret = { plans: names, roll: dice, routes: marches.map(({ route }) => [...route]) };
  else logDeparture(context, [unit]);
  respite(context.campaign, [unit]);
  revealIfPlain(context, unit);
}
