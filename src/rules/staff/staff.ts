import { maxOf, sum } from '../../util';
import { addDays } from '../calendar';
import { log } from '../context';
import type { Context } from '../context';
import type { Faction } from '../model/faction';
import { journalRefOf } from '../model/journal-parts';
import type { Cause, Reason } from '../model/reason';
import type { Aim, Operation } from '../model/staff';
import type { PlacedUnit } from '../model/unit';
import { REPULSE_DAYS } from '../orders/commander';
import { enemiesBeside, strengthIn } from '../orders/force';
import type { Picture } from '../orders/picture';
import { isOccupied } from '../towns/control';
import { staffAim } from '../turns/played';
import { menIn, strengthOf } from '../units';
import { conduct } from './conduct';
import { drawUp } from './draw-up';
import { noteGarrisons, noteLosses } from './experience';
import { unitsInOperation } from './led';
import { alertUnits, fieldUnits, hasEscaped, postUnits } from './postings';
import { raiseUnits } from './raising';

/** The days until a staff next meets. */
const RECESS = { success: 7, failure: 3, idle: 5, winter: 15 };
/** The days from going into winter quarters to the first sortie, between two, and after the last. */
const SORTIE_DAYS = { first: 60, between: 90, beforeSummer: 21 };
/** The days for which it leaves a target alone. */
const SHELF_DAYS = { plundered: 150, failed: 20 };
/** The least pause after a conquest, and what is added if the garrisons equal the field army. */
const PAUSE_DAYS = { least: 5, stretched: 30 };
const NEAR_MATCH = 0.75;
/** The ordinary reasons for a short wait, which are not news. */
const BETWEEN_OPERATIONS: Cause[] = ['no-units', 'consolidating'];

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

/** An army with men to spare presses on. One that its occupied towns have stretched waits longer. */
function daysToConsolidate(picture: Picture): number {
  const { known, faction } = picture;
  const occupied = known.towns.filter((town) => town.holder === faction && isOccupied(known, town));
  const tied = sum(occupied, ({ size }) => known.settings.garrison[size]);
  const share = Math.min(1, tied / Math.max(1, menIn(fieldUnits(picture))));
  return PAUSE_DAYS.least + Math.round(PAUSE_DAYS.stretched * share);
}

/** Notes how an operation ended, so that the staff does not make the same mistake twice. */
function learnFrom(
  picture: Picture,
  { staff }: Faction,
  { kind, target: at }: Operation,
  { cause }: Reason,
  units: PlacedUnit[],
): void {
  const shelve = (days: number, opposition: number | null = null): unknown =>
    staff.shelved.push({ at, until: addDays(picture.known.date, days), opposition });
  if (cause === 'done' && kind === 'take')
    staff.advances = addDays(picture.known.date, daysToConsolidate(picture));
  if (cause === 'done' && kind === 'raid') shelve(SHELF_DAYS.plundered);
  if (cause === 'stronger' || cause === 'driven-back' || cause === 'destroyed') {
    // It may have been stopped on the way. Whatever stopped it was nearly a match for it.
    const met = [at, ...units.map((unit) => unit.at)].map((hex) => enemiesBeside(picture, hex));
    const own = sum(units, (unit) => strengthOf(picture.known.settings, unit));
    shelve(REPULSE_DAYS, Math.max(maxOf(met, strengthIn), NEAR_MATCH * own));
  }
  if (cause !== 'done' && cause !== 'stronger' && cause !== 'winter' && cause !== 'reassigned')
    shelve(SHELF_DAYS.failed);
  if (cause === 'done' && kind === 'relieve') shelve(SHELF_DAYS.failed);
  staff.meets = picture.season.dayAfterWaiting(
    RECESS[cause === 'done' && kind !== 'guard' ? 'success' : 'failure'],
  );
}

/** In winter the army keeps to its quarters, but for a rare sortie against something close by. */
function planWinter(context: Context, picture: Picture, faction: Faction, aim: Aim): Reason | null {
  const [{ date }, { staff }] = [picture.known, faction];
  staff.sorties ??= addDays(date, SORTIE_DAYS.first);
  const { beforeSummer } = SORTIE_DAYS;
  const isSummerNear = picture.season.dayAfterWaiting(beforeSummer) < addDays(date, beforeSummer);
  if (staff.sorties > date || isSummerNear || drawUp(context, picture, faction, aim))
    return { cause: 'wintering' };
  staff.sorties = addDays(date, SORTIE_DAYS.between);
  return null;
}

function planSummer(context: Context, picture: Picture, faction: Faction, aim: Aim): Reason | null {
  const { staff } = faction;
  staff.sorties = null;
  postUnits(context, picture, staff, aim);
  if (picture.army.units.length === 0) return { cause: 'no-recruits' };
  const idle = drawUp(context, picture, faction, aim);
  if (!idle || !BETWEEN_OPERATIONS.includes(idle.cause))
    staff.wasTooWeak = idle?.cause === 'too-weak';
  return idle;
}

function planEscape(context: Context, picture: Picture, faction: Faction, aim: Aim): Reason | null {
  const units = fieldUnits(picture);
  if (units[0] && units.every(hasEscaped)) return { cause: 'arrived' };
  return drawUp(context, picture, faction, aim);
}

/** Raises and posts units, and starts an operation. With none, it says why if the reason is new. */
function meet(context: Context, picture: Picture, faction: Faction, aim: Aim): void {
  const [{ season }, { staff }] = [picture, faction];
  const isEscaping = aim.goal === 'escape';
  const isWintering = season.isWinterNear && !isEscaping;
  if (!isEscaping) raiseUnits(context, picture, faction);
  const plan = isEscaping ? planEscape : isWintering ? planWinter : planSummer;
  const idle = plan(context, picture, faction, aim);
  staff.meets = season.dayAfterWaiting(RECESS[isWintering ? 'winter' : 'idle']);
  if (faction.operation) {
    staff.idle = null;
    if (!isWintering) staff.reported = null;
    return;
  }
  const isNews = idle && !BETWEEN_OPERATIONS.includes(idle.cause) && idle.cause !== staff.reported;
  if (isNews && faction.fate !== 'beaten') {
    log(context, { kind: 'staff-waits', at: null, faction: journalRefOf(faction), why: idle });
    staff.reported = idle.cause;
  }
  staff.idle = idle;
}

/** A staff's night: it starts an operation if it has none and is due to meet, and carries it on. */
export function runStaff(context: Context, picture: Picture, faction: Faction): void {
  const { campaign } = context;
  const [aim, { staff }] = [staffAim(faction), faction];
  // Commanders on standing orders learn from the losses too.
  const lost = noteLosses(picture, staff);
  if (!aim) return;
  noteGarrisons(picture, staff);
  if (lost.length > 0 && !picture.season.isWinterNear) {
    staff.meets = null;
    alertUnits(picture, lost);
  }
  // Units that are holding a place can go on doing so without it.
  const isFree = !faction.operation || faction.operation.stage === 'holding';
  if (isFree && (staff.meets ?? '') <= campaign.date) meet(context, picture, faction, aim);
  const { operation } = faction;
  if (!operation) return;
  const units = unitsInOperation(campaign, faction);
  const why = conduct(context, picture, operation, units);
  if (!why) return;
  learnFrom(picture, faction, operation, why, units);
  endOperation(context, faction, why);
}
