import { sameHex } from '../../hex';
import type { Context } from '../context';
import { areFriendly } from '../factions';
import { townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import { standingOrdersSchema } from '../model/orders';
import { split } from '../merge-split';
import { encampCommand, forageCommand } from '../supply/camp-forage';
import { spentUntil, supportOf } from '../supply/support';
import { garrisonShortfall, takeCommand } from '../towns/control';
import { recruitCommand, recruitsLeft } from '../towns/recruiting';
import { isDummy, menIn, unitsAt } from '../units';
import { campaignInNearWinter } from './needs';
import { crowdCounter, isUnderOrders } from './surroundings';
import type { OrderedUnit } from './surroundings';

/** A draft smaller than this is not worth a journal entry, unless it fills the unit. */
const MIN_DRAFT = 20;
/** A force leaves a garrison only if it has this many times the men needed. */
const GARRISON_MARGIN = 2.5;

/** Takes, plunders or recruits in the unit's town, as its orders allow. */
export function actInTown(context: Context, unit: OrderedUnit): void {
  const { campaign } = context;
  const { task, post, recruitTo } = unit.orders;
  const town = townAt(campaign, unit.at);
  if (!town || isDummy(unit)) return;
  const ours = (): boolean => areFriendly(campaign, unit.faction, town.holder);
  const alone = (): boolean =>
    unitsAt(campaign, unit.at).every(({ faction }) => areFriendly(campaign, unit.faction, faction));
  if (task === 'garrison' && sameHex(post, unit.at) && !ours() && alone()) {
    takeCommand.run(context, { unit: unit.id });
  }
  const plunders = task === 'raid' && ours() && !areFriendly(campaign, unit.faction, town.owner);
  if (plunders && !town.illTreated && !spentUntil(campaign, unit.at))
    forageCommand.run(context, { unit: unit.id });

  const wanted = Math.min((recruitTo ?? 0) - unit.men, recruitsLeft(campaign, town));
  const worthIt = (men: number): boolean =>
    men >= MIN_DRAFT || (men > 0 && unit.men + men === recruitTo);
  if (worthIt(wanted) && ours() && unit.blind === null) {
    // Recruits no more than the town can feed, at winter's rate if winter is near.
    const room =
      supportOf(campaignInNearWinter(campaign) ?? campaign, unit.at) -
      crowdCounter(campaign, unit)(unit.at) -
      unit.men;
    const men = Math.min(wanted, room);
    if (worthIt(men)) recruitCommand.run(context, { unit: unit.id, men, pressed: false });
  }
}

/** An attacking force that moves on leaves men to hold the town it has taken, if it can spare them. */
export function leaveGarrison(context: Context, unit: OrderedUnit): void {
  const { campaign } = context;
  const town = townAt(campaign, unit.at);
  if (!town || unit.orders.task !== 'attack' || town.holder !== unit.faction) return;
  const staying = unitsAt(campaign, unit.at).filter((other) => other !== unit && !other.march);
  const men = garrisonShortfall(campaign, town, staying);
  if (men === 0 || unit.blind !== null || unit.men < GARRISON_MARGIN * men) return;
  const garrison = split(context, { unit: unit.id, men, afvs: 0, name: `${town.name} Guard` });
  garrison.type = 'infantry';
  garrison.orders = standingOrdersSchema.parse({
    task: 'garrison',
    post: town.at,
    odds: '3:2',
    recruitTo: men,
  });
}

/**
 * At dusk, each unit under standing orders makes camp if it has stopped outside a friendly town
 * with less than a day's supplies.
 */
export function unitsMakingCamp(campaign: Campaign): OrderedUnit[] {
  return campaign.units.filter(isUnderOrders).filter((unit) => {
    if (unit.march || unit.encamped || unit.supplies >= 1) return false;
    const quartered = areFriendly(
      campaign,
      unit.faction,
      townAt(campaign, unit.at)?.holder ?? null,
    );
    // A unit that may forage does not camp in a hex that is too poor to feed it.
    const worthwhile =
      !unit.orders.forage || supportOf(campaign, unit.at) >= menIn(unitsAt(campaign, unit.at));
    return !quartered && worthwhile;
  });
}

export function pitchCamps(context: Context): void {
  for (const { id } of unitsMakingCamp(context.campaign)) encampCommand.run(context, { unit: id });
}
