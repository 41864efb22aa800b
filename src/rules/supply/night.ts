import type { Hex } from '../../hex';
import { log } from '../context';
import type { Context } from '../context';
import type { Campaign } from '../model/campaign';
import { journalRefOf } from '../model/journal-parts';
import type { PlacedUnit, Unit } from '../model/unit';
import { supplyDaysOf } from '../model/unit';
import { applyFedNight, applyHungryNight } from '../mutiny/factor';
import { ordersOf } from '../orders/commander';
import { shipOf } from '../ships/passengers';
import { isPlaced } from '../units';
import { findSupplyCut } from './cut';
import { forageHex } from './camp-forage';
import { spentUntil, supportOf } from './support';
import { traceSupply } from './trace';
import type { OnOwnSupplies, SupplyTrace } from './trace';

// A tolerance for floating point, so that three thirds of a day count as a whole day.
const EPSILON = 1e-9;

/** The fraction of a day's food that an overcrowded hex gives each night. */
function shareOf({ crowd }: OnOwnSupplies): number {
  return crowd ? crowd.supports / crowd.men : 0;
}

/** Whether the unit has less than a day's food for tonight. */
function lacksFood(campaign: Campaign, unit: PlacedUnit, supply: OnOwnSupplies): boolean {
  if (unit.supplies + EPSILON < 1 - shareOf(supply)) return true;
  // Under this house rule, only what was foraged today keeps hunger off.
  return campaign.settings.house.hungerAtOnce && !supply.crowd && unit.foragedOn !== campaign.date;
}

function reportCut(
  context: Context,
  trace: SupplyTrace,
  unit: PlacedUnit,
  supply: OnOwnSupplies,
  from: number,
): void {
  const { cause, source, blockers } = findSupplyCut(
    context.campaign,
    trace.netOf(unit.faction),
    unit,
    supply,
  );
  const by = (cause === 'blocked' || !source ? blockers : [source]).map(journalRefOf);
  const supplies = { from, to: unit.supplies };
  log(context, {
    kind: 'cut-off',
    at: unit.at,
    unit: journalRefOf(unit),
    cause,
    by,
    crowd: supply.crowd,
    supplies,
  });
}

function eatSupplies(
  context: Context,
  trace: SupplyTrace,
  unit: PlacedUnit,
  traced: OnOwnSupplies,
): void {
  const { campaign } = context;
  const forages =
    ordersOf(unit)?.forage &&
    lacksFood(campaign, unit, traced) &&
    !spentUntil(campaign, unit.at) &&
    supportOf(campaign, unit.at) > 0;
  if (forages) forageHex(context, unit);
  // A hex that has just been foraged gives nothing more.
  const supply = spentUntil(campaign, unit.at) ? { ...traced, crowd: null } : traced;

  const from = unit.supplies;
  unit.hungry = lacksFood(campaign, unit, supply);
  const left = from + shareOf(supply);
  const eaten = unit.hungry ? 0 : 1;
  // Supplies that the GM has set above the cap are not cut to it, but run down a day at a time.
  unit.supplies = Math.min(
    Math.max(0, left - eaten),
    Math.max(from, supplyDaysOf(campaign.settings, unit)),
  );
  if (!unit.cutOff) reportCut(context, trace, unit, supply, from);
}

function goHungry(context: Context, unit: Unit, at: Hex, wasHungry: boolean): void {
  const from = unit.mutiny;
  applyHungryNight(context.campaign.settings, unit);
  if (wasHungry && from === unit.mutiny) return;
  const { supplies } = unit;
  log(context, {
    kind: 'hungry',
    at,
    unit: journalRefOf(unit),
    supplies,
    mutiny: { from, to: unit.mutiny },
    again: wasHungry,
  });
}

/** A passenger eats what its ship eats. When the ship goes hungry, it opens its own supplies. */
function feedPassenger(context: Context, unit: Unit, ship: PlacedUnit): void {
  const { settings } = context.campaign;
  const wasHungry = unit.hungry;
  unit.cutOff = ship.hungry;
  unit.hungry = ship.hungry && unit.supplies + EPSILON < 1;
  if (!ship.cutOff) unit.supplies = Math.max(unit.supplies, settings.supplyDays);
  else if (ship.hungry && !unit.hungry) unit.supplies = Math.max(0, unit.supplies - 1);
  if (unit.hungry) goHungry(context, unit, ship.at, wasHungry);
  else applyFedNight(settings, unit);
}

export function feedUnits(context: Context): void {
  const { campaign } = context;
  const trace = traceSupply(campaign);
  const tally = { fed: 0, onStores: 0, hungry: 0 };
  const count = ({ hungry, cutOff }: Unit): void => {
    if (hungry) tally.hungry++;
    else if (cutOff) tally.onStores++;
    else tally.fed++;
  };

  for (const unit of campaign.units.filter(isPlaced)) {
    const supply = trace.units.get(unit.id);
    const wasHungry = unit.hungry;
    if (!supply) continue;
    if (supply.by === 'stores') {
      eatSupplies(context, trace, unit, supply);
    } else {
      unit.supplies = Math.max(unit.supplies, supplyDaysOf(campaign.settings, unit));
      unit.hungry = false;
      const source = supply.source && journalRefOf(supply.source);
      if (unit.cutOff)
        log(context, { kind: 'resupplied', at: unit.at, unit: journalRefOf(unit), source });
    }
    unit.cutOff = supply.by === 'stores';
    if (unit.hungry) goHungry(context, unit, unit.at, wasHungry);
    else applyFedNight(campaign.settings, unit);
    count(unit);
  }
  for (const unit of campaign.units) {
    const ship = shipOf(campaign, unit);
    if (!ship || !isPlaced(ship)) continue;
    feedPassenger(context, unit, ship);
    count(unit);
  }
  log(context, { kind: 'night', at: null, ...tally });
}
