import * as z from 'zod';
import { log } from '../context';
import { defineCommand } from '../define-command';
import { roll } from '../dice';
import { id, name } from '../model/fields';
import { nameOf } from '../model/journal-parts';
import { requireObedient } from '../mutiny/factor';
import { respite } from '../orders/respite';
import { placed, unitById } from '../units';
import { logDeparture, marchFor, routeFields } from './march';
import { revealIfPlain } from './step';

/** 1-2 picks the first, 3-4 the second, 5-6 the third. */
export function planPicked(d6: number): number {
  return Math.ceil(d6 / 2) - 1;
}

export const planCommand = defineCommand({
  name: 'plan',
  fields: {
    unit: id,
    plans: z.array(z.strictObject({ name, ...routeFields })).length(3),
    hidden: z.boolean().default(false),
  },
  changesKnowledge: false,
  run(context, { unit: id, plans, hidden }): void {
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
  },
});
