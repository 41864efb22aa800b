import { current } from 'immer';
import { breakOffBattles } from './battle/paused';
import { addShifts, daysBetween, LAST_DAY, SHIFTS_A_DAY } from './calendar';
import type { Order } from './commands';
import { Refusal } from './context';
import type { Context } from './context';
import { forgetRolls } from './dice';
import type { Campaign } from './model/campaign';
import { runMarches } from './movement/march';
import { feedUnits } from './supply/night';
import { townsChangeHands } from './towns/control';
import { updateRevoltFactors } from './towns/revolt';

function runNight(context: Context): void {
  const { campaign } = context;
  townsChangeHands(context);
  feedUnits(context);
  updateRevoltFactors(campaign, campaign.towns);
  for (const unit of campaign.units) unit.movedToday = false;
}

function runShift(context: Context): void {
  const { campaign } = context;
  breakOffBattles(context);
  runMarches(context);
  if (campaign.shift === SHIFTS_A_DAY) runNight({ ...context, night: true });

  Object.assign(campaign, addShifts(campaign, 1));
  for (const unit of campaign.units) unit.hexesMoved = 0;
  campaign.spent = campaign.spent.filter(({ yieldsAgain }) => yieldsAgain > campaign.date);
  forgetRolls(campaign);
}

/** Keeps the old object wherever nothing changed, so that undo steps go on sharing it. */
function sharing<Item extends { id: string }>(before: Item[], after: Item[]): Item[] {
  const old = new Map(before.map((item) => [item.id, item]));
  return after.map((item) => {
    const was = old.get(item.id);
    return was && JSON.stringify(was) === JSON.stringify(item) ? was : item;
  });
}

/** A long advance reads too much to pay for Immer's proxies, so it works on a plain copy. */
function onPlainCopy(draft: Campaign, work: (copy: Campaign) => void): void {
  const { map, settings, factions, journal, ...changing } = current(draft);
  const copy = { ...structuredClone(changing), map, settings, factions, journal };
  work(copy);
  Object.assign(draft, copy, {
    units: sharing(changing.units, copy.units),
    towns: sharing(changing.towns, copy.towns),
  });
}

export function advance(context: Context, { shifts, days }: Order<'advance'>): void {
  if ((shifts === undefined) === (days === undefined)) {
    throw new Refusal('An advance needs either "shifts" or "days".');
  }
  const total = shifts ?? (days ?? 0) * SHIFTS_A_DAY;
  if (total > daysBetween(context.campaign.date, LAST_DAY) * SHIFTS_A_DAY) {
    throw new Refusal('The calendar ends with the year 9999.');
  }
  onPlainCopy(context.campaign, (campaign) => {
    for (let shift = 0; shift < total; shift++) runShift({ ...context, campaign });
  });
}
