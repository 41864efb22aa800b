import { hexKey, HexSet } from '../../hex';
import type { Hex, HexKeySet } from '../../hex';
import { factionsThatAre } from '../factions';
import { groundOf } from '../ground';
import { usualBlindElements } from '../model/blinds';
import type { Campaign } from '../model/campaign';
import { isScout } from '../model/element';
import { PARTY } from '../model/faction';
import type { Contact } from '../model/fog';
import type { Settings } from '../model/settings';
import type { PlacedUnit, Unit } from '../model/unit';
import { mediumOf } from '../movement/medium';
import { echelonOf, isDummy, isPlaced } from '../units';
import { typeOf } from '../unit-types';

/** Something that sees: a unit, a town or the party. */
export interface Lookout {
  /** A faction's id, or `PARTY`. */
  side: string;
  at: Hex;
  range: number;
  /** The unit's code, or null for a town or the party. */
  unit: string | null;
  /**
   * Allies that do not share this lookout's sight, because its ring of sight would give it away.
   */
  hiddenFrom: string[];
}

function rangeOf(settings: Settings, unit: Unit): number {
  const medium = mediumOf(settings, unit);
  if (medium !== 'land') return settings[medium === 'air' ? 'fliers' : 'ships'].sight;
  return settings.sight[isScouting(settings, unit) ? 'recon' : 'unit'];
}

function isScouting(settings: Settings, unit: Unit): boolean {
  if (unit.type === 'recon') return true;
  const elements =
    unit.blind === null
      ? unit.elements
      : usualBlindElements(settings.blindTables, unit.blind).filter(({ count }) => count > 0);
  return elements.length > 0
    ? elements.some(isScout)
    : isScout({ kind: typeOf(settings, unit).element });
}

export function lookoutsOf({ settings, units, towns, party }: Campaign): Lookout[] {
  const lookouts: Lookout[] = [];
  for (const unit of units) {
    if (!isPlaced(unit) || isDummy(unit)) continue;
    const { faction: side, at, id, hiddenFrom } = unit;
    lookouts.push({ side, at, range: rangeOf(settings, unit), unit: id, hiddenFrom });
  }
  const hiddenFrom: string[] = [];
  const { sight } = settings;
  for (const { holder: side, at } of towns)
    if (side !== null) lookouts.push({ side, at, range: sight.town, unit: null, hiddenFrom });
  if (party)
    lookouts.push({ side: PARTY, at: party.at, range: sight.party, unit: null, hiddenFrom });
  return lookouts;
}

/** The hexes that one viewer sees. Allies share their sight; the party shares with nobody. */
export function hexesSeenBy(campaign: Campaign, viewer: string, lookouts: Lookout[]): HexSet {
  const hexes = new HexSet(groundOf(campaign.map).grid);
  const allies = viewer === PARTY ? new Set() : factionsThatAre(campaign, 'friendly', viewer);
  for (const { side, at, range, hiddenFrom } of lookouts)
    if (side === viewer || (allies.size > 1 && allies.has(side) && !hiddenFrom.includes(viewer)))
      hexes.addRange(at, range);
  return hexes;
}

export function viewersOf({ factions, party }: Campaign): string[] {
  return [...factions.map(({ id }) => id), ...(party ? [PARTY] : [])];
}

/**
 * Whether a viewer who sees `hexes` sees a foreign unit at `at`. The GM's `hiddenFrom` and
 * `shownTo` take priority.
 */
export function canSee(
  { settings }: Campaign,
  viewer: string,
  hexes: HexKeySet,
  unit: Unit,
  at: Hex,
): boolean {
  if (unit.faction === viewer) return false;
  const isExposed =
    hexes.has(hexKey(at)) ||
    unit.shownTo.includes(viewer) ||
    (unit.blind !== null && settings.house.openBlinds);
  return isExposed && !unit.hiddenFrom.includes(viewer);
}

/** Whether a name is its unit's code, or was made from such a code by a split or a copy. */
export function showsCode({ id, name }: Pick<Unit, 'id' | 'name'>): boolean {
  // This runs for every contact in every shift, so the usual name is ruled out first.
  if (name.length !== id.length && !name.includes('-')) return false;
  const shape = (code: string): string =>
    code
      .toLowerCase()
      .replace(/\d+/g, '0')
      .replace(/(-0)+$/, '-0');
  return (
    name.toLowerCase() === id.toLowerCase() ||
    (name.includes('-') &&
      /-\d+$/.test(id) &&
      name.split(' ').some((word) => shape(word) === shape(id)))
  );
}

/** A unit as other sides see it today. Its name is left out if that would give away its code. */
export function contactWith(
  { date, settings }: Campaign,
  unit: PlacedUnit,
  at: Hex = unit.at,
  blind: number | null = unit.blindNumber,
): Contact {
  const { id, faction } = unit;
  if (blind !== null)
    return { unit: id, faction, at, date, name: null, type: null, size: null, blind };
  return {
    unit: id,
    faction,
    at,
    date,
    name: showsCode(unit) ? null : unit.name,
    type: typeOf(settings, unit).id,
    ...(unit.picture && { picture: unit.picture }),
    size: echelonOf({ echelon: null, men: unit.men }),
    blind,
  };
}

/** The foreign units that a viewer sees now. */
export function visibleContacts(campaign: Campaign, viewer: string, hexes: HexKeySet): Contact[] {
  const contacts: Contact[] = [];
  for (const unit of campaign.units)
    if (isPlaced(unit) && canSee(campaign, viewer, hexes, unit, unit.at))
      contacts.push(contactWith(campaign, unit));
  return contacts;
}
