import { hexKey, HexSet } from '../../hex';
import { memo } from '../../util';
import { inboxOf, knowledgeIn, received, sightNearHeadquarters } from '../couriers/inbox';
import { groundOf } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Contact, Knowledge } from '../model/fog';
import type { Town } from '../model/town';
import type { Unit } from '../model/unit';
import { freshContactFilter, knowledgeOf } from './memory';
import { hexesSeenBy, lookoutsOf, viewersOf, visibleContacts } from './sight';

/** What someone on a side knows of the other sides: the hexes in his sight, and what he remembers. */
export interface Known extends Knowledge {
  hexes: HexSet;
  /** The codes of the units that he takes to be his side's own. */
  own: string[];
}

/** For each faction and the party, the hexes that it sees. */
const sightOf = memo((campaign: Campaign) => {
  const lookouts = lookoutsOf(campaign);
  return new Map(
    viewersOf(campaign).map((viewer) => [viewer, hexesSeenBy(campaign, viewer, lookouts)]),
  );
});

/** All that a side's units, towns and allies know between them. */
export function knownInTheField(campaign: Campaign, viewer: string): Known {
  return {
    ...knowledgeOf(campaign, viewer),
    hexes: sightOf(campaign).get(viewer) ?? new HexSet(groundOf(campaign.map).grid),
    own: campaign.units.filter(({ faction }) => faction === viewer).map(({ id }) => id),
  };
}

/**
 * What a side's leader knows: with couriers, only what has reached his headquarters. The commander of
 * a unit knows that, and what he sees himself.
 */
export function knownTo(campaign: Campaign, viewer: string, commander?: Unit): Known {
  const inbox = inboxOf(campaign, viewer);
  if (!inbox) return knownInTheField(campaign, viewer);
  return {
    ...knowledgeIn(campaign, inbox),
    hexes: sightNearHeadquarters(campaign, viewer, commander),
    own: received(campaign, inbox.units).map(({ about }) => about),
  };
}

export function contactsIn(campaign: Campaign, known: Known): (Contact & { inSight: boolean })[] {
  const seen = visibleContacts(campaign, known.viewer, known.hexes);
  const accounted = new Set([...seen.map(({ unit }) => unit), ...known.own]);
  return [
    ...seen.map((contact) => ({ ...contact, inSight: true })),
    ...known.contacts
      .filter(freshContactFilter(campaign))
      .filter(({ unit }) => !accounted.has(unit))
      .map((contact) => ({ ...contact, inSight: false })),
  ];
}

/** Gives who held a town when it was last seen, if it ever was. */
export function holdersIn(
  { date }: Campaign,
  { hexes, towns }: Known,
): (town: Town) => Knowledge['towns'][number] | undefined {
  const remembered = new Map(towns.map((town) => [town.id, town]));
  return ({ id, at, holder }) =>
    hexes.has(hexKey(at)) ? { id, holder, date } : remembered.get(id);
}

/**
 * The contacts that a viewer sees or remembers. They include real unit codes, so show them only to
 * the GM.
 */
export function knownContacts(
  campaign: Campaign,
  viewer: string,
): (Contact & { inSight: boolean })[] {
  return contactsIn(campaign, knownTo(campaign, viewer));
}
