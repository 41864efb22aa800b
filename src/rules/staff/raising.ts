import { sameHex } from '../../hex';
import { sortBy, sum, takeLowest } from '../../util';
import { addDays } from '../calendar';
import { log } from '../context';
import type { Context } from '../context';
import type { Faction } from '../model/faction';
import { journalRefOf } from '../model/journal-parts';
import type { Reason } from '../model/reason';
import type { Town } from '../model/town';
import type { Unit } from '../model/unit';
import { createUnit, rollCommander } from '../new-units';
import { ordersOf, withAutomaticDice } from '../orders/commander';
import { garrisonOrders } from '../orders/detachments';
import { roomFinder } from '../orders/food';
import { enemiesBeside } from '../orders/force';
import type { Picture } from '../orders/picture';
import { hexesInDays } from '../orders/scale';
import { drawRecruits, recruitsLeft } from '../towns/recruiting';
import { footMode, menIn } from '../units';
import { frontierOf, garrisonInForce } from './frontier';
import { fieldUnits } from './postings';

const DAYS_BETWEEN_LEVIES = 30;
/** A staff wants a field unit for so many towns, and never fewer than `FEWEST_UNITS`. */
const TOWNS_TO_A_UNIT = 2.5;
const FEWEST_UNITS = 3;
/** If it is too weak for every target, it wants this many times as many. */
const WHEN_TOO_WEAK = 2;
/** It keeps its army within this share of what its towns can feed in winter. */
const SHARE_OF_FOOD = 0.8;
/** A city with less than this share of a full garrison is weakly held. */
const HELD_IN_FORCE = 2 / 3;
/** A city within so many days' march of an enemy town lies open to him, even behind the frontier. */
const OPEN_DAYS = 2.5;

function heldTowns(picture: Picture): Town[] {
  return picture.friendlyTowns().filter(({ holder }) => holder === picture.faction);
}

/** Returns a function that gives the most men whom the faction can raise in a town, and feed. */
function draftFinder(picture: Picture): (town: Town) => number {
  const { known, army } = picture;
  const { supports, winterPercent } = known.settings;
  const food = (sum(heldTowns(picture), ({ size }) => supports[size]) * winterPercent) / 100;
  const [spare, room] = [
    Math.floor(SHARE_OF_FOOD * food) - menIn(army.units),
    roomFinder(picture, []),
  ];
  return (town) =>
    picture.enemiesAt(town.at)[0] ? 0 : Math.min(recruitsLeft(known, town), room(town.at), spare);
}

function raise(
  context: Context,
  faction: Faction,
  town: Town,
  { name, men, why }: { name: string; men: number; why: Reason },
): Unit {
  const { campaign } = context;
  const from = { id: town.id, faction: faction.id, men };
  const { commander, roll } = rollCommander(withAutomaticDice(context), from, name);
  drawRecruits(campaign, town, men);
  const unit = createUnit(campaign, faction.id.toUpperCase(), {
    ...{ name, men, commander },
    faction: faction.id,
    at: town.at,
    morale: campaign.settings.recruitMorale.volunteers,
    travel: footMode(campaign.settings).id,
    type: 'infantry',
  });
  log(context, {
    kind: 'raised',
    at: town.at,
    faction: journalRefOf(faction),
    unit: journalRefOf(unit),
    men,
    commander: commander.name,
    ccr: roll,
    why,
  });
  return unit;
}

/** `Olesno Volunteers`, and then `2nd Olesno Volunteers`. */
function levyName({ army }: Picture, name: string): string {
  const taken = new Set(army.units.map((unit) => unit.name));
  const names = ['', '2nd ', '3rd ', '4th ', '5th ', '6th '].map((ordinal) => ordinal + name);
  return names.find((each) => !taken.has(each)) ?? name;
}

function needForFieldUnit(picture: Picture, { staff }: Faction): Reason | null {
  const inHand = picture.army.units.filter(({ orders }) => orders && orders.task !== 'garrison');
  const units = fieldUnits(picture).length + inHand.length;
  const wanted = Math.max(FEWEST_UNITS, heldTowns(picture).length / TOWNS_TO_A_UNIT);
  if (units < wanted) return { cause: units === 0 ? 'no-army' : 'few-units' };
  return staff.wasTooWeak && units < WHEN_TOO_WEAK * wanted ? { cause: 'outmatched' } : null;
}

function raiseFieldUnit(context: Context, picture: Picture, faction: Faction): void {
  const why = needForFieldUnit(picture, faction);
  if (!why) return;
  const draftAt = draftFinder(picture);
  // With no army at all, it takes what men it can get, in any town that it holds.
  const isDesperate = why.cause === 'no-army';
  const towns = heldTowns(picture).filter(
    ({ owner, at }) => isDesperate || (owner === faction.id && !enemiesBeside(picture, at)[0]),
  );
  const [town] = takeLowest(towns, 1, (each) => -draftAt(each));
  const fewest = picture.known.settings.recruits.C / (isDesperate ? 6 : 2);
  if (!town || draftAt(town) < Math.max(1, fewest)) return;
  const name = levyName(picture, `${town.name} Volunteers`);
  raise(context, faction, town, { name, men: draftAt(town), why });
}

/** Gives a militia to each of the faction's own cities that is near the enemy and weakly held. */
function raiseMilitias(context: Context, picture: Picture, faction: Faction): void {
  const { known, army } = picture;
  const { depthOf, front } = frontierOf(picture, null);
  if (front === Infinity) return;
  const garrisonOf = ({ at }: Town): number =>
    menIn(
      army.units.filter((unit) => {
        const orders = ordersOf(unit);
        return orders?.task === 'garrison' && sameHex(orders.post ?? unit.at, at);
      }),
    );
  const open = heldTowns(picture).filter(
    (town) =>
      town.size !== 'C' &&
      town.owner === faction.id &&
      depthOf(town.at) <= Math.max(front, hexesInDays(known, OPEN_DAYS)) &&
      garrisonOf(town) < HELD_IN_FORCE * garrisonInForce(known, town),
  );
  for (const town of sortBy(open, ({ at }) => depthOf(at))) {
    const wanted = garrisonInForce(known, town);
    const men = Math.min(wanted, draftFinder(picture)(town));
    if (men < Math.max(1, known.settings.garrison[town.size])) continue;
    const name = levyName(picture, `${town.name} Militia`);
    const militia = raise(context, faction, town, { name, men, why: { cause: 'open-city' } });
    militia.staffOrders = garrisonOrders(town, wanted);
    militia.memory.settled = true;
  }
}

/** Raises the volunteers that the faction needs and can feed, if a levy is due. */
export function raiseUnits(context: Context, picture: Picture, faction: Faction): void {
  const { date } = picture.known;
  if ((faction.staff.raises ?? '') > date) return;
  faction.staff.raises = addDays(date, DAYS_BETWEEN_LEVIES);
  raiseFieldUnit(context, picture, faction);
  if (faction.aim?.goal !== 'plunder') raiseMilitias(context, picture, faction);
}
