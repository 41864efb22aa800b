import { addDays } from '../calendar';
import { log } from '../context';
import type { Context } from '../context';
import type { Faction } from '../model/faction';
import { journalRefOf } from '../model/journal-parts';
import type { Reason } from '../model/reason';
import type { Operation } from '../model/staff';
import { dayAfterWaiting, isWinterNear } from '../orders/commander';
import { enemiesBeside, strengthIn } from '../orders/force';
import type { Picture } from '../orders/picture';
import { conduct } from './conduct';
import { drawUp } from './draw-up';
import { unitsInOperation } from './led';
import { fieldUnits, hasEscaped, postUnits } from './postings';
import { raiseUnit } from './raising';

/** The days until a staff next meets. */
const RECESS = { success: 10, failure: 3, idle: 5, winter: 30 };
/** The days for which it leaves a target alone, or remembers what it met there. */
const SHELF_DAYS = { plundered: 150, repulsed: 90, failed: 20 };

export function endOperation(context: Context, faction: Faction, why: Reason): void {
  if (!faction.operation) return;
  const { kind, target } = faction.operation;
  const entry = { at: target, faction: journalRefOf(faction), operation: kind, why };
  log(context, { kind: 'operation-ended', ...entry });
  for (const unit of unitsInOperation(context.campaign, faction)) {
    // Those who have arrived keep their plans, so that they rest as after any march.
    if (unit.march) unit.march = unit.memory.plan = unit.memory.waitsUntil = null;
    if (unit.staffOrders?.task === 'home' && !unit.memory.settled)
      Object.assign(unit.staffOrders, { task: 'hold', post: null });
  }
  faction.operation = null;
}

/** Notes how an operation ended, so that the staff does not make the same mistake twice. */
function learnFrom(
  picture: Picture,
  { staff }: Faction,
  { kind, target: at }: Operation,
  { cause }: Reason,
): void {
  const shelve = (days: number, opposition: number | null = null): unknown =>
    staff.shelved.push({ at, until: addDays(picture.known.date, days), opposition });
  if (cause === 'done' && kind === 'raid') shelve(SHELF_DAYS.plundered);
  else if (cause === 'stronger' || cause === 'driven-back')
    shelve(SHELF_DAYS.repulsed, strengthIn(enemiesBeside(picture, at)));
  if (cause !== 'done' && cause !== 'stronger' && cause !== 'winter') shelve(SHELF_DAYS.failed);
  if (cause === 'done' && kind === 'relieve') shelve(SHELF_DAYS.failed);
  staff.meets = dayAfterWaiting(
    picture.known,
    RECESS[cause === 'done' && kind !== 'guard' ? 'success' : 'failure'],
  );
}

/** Raises and posts units, and starts an operation. With none, it says why if the reason is new. */
function meet(context: Context, picture: Picture, faction: Faction): void {
  const [{ known }, { aim, staff }] = [picture, faction];
  if (!aim) return;
  const isEscaping = aim.goal === 'escape';
  const isWintering = isWinterNear(known) && !isEscaping;
  if (!isEscaping) raiseUnit(context, picture, faction);
  if (!isWintering) postUnits(picture, aim);

  const units = fieldUnits(picture);
  const idle: Reason | null = isWintering
    ? { cause: 'winter' }
    : isEscaping && units[0] && units.every(hasEscaped)
      ? { cause: 'arrived' }
      : drawUp(context, picture, faction, aim);
  staff.meets = dayAfterWaiting(known, RECESS[isWintering ? 'winter' : 'idle']);
  if (faction.operation) {
    staff.idle = staff.reported = null;
    return;
  }
  // Between operations its units are often all busy, which is not news.
  const isNews = idle && idle.cause !== 'no-units' && idle.cause !== staff.reported;
  if (isNews && faction.fate !== 'beaten') {
    log(context, { kind: 'staff-waits', at: null, faction: journalRefOf(faction), why: idle });
    staff.reported = idle.cause;
  }
  staff.idle = idle;
}

/** A staff's night: it starts an operation if it has none and is due to meet, and carries it on. */
export function runStaff(context: Context, picture: Picture, faction: Faction): void {
  const { campaign } = context;
  if (!faction.aim) return;
  const isFree =
    !faction.operation ||
    (faction.operation.kind === 'guard' && faction.operation.stage === 'holding');
  if (isFree && (faction.staff.meets ?? '') <= campaign.date) meet(context, picture, faction);
  const { operation } = faction;
  const why =
    operation && conduct(context, picture, operation, unitsInOperation(campaign, faction));
  if (!operation || !why) return;
  learnFrom(picture, faction, operation, why);
  endOperation(context, faction, why);
}
