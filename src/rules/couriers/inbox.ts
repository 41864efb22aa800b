import type { HexSet } from '../../hex';
import { shiftsBetween } from '../calendar';
import type { Moment } from '../calendar';
import { knowledgeOf } from '../fog/memory';
import { hexesSeenBy, lookoutsOf } from '../fog/sight';
import type { Campaign } from '../model/campaign';
import type { FieldReport, Inbox, Ride, SentOrder } from '../model/couriers';
import type { Knowledge } from '../model/fog';
import type { Unit } from '../model/unit';
import { headquartersOf, shiftsToRide, usesCouriers } from './headquarters';

// What has reached a side's headquarters.

/** Null if the side's news takes no time: it has no couriers, or none has ridden yet. */
export function inboxOf(campaign: Campaign, faction: string): Inbox | null {
  const inbox = campaign.couriers.inboxes.find((each) => each.faction === faction);
  return inbox && usesCouriers(campaign, faction) ? inbox : null;
}

export function hasArrived(now: Moment, { arrives }: Pick<Ride, 'arrives'>): boolean {
  return shiftsBetween(now, arrives) <= 0;
}

/** For each subject that is not known to be gone, the latest report that has arrived. */
export function received<Says>(
  now: Moment,
  reports: FieldReport<Says>[],
): (FieldReport<Says> & { says: Says })[] {
  const arrived = reports.filter((report) => hasArrived(now, report));
  return [...new Map(arrived.map((report) => [report.about, report])).values()].filter(
    (report): report is FieldReport<Says> & { says: Says } => report.says !== null,
  );
}

/** The contacts and towns that headquarters has been told of. */
export function knowledgeIn(campaign: Campaign, { faction, contacts, towns }: Inbox): Knowledge {
  const planted = knowledgeOf(campaign, faction).contacts.filter(({ unit }) => unit === null);
  return {
    viewer: faction,
    contacts: [...received(campaign, contacts).map(({ says }) => says), ...planted],
    towns: received(campaign, towns).map(({ says }) => says),
  };
}

/**
 * The hexes seen by the lookouts so near to headquarters that their news takes no time. A unit's
 * commander also has his own eyes.
 */
export function sightNearHeadquarters(
  campaign: Campaign,
  faction: string,
  commander?: Unit,
): HexSet {
  const headquarters = headquartersOf(campaign, faction);
  const near = lookoutsOf(campaign).filter(
    ({ at, unit }) =>
      !headquarters ||
      shiftsToRide(campaign, at, headquarters.at) === 0 ||
      (!!commander && unit === commander.id),
  );
  return hexesSeenBy(campaign, faction, near);
}

export function addresseesOf({ command }: Pick<SentOrder, 'command'>): string[] {
  return [command.unit].flat().filter((code) => typeof code === 'string');
}

/** Whether a unit had received this order when it wrote a report. */
export function acknowledges({ left }: Pick<Ride, 'left'>, order: SentOrder): boolean {
  return order.delivered && hasArrived(left, order);
}
