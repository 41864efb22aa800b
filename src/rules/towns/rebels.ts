import { rangeFilter } from '../../hex';
import { groupBy } from '../../util';
import { log } from '../context';
import type { Context } from '../context';
import {
  areFriendly,
  areHostile,
  ensureFaction,
  factionById,
  factionsThatAre,
  relationOf,
  setRelation,
} from '../factions';
import type { Campaign } from '../model/campaign';
import type { Faction } from '../model/faction';
import { journalRefOf } from '../model/journal-parts';
import type { Town } from '../model/town';
import type { Unit } from '../model/unit';
import { isPlaced } from '../units';
import { isOccupied } from './control';

/** The unit that the town's last revolt raised, if it still exists. */
export function rebelsOf({ units }: Campaign, town: Town): Unit | undefined {
  return units.find(({ roseIn }) => roseIn === town.id);
}

/** Whether these are rebels with nothing left. The faction is kept, for the journal and the next rising. */
export function areRebelsGone({ units, towns }: Campaign, { id, rebels }: Faction): boolean {
  return (
    rebels &&
    !units.some(({ faction }) => faction === id) &&
    !towns.some(({ holder, owner }) => holder === id || owner === id)
  );
}

/** The owner that an occupied town would rise for, if it has one. */
function ownerToRiseFor(campaign: Campaign, town: Town): string | null {
  return isOccupied(campaign, town) ? town.owner : null;
}

/** Whether a rising in this town would join the very rebels who hold it. */
export function isRebelTown(campaign: Campaign, town: Town): boolean {
  return (
    town.holder !== null &&
    factionById(campaign, town.holder).rebels &&
    ownerToRiseFor(campaign, town) === null
  );
}

/**
 * The faction that a rising joins. All risings with no owner to fight for share one faction, which
 * gains enemies as towns rise. A second is made only if the GM has allied the first to the holder.
 */
export function factionOfRising(campaign: Campaign, town: Town, present: Unit[]): string {
  const owner = ownerToRiseFor(campaign, town);
  if (owner !== null) return owner;
  // A town that nobody holds rises against whoever is in it.
  const against =
    town.holder ??
    present.find(({ faction }) => !factionById(campaign, faction).rebels)?.faction ??
    null;
  const rebels =
    campaign.factions.find(({ id, rebels }) => rebels && !areFriendly(campaign, id, against)) ??
    ensureFaction(campaign, { id: 'rebels', name: 'Rebels', rebels: true }, () => false);
  // The holder's allies count as its garrison, so the town rises against them too.
  for (const enemy of against === null ? [] : factionsThatAre(campaign, 'friendly', against)) {
    if (relationOf(campaign, rebels.id, enemy) === 'neutral')
      setRelation(campaign, [rebels.id, enemy], 'hostile');
  }
  return rebels.id;
}

/** Whether the town is in its rebels' hands, and no enemy of theirs has been in its sight today. */
function isCalm(campaign: Campaign, town: Town, { faction }: Unit): boolean {
  const { map, settings, units } = campaign;
  if (!areFriendly(campaign, faction, town.holder)) return false;
  const isInSight = rangeFilter(map, town.at, settings.sight.town);
  return !units.some(
    (unit) =>
      isPlaced(unit) &&
      (isInSight(unit.at) || unit.trail.some(isInSight)) &&
      areHostile(campaign, faction, unit.faction),
  );
}

/** Once a town that rose has been calm for long enough, the men beyond its garrison go home. */
export function sendRisingsHome(context: Context): void {
  const { campaign } = context;
  const { rulings, risingCalmDays, garrison, recruits } = campaign.settings;
  if (!rulings.risingsGoHome) return;
  const risings = groupBy(
    campaign.units.filter(({ roseIn }) => roseIn !== null),
    ({ roseIn }) => roseIn,
  );
  if (risings.size === 0) return;
  for (const town of campaign.towns) {
    const unit = !town.wentHome && risings.get(town.id)?.[0];
    if (!unit || unit.blind !== null) continue;
    town.calmNights = isCalm(campaign, town, unit) ? town.calmNights + 1 : 0;
    if (town.calmNights < risingCalmDays) continue;
    town.wentHome = true;
    // Soldiers who have been merged into the rising are not townsmen, and stay.
    const townsmen = Math.min(unit.men, recruits[town.size]);
    const leaving = townsmen - Math.max(1, garrison[town.size]);
    if (leaving <= 0) continue;
    const men = { from: unit.men, to: unit.men - leaving };
    unit.men = men.to;
    log(context, {
      kind: 'went-home',
      at: town.at,
      town: journalRefOf(town),
      unit: journalRefOf(unit),
      men,
    });
  }
}
