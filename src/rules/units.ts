import { hexKey } from '../hex';
import type { Hex } from '../hex';
import { Refusal } from './context';
import { groupBy, idsOf, roundHalfUp, sortBy, sum } from '../util';
import { DUMMY } from './model/blinds';
import type { Campaign } from './model/campaign';
import type { Settings, TravelMode } from './model/settings';
import { ECHELONS, modesById } from './model/unit';
import type { Echelon, PlacedUnit, Unit } from './model/unit';
import { itemsAt } from './hex-index';
import { areFriendly, areHostile } from './factions';

/** Up to this many units, a linear search for each is faster than building an index. */
const MAX_LINEAR_LOOKUPS = 8;

const AVERAGE_CCR = 3;

export function moraleOf(unit: Unit): number {
  return roundHalfUp(unit.morale);
}

/** What each AFV adds to a unit's strength. */
function afvStrengthOf({ equipment, afvStrength }: Settings): number {
  return equipment.hidden ? 0 : afvStrength;
}

/** A unit's strength before its commander is counted. */
export function troopStrength(settings: Settings, unit: Unit): number {
  return unit.men * moraleOf(unit) + unit.afvs * afvStrengthOf(settings);
}

/** The percentage of their own strength at which troops fight under a commander with this CCR. */
export function commandPercent({ ccrPercent }: Settings, ccr: number): number {
  return 100 + (ccr - AVERAGE_CCR) * ccrPercent;
}

export function strengthUnder(settings: Settings, troops: number, ccr: number): number {
  return Math.round((troops * commandPercent(settings, ccr)) / 100) + ccr * settings.ccrStrength;
}

export function strengthOf(settings: Settings, unit: Unit): number {
  return strengthUnder(settings, troopStrength(settings, unit), unit.commander.ccr);
}

export function menIn(units: readonly Unit[]): number {
  return sum(units, ({ men }) => men);
}

/** The men who need supplies and room. A dummy's men do not count. */
export function menToFeed(units: readonly Unit[]): number {
  let men = 0;
  for (const unit of units) if (!isDummy(unit)) men += unit.men;
  return men;
}

export function afvsIn(units: readonly Unit[]): number {
  return sum(units, ({ afvs }) => afvs);
}

export function isDummy({ blind }: Unit): boolean {
  return blind === DUMMY;
}

/** The unit whose commander has the highest CCR. The first wins a tie. */
export function unitWithBestCcr<Led extends Unit>(units: readonly Led[]): Led | undefined {
  return sortBy(units, ({ commander }) => -commander.ccr)[0];
}

/** The typical number of men in a unit of each echelon. */
export const USUAL_MEN: Record<Echelon, number> = {
  team: 4,
  squad: 10,
  section: 20,
  platoon: 35,
  company: 120,
  battalion: 600,
  regiment: 1800,
  brigade: 4000,
  division: 12_000,
  corps: 35_000,
  army: 100_000,
  'army-group': 400_000,
};

/**
 * The unit's stated echelon, or else the one whose typical size is nearest to its number of men.
 */
export function echelonOf({ echelon, men }: Pick<Unit, 'echelon' | 'men'>): Echelon {
  const fits = (each: Echelon, index: number): boolean =>
    men * men <= USUAL_MEN[each] * USUAL_MEN[ECHELONS[index + 1] ?? each];
  return echelon ?? ECHELONS.find(fits) ?? 'army-group';
}

export function travelMode({ travel }: Settings, id: string): TravelMode {
  const mode = modesById(travel).get(id);
  if (mode) return mode;
  const byId = travel.map((each) => each.id).join(', ');
  throw new Refusal(`"${id}" is not a travel mode; there are: ${byId}.`);
}

/** The foot travel mode or, if the GM has removed it, the slowest mode on land. */
export function footMode({ travel }: Settings): TravelMode {
  const onLand = travel.filter(({ medium }) => medium === 'land');
  const modes = onLand.length > 0 ? onLand : travel;
  return sortBy(modes, ({ id, speed }) => (id === 'foot' ? 0 : speed))[0] as TravelMode;
}

export function isPlaced(unit: Unit): unit is PlacedUnit {
  return unit.at !== null;
}

export function unitsAt({ units }: Campaign, hex: Hex): PlacedUnit[] {
  return [...itemsAt(units, hex)];
}

/** Why the unit should not be put in its hex, or null if no enemy is there. */
export function enemyHexReason(campaign: Campaign, { name, faction, at }: Unit): string | null {
  const enemy =
    at && unitsAt(campaign, at).find((each) => areHostile(campaign, faction, each.faction));
  return enemy ? `${name} cannot stand in the hex of ${enemy.name}, which is hostile to it.` : null;
}

export function unitById({ units }: Campaign, id: string): Unit {
  const unit = units.find((each) => each.id === id);
  if (!unit) throw new Refusal(`No unit has the code "${id}".`);
  return unit;
}

export function unitsById(campaign: Campaign, ids: string | string[]): Unit[] {
  if (typeof ids === 'string') return [unitById(campaign, ids)];
  const byId =
    ids.length > MAX_LINEAR_LOOKUPS ? new Map(campaign.units.map((unit) => [unit.id, unit])) : null;
  return [...new Set(ids)].map((id) => byId?.get(id) ?? unitById(campaign, id));
}

export function requirePlaced(unit: Unit): PlacedUnit {
  if (unit.aboard !== null) throw new Refusal(`${unit.name} is aboard a ship: land it first.`);
  if (!isPlaced(unit)) throw new Refusal(`${unit.name} is not on the map yet.`);
  return unit;
}

export function placedById(campaign: Campaign, ids: string | string[]): PlacedUnit[] {
  return unitsById(campaign, ids).map(requirePlaced);
}

export type Stack = [PlacedUnit, ...PlacedUnit[]];

/** Units grouped by the hex they stand in. */
export function groupIntoStacks(units: PlacedUnit[]): Stack[] {
  return [...groupBy(units, ({ at }) => hexKey(at)).values()] as Stack[];
}

/** Keeps these codes from being given out again. The list is replaced, since copies share it. */
export function retireCodes(campaign: Campaign, codes: string[]): void {
  if (codes.length > 0) campaign.retiredCodes = campaign.retiredCodes.concat(codes);
}

/**
 * Removes units. Their subordinates move up to the nearest parent that remains, and any passengers
 * who are still aboard wait off the map.
 */
export function removeUnits(campaign: Campaign, gone: Unit[]): void {
  const parents = new Map(gone.map(({ id, parent }) => [id, parent]));
  campaign.units = campaign.units.filter(({ id }) => !parents.has(id));
  retireCodes(campaign, idsOf(gone));
  for (const unit of campaign.units) {
    if (unit.aboard !== null && parents.has(unit.aboard)) unit.aboard = null;
    while (unit.parent !== null && parents.has(unit.parent))
      unit.parent = parents.get(unit.parent) ?? null;
  }
}

/** The units that move and fight with the top counter of a hex. */
export function stackAt(campaign: Campaign, hex: Hex): PlacedUnit[] {
  const units = unitsAt(campaign, hex);
  return units.filter(({ faction }) => areFriendly(campaign, faction, units[0]?.faction ?? null));
}
