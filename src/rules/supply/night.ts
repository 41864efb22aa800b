import { log } from '../context';
import type { Context } from '../context';
import { nameOf } from '../model/events';
import type { PlacedUnit, Unit } from '../model/unit';
import { afterFedNight, afterHungryNight } from '../mutiny';
import { isPlaced } from '../units';
import { findCut } from './cut';
import { traceSupply } from './trace';
import type { OnStores, SupplyTrace } from './trace';

// Three thirds of a day must make a day, whatever floating point says.
const CRUMB = 1e-9;

/** The part of a day that an overcrowded hex gives each night. */
export function shareOf({ crowd }: OnStores): number {
  return crowd ? crowd.supports / crowd.men : 0;
}

/** How many more nights the unit eats before it goes hungry, if nothing changes. */
export function nightsLeft(unit: Unit, supply: OnStores): number {
  return Math.floor((unit.supplies + CRUMB) / (1 - shareOf(supply)));
}

function eatStores(context: Context, trace: SupplyTrace, unit: PlacedUnit, supply: OnStores): void {
  const { campaign } = context;
  const from = unit.supplies;
  unit.hungry = nightsLeft(unit, supply) === 0;
  const left = Math.max(0, from + shareOf(supply) - (unit.hungry ? 0 : 1));
  // Stocks that the GM has set above the cap run down a day at a time like any other.
  unit.supplies = Math.min(left, Math.max(from, campaign.settings.supplyDays));

  if (unit.cutOff) return;
  const { cause, source, blockers } = findCut(campaign, trace.netOf(unit.faction), unit, supply);
  const by = (cause === 'no-room' && source ? [source] : blockers).map(nameOf);
  const supplies = { from, to: unit.supplies };
  log(context, { kind: 'cut-off', at: unit.at, unit: nameOf(unit), cause, by, supplies });
}

function goHungry(context: Context, unit: PlacedUnit): void {
  const from = unit.mutiny;
  afterHungryNight(unit);
  const { at, supplies } = unit;
  log(context, {
    kind: 'hungry',
    at,
    unit: nameOf(unit),
    supplies,
    mutiny: { from, to: unit.mutiny },
  });
}

export function feedUnits(context: Context): void {
  const { campaign } = context;
  const trace = traceSupply(campaign);
  const tally = { fed: 0, onStores: 0, hungry: 0 };

  for (const unit of campaign.units.filter(isPlaced)) {
    const supply = trace.units.get(unit.id);
    if (!supply) continue;
    if (supply.by === 'stores') {
      eatStores(context, trace, unit, supply);
    } else {
      unit.supplies = Math.max(unit.supplies, campaign.settings.supplyDays);
      unit.hungry = false;
      const source = supply.source && nameOf(supply.source);
      if (unit.cutOff)
        log(context, { kind: 'resupplied', at: unit.at, unit: nameOf(unit), source });
    }
    unit.cutOff = supply.by === 'stores';
    if (unit.hungry) goHungry(context, unit);
    else afterFedNight(unit);
    tally[unit.hungry ? 'hungry' : unit.cutOff ? 'onStores' : 'fed'] += 1;
  }
  log(context, { kind: 'night', at: null, ...tally });
}
