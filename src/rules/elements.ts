import { Refusal } from './context';
import { groupBy, roundHalfUp, sum } from '../util';
import { usualBlindElements } from './model/blinds';
import type { BlindElements } from './model/blinds';
import { MAX_ELEMENTS, newElement, expandCounts } from './model/element';
import type { Element } from './model/element';
import type { Settings } from './model/settings';
import type { Unit } from './model/unit';
import { menIn } from './units';

/** How many men, or AFVs, make one element in a unit that has no list of elements. */
export type ElementScale = Settings['element'];

export function elementsFrom(bases: BlindElements[]): Element[] {
  return expandCounts(
    bases.map(({ kind, name, men, count }) => ({ ...newElement(kind, name, men), count })),
  );
}

/**
 * The unit's list of elements or, for a blind, those of its table's usual column. Null if it has
 * neither.
 */
export function listedElements({ blindTables }: Settings, unit: Unit): Element[] | null {
  if (unit.blind !== null) return elementsFrom(usualBlindElements(blindTables, unit.blind));
  return unit.elements.length > 0 ? unit.elements : null;
}

/** How many elements of each kind a unit's men and AFVs make. */
function derivedCounts(
  { men, afvs }: Unit,
  scale: ElementScale,
): { infantry: number; tanks: number } {
  return { infantry: Math.ceil(men / scale.men), tanks: Math.ceil(afvs / scale.afvs) };
}

export function elementCount(
  settings: Settings,
  unit: Unit,
  scale: ElementScale = settings.element,
): number {
  const { infantry, tanks } = derivedCounts(unit, scale);
  return listedElements(settings, unit)?.length ?? infantry + tanks;
}

export function elementsOf(settings: Settings, unit: Unit, scale: ElementScale): Element[] {
  const { infantry, tanks } = derivedCounts(unit, scale);
  return (
    listedElements(settings, unit) ??
    expandCounts([
      { ...newElement('infantry'), count: infantry },
      { ...newElement('medium-tank'), count: tanks },
    ])
  );
}

export interface ElementGroup extends Pick<Element, 'kind' | 'name'> {
  count: number;
}

/** A unit's elements grouped by kind and name, as its card shows them. */
export function elementGroups(settings: Settings, unit: Unit): ElementGroup[] {
  const listed = listedElements(settings, unit);
  const { infantry, tanks } = derivedCounts(unit, settings.element);
  const groups: ElementGroup[] = listed
    ? [...groupBy(listed, ({ kind, name }) => `${kind} ${name}`).values()].flatMap((alike) =>
        alike.slice(0, 1).map(({ kind, name }) => ({ kind, name, count: alike.length })),
      )
    : [
        { kind: 'infantry', name: '', count: infantry },
        { kind: 'medium-tank', name: '', count: tanks },
      ];
  return groups.filter(({ count }) => count > 0);
}

/**
 * The scale that all sides of a battle share. It starts from the average size of the listed
 * elements, or from the settings if there are none, and grows until no side exceeds `mostElements`.
 */
export function elementScaleOf(settings: Settings, sides: Unit[][]): ElementScale {
  const { element, mostElements } = settings;
  const isListed = (unit: Unit): boolean => listedElements(settings, unit) !== null;
  const listed = sides.flat().filter(isListed);
  const listedCount = sum(listed, (unit) => elementCount(settings, unit));
  const start =
    listedCount > 0 ? Math.max(1, roundHalfUp(menIn(listed) / listedCount)) : element.men;
  const unlisted = sides.map((units) => units.filter((unit) => !isListed(unit)));
  const scaled = (men: number): ElementScale => ({ men, afvs: (men * element.afvs) / element.men });

  // A unit always has one infantry element, and one tank if it has AFVs, so that minimum is allowed
  // even above the limit.
  const fits = (units: Unit[], scale: ElementScale): boolean =>
    sum(units, (unit) => elementCount(settings, unit, scale)) <=
    Math.max(
      mostElements,
      sum(units, ({ afvs }) => (afvs > 0 ? 2 : 1)),
    );
  const step = (men: number): number =>
    element.men * Math.max(1, Math.floor(men / element.men / 20));
  let men = start;
  while (!unlisted.every((units) => fits(units, scaled(men)))) men += step(men);
  return scaled(men);
}

export function requireRevealed(...units: Unit[]): void {
  const blind = units.find((unit) => unit.blind !== null);
  if (blind)
    throw new Refusal(`${blind.name} is a blind: nobody knows what it holds until it is revealed.`);
}

/** The elements of merged units. The result is a list if any of the units has one. */
export function mergedElements(settings: Settings, units: Unit[]): Element[] {
  if (units.every(({ elements }) => elements.length === 0)) return [];
  const scale = elementScaleOf(settings, [units]);
  return units
    .flatMap((unit) =>
      elementsOf(settings, unit, scale).map((element) =>
        unit.elements.length > 0 ? element : { ...element, traits: { ...unit.traits } },
      ),
    )
    .slice(0, MAX_ELEMENTS);
}

/**
 * Removes and returns a detachment's share of the elements, from the end of the list. At least one
 * stays.
 */
export function detachElements(unit: Unit, men: number): Element[] {
  const share = Math.min(
    unit.elements.length - 1,
    roundHalfUp((unit.elements.length * men) / unit.men),
  );
  return share > 0 ? unit.elements.splice(-share) : [];
}
