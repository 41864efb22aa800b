import { freeId, idsOf } from '../util';
import { forbidIfStrict } from './context';
import type { Context } from './context';
import { requireFreeId } from './edits/changes';
import type { Campaign } from './model/campaign';

// The journal and the chronicle know a unit by its code, so no code is given out twice.

/** Every code that a unit has, has had, or will have when it arrives as a reinforcement. */
export function usedCodes({ units, retiredCodes, events }: Campaign): string[] {
  return idsOf(units).concat(
    retiredCodes,
    events.flatMap((event) => idsOf(event.units)),
  );
}

/** The first of `stem-1`, `stem-2`… that has never been used. */
export function newUnitCode(campaign: Campaign, stem: string): string {
  return freeId(usedCodes(campaign), stem);
}

/** Checks a code that a command states. A script may bring a unit back under its old code. */
export function requireNewCode(context: Context, code: string): void {
  const { units, retiredCodes } = context.campaign;
  requireFreeId(units, code);
  if (retiredCodes.includes(code)) {
    const reason = `"${code}" has been a unit’s code before, and the record would take the two for one.`;
    forbidIfStrict(context, 'units', reason);
  } else if (usedCodes(context.campaign).includes(code)) {
    forbidIfStrict(context, 'units', `"${code}" is the code of a unit on the calendar.`);
  }
}
