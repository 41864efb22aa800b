import type { Context } from '../context';
import { split } from '../merge-split';
import type { Campaign } from '../model/campaign';
import type { StandingOrders } from '../model/orders';
import type { Town } from '../model/town';
import type { PlacedUnit, Unit } from '../model/unit';
import type { Army } from './army';
import { isWaiting, newOrders, ordersOf, withAutomaticDice } from './commander';
import type { Picture } from './picture';

// The guards and detachments that a commander splits off. Each is named after his unit, so that
// the journal shows whose it is.

const PART_SUFFIX = / \((detachment [A-Z]\d*|[^()]+ garrison)\)( \d+)?$/;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** `2nd Rifles`, for that unit or for any part of it. */
export function mainBodyName({ name }: Unit): string {
  return name.replace(PART_SUFFIX, '');
}

/** `2nd Rifles (detachment A)`, with the first letter that is free. */
export function detachmentName({ units }: Campaign, unit: Unit): string {
  const stem = mainBodyName(unit).slice(0, 170);
  const taken = new Set(units.map(({ name }) => name).filter((name) => name.startsWith(stem)));
  for (let index = 0; ; index++) {
    const [letter, round] = [LETTERS[index % LETTERS.length], Math.floor(index / LETTERS.length)];
    const name = `${stem} (detachment ${letter}${round || ''})`;
    if (!taken.has(name)) return name;
  }
}

/** Splits men off under orders from whoever gave the unit its own. They remember where they belong. */
export function detach(
  context: Context,
  unit: PlacedUnit,
  men: number,
  orders: StandingOrders,
  name: string = detachmentName(context.campaign, unit),
): PlacedUnit {
  const detachment = split(withAutomaticDice(context), { unit: unit.id, afvs: 0, men, name });
  detachment[unit.orders ? 'orders' : 'staffOrders'] = orders;
  detachment.memory.detachedFrom = unit.memory.detachedFrom ?? unit.id;
  return detachment as PlacedUnit;
}

export function garrisonOrders({ at }: Pick<Town, 'at'>, recruitTo: number): StandingOrders {
  return newOrders({ task: 'garrison', post: at, odds: '2:1', recruitTo, winter: true });
}

export function detachGuard(
  context: Context,
  unit: PlacedUnit,
  town: Town,
  men: number,
): PlacedUnit {
  const name = `${mainBodyName(unit)} (${town.name} garrison)`;
  const guard = detach(context, unit, men, garrisonOrders(town, men), name);
  guard.type = 'infantry';
  guard.memory.settled = true;
  return guard;
}

/** The units that have left this one for the winter, or are on their way back to it. */
export function detachmentsOf(army: Army, unit: PlacedUnit): PlacedUnit[] {
  return army
    .detachedFrom(unit)
    .filter(
      (each) =>
        each.state === 'ready' && !(ordersOf(each)?.task === 'garrison' && each.memory.settled),
    );
}

/** A unit waits for detachments that are coming back, but not for those that are resting. */
export function awaitsDetachments({ known, army }: Picture, unit: PlacedUnit): boolean {
  return detachmentsOf(army, unit).some((each) => !isWaiting(known, each));
}
