import { sameHex } from '../../hex';
import type { Context } from '../context';
import { areFriendly } from '../factions';
import { townAt } from '../ground';
import { itemsAt } from '../hex-index';
import type { Campaign } from '../model/campaign';
import type { StandingOrders } from '../model/orders';
import type { Town } from '../model/town';
import type { PlacedUnit } from '../model/unit';
import { gatherStragglers } from '../stragglers';
import { encampCommand, forageCommand } from '../supply/camp-forage';
import { spentUntil, supportIn } from '../supply/support';
import { garrisonShortfall, isOccupied, takeCommand } from '../towns/control';
import { recruitCommand, recruitsLeft } from '../towns/recruiting';
import { isDummy, menIn, menToFeed, unitsAt } from '../units';
import type { Army } from './army';
import { unitsMakingCamp } from './camps';
import { isPaused, ordersOf } from './commander';
import { detachGuard, detachmentsOf } from './detachments';
import type { Season } from './season';

// What a commander does in the hex where he stands, which he can see for himself.

/** A force can spare a garrison if it has this many times the men needed. */
export const GARRISON_MARGIN = 1.5;

interface OnDuty {
  unit: PlacedUnit;
  orders: StandingOrders;
  army: Army;
  season: Season;
}

function isStaying(unit: PlacedUnit): boolean {
  const task = ordersOf(unit)?.task ?? 'hold';
  return !unit.march && (task === 'garrison' || task === 'hold');
}

/** The men whom its town would lack as a garrison if a unit that means to keep it marched away. */
export function garrisonOwed(campaign: Campaign, unit: PlacedUnit): number {
  const task = ordersOf(unit)?.task;
  const town = task === 'attack' || task === 'patrol' ? townAt(campaign, unit.at) : undefined;
  if (town?.holder !== unit.faction) return 0;
  const owed = garrisonShortfall(campaign, town, []);
  // A garrison that has lost men makes them up with recruits.
  return owed > 0 && !itemsAt(campaign.units, unit.at).some(isStaying) ? owed : 0;
}

function leaveGarrison(context: Context, unit: PlacedUnit, town: Town): void {
  const men = garrisonOwed(context.campaign, unit);
  if (men > 0 && unit.men >= GARRISON_MARGIN * men) detachGuard(context, unit, town, men);
}

/** Takes volunteers, but no more than the town can feed through the season. */
function recruit(context: Context, { unit, orders, army, season }: OnDuty, town: Town): void {
  const { campaign } = context;
  const pool = recruitsLeft(campaign, town);
  if (pool <= 0) return;
  const fed = supportIn(campaign.settings, town.size, season.isWinterNear);
  const room = fed - menToFeed(unitsAt(campaign, unit.at));
  if (room <= 0) return;
  const coming = menIn(army.boundFor(unit.at).filter(({ march }) => march?.via[0]));
  const wanted = (orders.recruitTo ?? 0) - unit.men - menIn(detachmentsOf(army, unit));
  const men = Math.min(wanted, pool, room - coming);
  // A small draft is not worth a journal entry, unless it fills the unit.
  if (men >= campaign.settings.fewestMen.draft || (men > 0 && men === wanted))
    recruitCommand.run(context, { unit: unit.id, men, pressed: false });
}

function isShort({ unit, orders }: OnDuty): boolean {
  return unit.men < (orders.recruitTo ?? 0);
}

/** Gathers stragglers, takes its post, leaves a garrison and recruits, as its orders allow. */
export function doDuties(context: Context, onDuty: OnDuty): void {
  const { campaign } = context;
  const { unit, orders } = onDuty;
  if (isShort(onDuty)) gatherStragglers(context, unit);
  const town = unit.march || isDummy(unit) ? undefined : townAt(campaign, unit.at);
  if (!town) return;
  if (!areFriendly(campaign, unit.faction, town.holder)) {
    if (orders.task !== 'garrison' || !sameHex(orders.post, unit.at)) return;
    const present = unitsAt(campaign, unit.at);
    if (!present.every(({ faction }) => areFriendly(campaign, unit.faction, faction))) return;
    takeCommand.run(context, { unit: unit.id });
  }
  if (unit.blind !== null) return;
  if (town.holder !== town.owner && !isPaused(campaign, unit)) leaveGarrison(context, unit, town);
  if (isShort(onDuty)) recruit(context, onDuty, town);
}

/** Strips the unit's town, if its side occupies it and there is anything left to take. */
export function plunderTown(context: Context, unit: PlacedUnit): void {
  const { campaign } = context;
  const town = townAt(campaign, unit.at);
  const isPrize = town?.holder === unit.faction && isOccupied(campaign, town) && !town.illTreated;
  if (isPrize && !isDummy(unit) && !spentUntil(campaign, unit.at))
    forageCommand.run(context, { unit: unit.id });
}

export function pitchCamps(context: Context): void {
  for (const { id } of unitsMakingCamp(context.campaign)) encampCommand.run(context, { unit: id });
}
