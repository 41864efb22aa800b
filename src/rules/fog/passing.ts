import type { Hex, HexKeySet, HexSet } from '../../hex';
import { once } from '../../util';
import type { Campaign } from '../model/campaign';
import { PARTY } from '../model/faction';
import type { Contact } from '../model/fog';
import type { PlacedUnit, Unit } from '../model/unit';
import { hexesEnteredSince } from '../party/trail';
import { isPlaced } from '../units';
import type { Observation } from './observation';
import { canSee, contactWith, hexesSeenBy } from './sight';
import type { Lookout } from './sight';

// What is seen in passing, between two observations.

interface Passer {
  unit: PlacedUnit;
  /** The hexes that it has entered, or null if it has stood still. */
  way: Hex[] | null;
  /** Its earlier number, since a blind may have been revealed out of sight. */
  blindNumber: number | null;
}

export interface Movement {
  /** This includes the units that have been removed. */
  passers: Passer[];
  /** A lookout for each hex that a moving one has entered. */
  moving: Lookout[];
  still: Lookout[];
}

export function movementBetween(
  campaign: Campaign,
  before: Observation,
  now: Observation,
): Movement {
  const byCode = once(() => new Map(now.units.map(({ unit }) => [unit.id, unit])));
  const passers: Passer[] = [];
  const ways = new Map<string | null, Hex[]>();
  let kept = 0;
  before.units.forEach(({ unit: was, steps, blindNumber }, index) => {
    const living: Unit | undefined = now.units[index]?.unit === was ? was : byCode().get(was.id);
    const unit = living ?? was;
    if (living) kept++;
    if (!isPlaced(unit)) return;
    const way = unit.trail.length > steps ? unit.trail.slice(steps) : null;
    if (way) ways.set(unit.id, way);
    passers.push({ unit, way, blindNumber });
  });
  if (kept < now.units.length) {
    const old = new Set(before.units.map(({ unit }) => unit.id));
    for (const { unit, blindNumber } of now.units)
      if (!old.has(unit.id) && isPlaced(unit)) passers.push({ unit, way: null, blindNumber });
  }

  const partyWay = campaign.party ? hexesEnteredSince(campaign.party, before.partyStays) : [];
  const movement: Movement = { passers, moving: [], still: [] };
  for (const lookout of before.lookouts) {
    const { side, range, unit, hiddenFrom } = lookout;
    const way = side === PARTY ? partyWay : ways.get(unit);
    if (!way?.length) movement.still.push(lookout);
    else for (const at of way) movement.moving.push({ side, at, range, unit, hiddenFrom });
  }
  return movement;
}

/**
 * A moving unit where a stationary lookout last saw it, and a stationary unit that a moving lookout
 * passed. `swept` holds the hexes that the viewer's moving lookouts saw.
 */
export function passingContacts(
  campaign: Campaign,
  viewer: string,
  before: Observation,
  { passers, still }: Movement,
  swept: HexSet,
): Contact[] {
  if (swept.isEmpty && !passers.some(({ way }) => way)) return [];
  // What all its lookouts saw is known already, and rules out most hexes. So what the stationary ones
  // saw is seldom worked out.
  const seen = before.outlooks.get(viewer)?.hexes;
  const seenByStill = once(() => hexesSeenBy(campaign, viewer, still));
  const watched: HexKeySet = { has: (key) => (seen?.has(key) ?? true) && seenByStill().has(key) };
  const contacts: Contact[] = [];
  for (const { unit, way, blindNumber } of passers) {
    if (unit.faction === viewer) continue;
    const at = way
      ? way.findLast((hex) => canSee(campaign, viewer, watched, unit, hex))
      : canSee(campaign, viewer, swept, unit, unit.at) && unit.at;
    if (at) contacts.push(contactWith(campaign, unit, at, blindNumber));
  }
  return contacts;
}
