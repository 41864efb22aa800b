import { sum, takeLowest } from '../../util';
import { addDays } from '../calendar';
import { log } from '../context';
import type { Context } from '../context';
import type { Faction } from '../model/faction';
import { journalRefOf } from '../model/journal-parts';
import type { Town } from '../model/town';
import { createUnit, rollCommander } from '../new-units';
import { withAutomaticDice } from '../orders/duties';
import { roomFinder } from '../orders/food';
import { enemiesBeside } from '../orders/force';
import { friendlyTowns } from '../orders/picture';
import type { Picture } from '../orders/picture';
import { drawRecruits, recruitsLeft } from '../towns/recruiting';
import { footMode, menIn } from '../units';
import { fieldUnits } from './postings';

const DAYS_BETWEEN_LEVIES = 45;
/** A staff wants a field unit for so many towns, and never fewer than `FEWEST_UNITS`. */
const TOWNS_TO_A_UNIT = 2.5;
const FEWEST_UNITS = 3;
/** It keeps its army within this share of what its towns can feed in winter. */
const SHARE_OF_FOOD = 0.8;

/** Raises a unit of volunteers in one of the faction's own towns, if it needs one and can feed it. */
export function raiseUnit(context: Context, picture: Picture, faction: Faction): void {
  const { known, own } = picture;
  const { settings, date } = known;
  if ((faction.staff.raises ?? '') > date) return;
  faction.staff.raises = addDays(date, DAYS_BETWEEN_LEVIES);
  const held = friendlyTowns(picture).filter(({ holder }) => holder === faction.id);
  const inHand = own().filter(({ orders }) => orders && orders.task !== 'garrison');
  const wanted = Math.max(FEWEST_UNITS, held.length / TOWNS_TO_A_UNIT);
  if (fieldUnits(picture).length + inHand.length >= wanted) return;

  const food = (sum(held, ({ size }) => settings.supports[size]) * settings.winterPercent) / 100;
  const [spare, room] = [Math.floor(SHARE_OF_FOOD * food) - menIn(own()), roomFinder(picture, [])];
  const draftAt = (town: Town): number => Math.min(recruitsLeft(known, town), room(town.at), spare);
  const loyal = held.filter(
    ({ owner, at }) => owner === faction.id && enemiesBeside(picture, at).length === 0,
  );
  const [town] = takeLowest(loyal, 1, (each) => -draftAt(each));
  if (!town || draftAt(town) < settings.recruits.C / 2) return;

  const [name, men] = [`${town.name} Volunteers`, draftAt(town)];
  const from = { id: town.id, faction: faction.id };
  const { commander, roll } = rollCommander(withAutomaticDice(context), from, name);
  drawRecruits(context.campaign, town, men);
  const unit = createUnit(context.campaign, faction.id.toUpperCase(), {
    ...{ name, men, commander },
    faction: faction.id,
    at: town.at,
    morale: settings.recruitMorale.volunteers,
    travel: footMode(settings).id,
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
    towns: held.length,
  });
}
