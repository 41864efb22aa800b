import { neighbours } from '../../hex';
import type { Hex } from '../../hex';
import { groundOf, townAt } from '../ground';
import type { Ground } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Medium, Settings } from '../model/settings';
import { modesById } from '../model/unit';
import type { PlacedUnit, Unit } from '../model/unit';
import type { NamedGround } from '../places';

// Where units may go, by whether they travel on land, on water or in the air.

type Traveller = Pick<Unit, 'travel'>;

export function mediumOf({ travel }: Settings, unit: Traveller): Medium {
  return modesById(travel).get(unit.travel)?.medium ?? 'land';
}

export function isShip(settings: Settings, unit: Traveller): boolean {
  return mediumOf(settings, unit) === 'water';
}

/** The medium of units that keep together. Fliers keep to the ground with those who cannot fly. */
export function sharedMedium(settings: Settings, units: Traveller[]): Medium {
  const medium = units[0] ? mediumOf(settings, units[0]) : 'land';
  return units.every((unit) => mediumOf(settings, unit) === medium) ? medium : 'land';
}

export function hasMedium({ travel }: Settings, medium: Medium): boolean {
  return travel.some((mode) => mode.medium === medium);
}

/** Whether a hex is water that no road or railway crosses. */
export function isOffshore({ map }: Pick<NamedGround, 'map'>, hex: Hex): boolean {
  const { terrain, links } = groundOf(map);
  return terrain(hex) === 'water' && links(hex).length === 0;
}

export function isAtSea(campaign: Campaign, unit: PlacedUnit): boolean {
  return isShip(campaign.settings, unit) && isOffshore(campaign, unit.at);
}

/** A ship at sea lives on its stores as a matter of course, until they are as low as anyone's. */
export function isWellStocked(campaign: Campaign, unit: PlacedUnit): boolean {
  return isAtSea(campaign, unit) && unit.supplies > campaign.settings.supplyDays;
}

/** A port is a town on or beside water. */
export function isPort(campaign: Campaign, hex: Hex): boolean {
  const { grid, terrain } = groundOf(campaign.map);
  return (
    !!townAt(campaign, hex) &&
    [hex, ...neighbours(grid, hex)].some((each) => terrain(each) === 'water')
  );
}

/** Where a step in this medium may lead. A ship enters a port from the water, and leaves it so. */
export function exitsIn(
  campaign: NamedGround,
  medium: Medium,
  { grid, terrain, exits }: Ground = groundOf(campaign.map),
): (from: Hex) => Hex[] {
  if (medium === 'land') return exits;
  if (medium === 'air') return (from) => neighbours(grid, from);
  return (from) =>
    neighbours(grid, from).filter(
      (to) => terrain(to) === 'water' || (terrain(from) === 'water' && !!townAt(campaign, to)),
    );
}

/** Whether a unit of this medium can be put in a hex, whatever way it came. */
export function canStandIn(campaign: Campaign, medium: Medium): (hex: Hex) => boolean {
  const { terrain } = groundOf(campaign.map);
  if (medium === 'air') return () => true;
  if (medium === 'land') return (hex) => terrain(hex) !== 'water';
  return (hex) => terrain(hex) === 'water' || isPort(campaign, hex);
}

/** Why an attacker cannot get at a defender in the next hex, or null if it can. */
export function outOfReachReason(
  campaign: Campaign,
  attacker: Unit,
  defender: PlacedUnit,
): string | null {
  const [own, other] = [attacker, defender].map((unit) => mediumOf(campaign.settings, unit));
  if (own === 'land' && other !== 'land' && isOffshore(campaign, defender.at))
    return `${attacker.name} cannot reach ${defender.name} on the water.`;
  if (own === 'water' && other !== 'water' && !isOffshore(campaign, defender.at))
    return `${attacker.name} cannot attack ${defender.name} on land.`;
  return null;
}
