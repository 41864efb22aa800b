import { hexKey, sameHex } from '../hex';
import type { Hex } from '../hex';
import { Refusal } from './context';
import { groupBy, rankBy, roundHalfUp, sum } from './lists';
import { memo } from './memo';
import type { Campaign } from './model/campaign';
import type { Settings, TravelMode } from './model/settings';
import type { PlacedUnit, Unit, UnitType } from './model/unit';

const MEN_AN_ELEMENT = 100;
const AFVS_AN_ELEMENT = 5;

export function moraleOf(unit: Unit): number {
  return roundHalfUp(unit.morale);
}

export function strengthOf(settings: Settings, unit: Unit): number {
  return (
    unit.men * moraleOf(unit) +
    unit.afvs * settings.afvStrength +
    unit.commander.ccr * settings.ccrStrength
  );
}

export function menIn(units: readonly Unit[]): number {
  return sum(units, ({ men }) => men);
}

export function afvsIn(units: readonly Unit[]): number {
  return sum(units, ({ afvs }) => afvs);
}

export function elementsOf({ men, afvs }: Unit): number {
  return Math.ceil(men / MEN_AN_ELEMENT) + Math.ceil(afvs / AFVS_AN_ELEMENT);
}

export function typeOf(unit: Unit): UnitType {
  if (unit.type) return unit.type;
  if (unit.travel === 'foot') return 'infantry';
  return unit.afvs > 0 ? 'mechanized' : 'motorized';
}

export function travelMode({ travel }: Settings, id: string): TravelMode {
  const mode = travel.find((each) => each.id === id);
  if (mode) return mode;
  const known = travel.map((each) => each.id).join(', ');
  throw new Refusal(`"${id}" is not a travel mode; there are: ${known}.`);
}

/** On foot or, if the GM has done away with that, the slowest mode. */
export function footMode({ travel }: Settings): TravelMode {
  return rankBy(travel, ({ id, speed }) => (id === 'foot' ? 0 : speed))[0] as TravelMode;
}

export function isPlaced(unit: Unit): unit is PlacedUnit {
  return unit.at !== null;
}

/** Who is where: each hex's units, in file order. */
export const stacksByHex = memo((units: Unit[]): Map<number, PlacedUnit[]> =>
  groupBy(units.filter(isPlaced), ({ at }) => hexKey(at)),
);

export function unitsAt({ units }: Campaign, hex: Hex): PlacedUnit[] {
  return units.filter(isPlaced).filter((unit) => sameHex(unit.at, hex));
}

export function unitById({ units }: Campaign, id: string): Unit {
  const unit = units.find((each) => each.id === id);
  if (!unit) throw new Refusal(`No unit has the code "${id}".`);
  return unit;
}

export function unitsById(campaign: Campaign, ids: string | string[]): Unit[] {
  return [...new Set([ids].flat())].map((id) => unitById(campaign, id));
}

export function placed(unit: Unit): PlacedUnit {
  if (!isPlaced(unit)) throw new Refusal(`${unit.name} is not on the map yet.`);
  return unit;
}

export function placedById(campaign: Campaign, ids: string | string[]): PlacedUnit[] {
  return unitsById(campaign, ids).map(placed);
}

export type Stack = [PlacedUnit, ...PlacedUnit[]];

/** Units grouped by the hex they stand in. */
export function inStacks(units: PlacedUnit[]): Stack[] {
  return [...groupBy(units, ({ at }) => hexKey(at)).values()] as Stack[];
}

export function removeUnits(campaign: Campaign, gone: Unit[]): void {
  const ids = new Set(gone.map(({ id }) => id));
  campaign.units = campaign.units.filter(({ id }) => !ids.has(id));
}

export function leaveStragglers(campaign: Campaign, { at, name }: PlacedUnit, men: number): void {
  campaign.stragglers.push({ at, unit: name, men, date: campaign.date });
}
