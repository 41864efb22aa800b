import { hexKey } from '../../hex';
import type { Hex, HexKeySet } from '../../hex';
import { daysBetween } from '../calendar';
import { freshContactFilter, knowledgeOf } from '../fog/memory';
import { contactWith, visibleContacts } from '../fog/sight';
import type { Campaign } from '../model/campaign';
import type { Contact } from '../model/fog';
import type { PlacedUnit } from '../model/unit';
import { isPlaced, menToFeed, strengthOf, unitsAt, USUAL_MEN } from '../units';

/** A foreign unit, as a commander judges it. */
export interface Sighting {
  name: string | undefined;
  faction: string;
  at: Hex;
  men: number;
  strength: number;
  /** Days since it was seen. */
  age: number;
}

const USUAL_MORALE = { regular: 3.5, irregular: 1.5 };

/**
 * A contact shows no morale. A long war fills both sides with recruits, so a faction assumes a
 * morale halfway between the usual one and that of its own men.
 */
export function assumedMorale({ units }: Campaign, faction: string): number {
  let men = 0;
  let total = 0;
  for (const unit of units) {
    if (unit.faction !== faction || unit.blind !== null) continue;
    men += unit.men;
    total += unit.men * unit.morale;
  }
  return (USUAL_MORALE.regular + (men > 0 ? total / men : USUAL_MORALE.regular)) / 2;
}

function judgeContact({ date: today }: Campaign, contact: Contact, morale: number): Sighting {
  const { faction, at, name, size, type, date } = contact;
  // A blind shows no size, and is taken for a battalion.
  const men = USUAL_MEN[size ?? 'battalion'];
  const strength = men * (type === 'irregular' ? USUAL_MORALE.irregular : morale);
  const age = date === today ? 0 : daysBetween(date, today);
  return { name: name ?? undefined, faction, at, men, strength, age };
}

/** What a commander makes of a foreign unit that he can see. */
export function judgeUnit(campaign: Campaign, unit: PlacedUnit, morale: number): Sighting {
  const { settings } = campaign;
  if (!settings.house.allKnowing)
    return judgeContact(campaign, contactWith(campaign, unit), morale);
  const { name, faction, at } = unit;
  const [men, strength] = [menToFeed([unit]), strengthOf(settings, unit)];
  return { name, faction, at, men, strength, age: 0 };
}

/** A march that has halted has found what is in its way, even if the GM has hidden it. */
function foundInTheWay(campaign: Campaign, faction: string): Set<PlacedUnit> {
  const found = new Set<PlacedUnit>();
  for (const { faction: marcher, march } of campaign.units) {
    if (!march?.halted || marcher !== faction || !march.route[0]) continue;
    for (const unit of unitsAt(campaign, march.route[0]))
      if (unit.hiddenFrom.includes(faction)) found.add(unit);
  }
  return found;
}

/** The foreign units that a faction sees or remembers. */
export function sightingsOf(
  campaign: Campaign,
  faction: string,
  sight: HexKeySet,
  morale: number,
): Sighting[] {
  if (campaign.settings.house.allKnowing) {
    const foreign = campaign.units.filter(isPlaced).filter((unit) => unit.faction !== faction);
    return foreign.map((unit) => judgeUnit(campaign, unit, morale));
  }
  const contacts = visibleContacts(campaign, faction, sight);
  for (const unit of foundInTheWay(campaign, faction)) contacts.push(contactWith(campaign, unit));
  // A contact whose hex is in sight has either been seen again, or has gone.
  const isFresh = freshContactFilter(campaign);
  for (const contact of knowledgeOf(campaign, faction).contacts)
    if (isFresh(contact) && !sight.has(hexKey(contact.at))) contacts.push(contact);
  return contacts.map((contact) => judgeContact(campaign, contact, morale));
}
