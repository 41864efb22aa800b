import { hexKey, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { addShifts } from '../calendar';
import type { Moment } from '../calendar';
import type { OwnUnit, SeenContact, View } from '../model/view';
import { shiftsToEach, stepCost } from '../movement/pace';
import { routeVia } from '../movement/routes';

/** A march as its own side sees it. */
export interface KnownMarch {
  via: Hex[];
  roads: boolean;
  /** Every hex still to be entered. */
  route: Hex[];
  /** Movement already spent on the first of them. */
  progress: number;
  /** For each hex of the route, how many more shifts must begin before the unit is there. */
  shifts: number[];
  /** The shift in which the march ends, if nothing stops it. */
  arrives: Moment;
  /** The first hex of the route in which the side knows of an enemy. The unit would attack there. */
  meetsEnemy: Hex | null;
}

/** The enemies that a side sees, and those last seen in a hex that it has not seen since. */
function knownEnemies({ contacts, sight }: View): SeenContact[] {
  const seen = new Set(sight.map(hexKey));
  return contacts.filter(
    ({ side, at, inSight }) => side.relation === 'hostile' && (inSight || !seen.has(hexKey(at))),
  );
}

function timed(
  view: View,
  { movement }: OwnUnit,
  from: Hex,
  { pace, ...march }: NonNullable<OwnUnit['knownMarch']> & { via: Hex[] },
  starts: Moment,
): KnownMarch {
  const shifts = shiftsToEach([from, ...march.route], {
    cost: stepCost(view, movement.medium),
    pace: Math.min(movement.speed, pace ?? Infinity),
    hexesMoved: movement.hexesMoved,
    progress: march.progress,
  });
  const held = new Set(knownEnemies(view).map(({ at }) => hexKey(at)));
  return {
    ...march,
    shifts,
    arrives: addShifts(starts, shifts.at(-1) ?? 0),
    meetsEnemy: march.route.find((hex) => held.has(hexKey(hex))) ?? null,
  };
}

/**
 * Plans a march from what the side knows, and nothing else. It goes round known enemies, unless one
 * is at a waypoint or there is no other way. Null if the unit is off the map, is there already, or
 * cannot get there.
 */
export function planKnownMarch(
  view: View,
  unit: OwnUnit,
  { via: hexes, roads }: { via: Hex[]; roads: boolean },
): KnownMarch | null {
  const { at, movement, knownMarch } = unit;
  const via = hexes.filter((hex, index) => !sameHex(hex, hexes[index - 1] ?? at));
  if (!at || via.length === 0) return null;
  const enemies = new Set(knownEnemies(view).map((enemy) => hexKey(enemy.at)));
  for (const hex of via) enemies.delete(hexKey(hex));
  const routeRound = (avoid: Set<number>): Hex[] | null =>
    routeVia(view, at, via, { medium: movement.medium, roads, avoid });
  const route = routeRound(enemies) ?? routeRound(new Set());
  if (!route) return null;
  // As in `progressKept`.
  const goesOn = sameHex(knownMarch?.route[0], route[0]) && !Number.isInteger(movement.speed);
  const progress = goesOn ? (knownMarch?.progress ?? 0) : 0;
  return timed(
    view,
    unit,
    at,
    { via, roads, route, progress, pace: null },
    addShifts(view, unit.courierShifts),
  );
}

/**
 * Whether a march is to the hex of a distant unit's last report. It has no route yet, but the unit
 * may have moved by the time that the order comes.
 */
export function isRecall({ at, reported, courierShifts }: OwnUnit, via: Hex[]): boolean {
  return (!!reported || courierShifts > 0) && via.every((hex) => sameHex(hex, at));
}

/** The march that a unit is making on its player's orders, if any. */
export function knownMarchOf(view: View, unit: OwnUnit): KnownMarch | null {
  const { at, via, knownMarch } = unit;
  return at && knownMarch && timed(view, unit, at, { ...knownMarch, via }, unit.reported ?? view);
}
