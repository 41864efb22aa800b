import { current, isDraft } from 'immer';
import { memo } from '../util';
import { Refusal } from './context';
import type { Settings, TravelMode } from './model/settings';
import type { Unit } from './model/unit';
import { NATO_TYPES, plainType } from './model/unit-type';
import type { UnitType } from './model/unit-type';
import { mediumOf } from './movement/medium';

/** An old contact may name a type that has since been removed, so this never fails. */
export function typeById<Listed extends { id: string }>(
  { unitTypes }: { unitTypes: Listed[] },
  id: string,
): Listed | UnitType {
  return unitTypes.find((type) => type.id === id) ?? plainType(id);
}

/** The ids that a unit's type may have. The rulebook's are allowed even when they are not listed. */
export function allowedTypes({ unitTypes }: Settings): string[] {
  return [...new Set([...unitTypes.map(({ id }) => id), ...NATO_TYPES])];
}

export function requireType(settings: Settings, id: string | null | undefined): void {
  const allowed = allowedTypes(settings);
  if (id && !allowed.includes(id))
    throw new Refusal(`"${id}" is not a unit type; there are: ${allowed.join(', ')}.`);
}

function guessType(settings: Settings, travel: string, hasAfvs: boolean): UnitType {
  const { unitTypes } = settings;
  const listed = (id: string): UnitType | undefined => unitTypes.find((type) => type.id === id);
  const isDriven = travel !== 'foot' && hasAfvs && mediumOf(settings, { travel }) === 'land';
  return (
    (isDriven ? listed('mechanized') : undefined) ??
    (travel === 'motorized' ? listed('motorized') : undefined) ??
    unitTypes.find((type) => type.travel === travel) ??
    typeById(settings, 'infantry')
  );
}

/** By travel mode, the guesses so far for a unit without AFVs and with them. */
const guessesUnder = memo<Settings, Map<string, [UnitType, UnitType]>>(() => new Map());

/** Every unit's type is looked up in every shift, and a frozen list is slow to search. */
const typesById = memo((types: UnitType[]) => new Map(types.map((type) => [type.id, type])));

/** The unit's stated type, or else one guessed from its travel mode and AFVs. */
export function typeOf(settings: Settings, unit: Pick<Unit, 'type' | 'travel' | 'afvs'>): UnitType {
  const { type, travel, afvs } = unit;
  if (type) return typesById(settings.unitTypes).get(type) ?? plainType(type);
  const guesses = guessesUnder(settings);
  let pair = guesses.get(travel);
  if (!pair) {
    const plain = isDraft(settings) ? current(settings) : settings;
    guesses.set(travel, (pair = [guessType(plain, travel, false), guessType(plain, travel, true)]));
  }
  return afvs > 0 ? pair[1] : pair[0];
}

/** The travel mode that a unit of this type starts with, or undefined if it has none of its own. */
export function usualModeOf({ travel }: Settings, type: UnitType): TravelMode | undefined {
  return travel.find(({ id }) => id === type.travel);
}
