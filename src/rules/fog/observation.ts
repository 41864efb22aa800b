import type { Hex, HexSet } from '../../hex';
import { memo } from '../../util';
import type { Day } from '../calendar';
import type { Campaign } from '../model/campaign';
import type { Contact } from '../model/fog';
import type { Town } from '../model/town';
import type { Unit } from '../model/unit';
import { hexesSeenBy, lookoutsOf, viewersOf, visibleContacts } from './sight';
import type { Lookout } from './sight';

/** An advance keeps changing `unit` in place, so all that bears on sight is copied. */
export interface ObservedUnit extends Pick<Unit, 'at' | 'men' | 'faction' | 'blindNumber'> {
  unit: Unit;
  /** The length of its trail. */
  steps: number;
}

export interface Outlook {
  hexes: HexSet;
  contacts: Contact[];
}

/** What every viewer sees at one moment. */
export interface Observation {
  date: Day;
  lookouts: Lookout[];
  outlooks: Map<string, Outlook>;
  units: ObservedUnit[];
  towns: Town[];
  /** In the order of `towns`. */
  holders: (string | null)[];
  factions: number;
  partyAt: Hex | undefined;
  partyStays: number;
}

function observeUnit(unit: Unit): ObservedUnit {
  const { at, men, faction, blindNumber, trail } = unit;
  return { unit, at, men, faction, blindNumber, steps: trail.length };
}

export const observe = memo((campaign: Campaign): Observation => {
  const { date, units, towns, factions, party } = campaign;
  const lookouts = lookoutsOf(campaign);
  const outlooks = new Map<string, Outlook>();
  for (const viewer of viewersOf(campaign)) {
    const hexes = hexesSeenBy(campaign, viewer, lookouts);
    outlooks.set(viewer, { hexes, contacts: visibleContacts(campaign, viewer, hexes) });
  }
  return {
    date,
    lookouts,
    outlooks,
    units: units.map(observeUnit),
    towns,
    holders: towns.map(({ holder }) => holder),
    factions: factions.length,
    partyAt: party?.at,
    partyStays: party?.stays.length ?? Infinity,
  };
});

/** Whether the time that has passed since an observation has changed nothing that bears on sight. */
export function isStillSince(
  { units, towns, factions, party }: Campaign,
  before: Observation,
): boolean {
  return (
    factions.length === before.factions &&
    party?.at === before.partyAt &&
    units.length === before.units.length &&
    units.every((unit, index) => {
      const was = before.units[index];
      // `at` is a new array after every step, even for a unit that has come back to where it was.
      return (
        was?.unit === unit &&
        was.at === unit.at &&
        was.men === unit.men &&
        was.faction === unit.faction &&
        was.blindNumber === unit.blindNumber
      );
    }) &&
    towns.length === before.holders.length &&
    towns.every(({ holder }, index) => holder === before.holders[index])
  );
}

/** The same observation on a later day, when nothing has moved. */
export function observedAgain({ date, units }: Campaign, before: Observation): Observation {
  const outlooks = new Map<string, Outlook>();
  before.outlooks.forEach(({ hexes, contacts }, viewer) =>
    outlooks.set(viewer, { hexes, contacts: contacts.map((contact) => ({ ...contact, date })) }),
  );
  return { ...before, date, outlooks, units: units.map(observeUnit) };
}
