import { distance, neighbours, sameHex, uniqueHexes } from '../../hex';
import type { Grid, Hex } from '../../hex';
import type { ParsedCommand } from '../commands';
import { forbid, log } from '../context';
import type { Context } from '../context';
import { factionsThatAre } from '../factions';
import { groundOf } from '../ground';
import { groupBy, minOf } from '../../util';
import type { Reaction, Role } from '../model/battle';
import type { Campaign } from '../model/campaign';
import { finalRefOf, journalRefOf } from '../model/journal-parts';
import type { PlacedUnit } from '../model/unit';
import { cancelMarches, enterHex } from '../movement/step';
import { noteSetback } from '../orders/commander';
import { takeHostileTown } from '../towns/control';
import { afvsIn, groupIntoStacks, isPlaced, menIn, removeUnits } from '../units';
import type { Stack } from '../units';
import type { Relation } from '../model/faction';
import { canStandIn, exitsIn, mediumOf, sharedMedium } from '../movement/medium';
import { placeName } from '../places';
import { losePassengers } from '../ships/passengers';

export interface Withdrawal {
  stack: Stack;
  role: Role;
  reaction: Exclude<Reaction, 'fight on'>;
  /** The hex of the battle. Each step of a withdrawal must lead farther from it. */
  field: Hex;
}

/** The units that withdraw together: those of one hex that travel in one medium. */
export function withdrawingStacks({ settings }: Campaign, units: PlacedUnit[]): Stack[] {
  return groupIntoStacks(units).flatMap(
    (stack) => [...groupBy(stack, (unit) => mediumOf(settings, unit)).values()] as Stack[],
  );
}

/**
 * Returns a function that tells how far a hex is from the nearest of these places, or 0 if there are
 * none. It is right only for hexes within `reach` of `start`.
 */
function distanceToNearest(
  grid: Grid,
  places: { at: Hex }[],
  start: Hex,
  reach: number,
): (hex: Hex) => number {
  if (places.length === 0) return () => 0;
  const away = places.map(({ at }) => distance(grid, start, at));
  // A place that is farther than this cannot become the nearest, however the hex moves.
  const farthest = minOf(away, (hexes) => hexes) + 2 * reach;
  const near = places.filter((_, index) => (away[index] as number) <= farthest);
  return (hex) => minOf(near, ({ at }) => distance(grid, hex, at));
}

/** Every legal route, the best first: farthest from the enemy, then nearest a friendly town. */
export function withdrawalRoutes(
  campaign: Campaign,
  { stack, reaction, field }: Omit<Withdrawal, 'role'>,
): Hex[][] {
  const { grid } = groundOf(campaign.map);
  const medium = sharedMedium(campaign.settings, stack);
  const canStand = canStandIn(campaign, medium);
  const exits =
    medium === 'water' ? exitsIn(campaign, medium) : (hex: Hex): Hex[] => neighbours(grid, hex);
  const factions = [...new Set(stack.map(({ faction }) => faction))];
  const relatedFactions = (relation: Relation): Set<string | null> =>
    new Set(factions.flatMap((faction) => [...factionsThatAre(campaign, relation, faction)]));
  const [hostileFactions, friendlyFactions] = [
    relatedFactions('hostile'),
    relatedFactions('friendly'),
  ];
  const enemies = campaign.units.filter(
    (unit): unit is PlacedUnit => isPlaced(unit) && hostileFactions.has(unit.faction),
  );
  const friendlyTowns = campaign.towns.filter(({ holder }) => friendlyFactions.has(holder));
  const reach = campaign.settings.withdrawal[reaction];
  const toEnemy = distanceToNearest(grid, enemies, stack[0].at, reach);
  const toTown = distanceToNearest(grid, friendlyTowns, stack[0].at, reach);

  function routesFrom(from: Hex, hexes: number): Hex[][] {
    if (hexes === 0) return [[]];
    const steps = exits(from)
      .filter((hex) => distance(grid, field, hex) > distance(grid, field, from))
      .filter((hex) => canStand(hex) && (enemies.length === 0 || toEnemy(hex) > 0))
      .sort((a, b) => toEnemy(b) - toEnemy(a) || toTown(a) - toTown(b));
    if (steps.length === 0) return [[]];
    return steps.flatMap((hex) => routesFrom(hex, hexes - 1).map((rest) => [hex, ...rest]));
  }
  return routesFrom(stack[0].at, reach).filter((route) => route.length > 0);
}

/** Ships and fliers take everything with them. */
function abandonsAfvs(
  campaign: Campaign,
  { stack, reaction }: Omit<Withdrawal, 'role'>,
  end: Hex,
): boolean {
  if (sharedMedium(campaign.settings, stack) !== 'land') return false;
  const hexesMoved = distance(groundOf(campaign.map).grid, stack[0].at, end);
  return (
    reaction === 'flee' ||
    (reaction === 'retreat' && hexesMoved < campaign.settings.withdrawal.retreat)
  );
}

/** What a withdrawal would cost, without making it. */
export function withdrawalCost(
  campaign: Campaign,
  withdrawal: Omit<Withdrawal, 'role'>,
): { surrenders: boolean; losesAfvs: boolean } {
  const end = withdrawalRoutes(campaign, withdrawal)[0]?.at(-1);
  return { surrenders: !end, losesAfvs: !end || abandonsAfvs(campaign, withdrawal, end) };
}

function chosenRoute(context: Context, { stack }: Withdrawal, routes: Hex[][], to: Hex): Hex[] {
  const route = routes.find((each) => sameHex(each.at(-1), to));
  if (!route) {
    const place = placeName(context.campaign, to);
    forbid(context, 'battle', `${stack[0].name} cannot withdraw to ${place}.`);
  }
  return route ?? [to];
}

export function withdraw(
  context: Context,
  withdrawal: Withdrawal,
  picks: ParsedCommand<'battle'>['withdraw'],
): void {
  const { stack, role, reaction } = withdrawal;
  const units = stack.map(journalRefOf);
  const routes = withdrawalRoutes(context.campaign, withdrawal);
  const pick = picks.find(({ unit }) => stack.some(({ id }) => id === unit));
  const route = pick ? chosenRoute(context, withdrawal, routes, pick.to) : routes[0];
  const at = route?.at(-1);
  if (!route || !at) {
    log(context, {
      kind: 'surrendered',
      at: stack[0].at,
      units: stack.map(finalRefOf),
      men: menIn(stack),
      afvs: afvsIn(stack),
    });
    for (const ship of stack) losePassengers(context, ship, 100);
    removeUnits(context.campaign, stack);
    return;
  }

  const losesAfvs = abandonsAfvs(context.campaign, withdrawal, at);
  const afvsLost = losesAfvs ? afvsIn(stack) : 0;
  const ends = routes.flatMap((each) => each.slice(-1)).filter((hex) => !sameHex(hex, at));
  const choices = uniqueHexes(ends);
  log(context, {
    kind: 'withdrew',
    at,
    units,
    role,
    reaction,
    route: [stack[0].at, ...route],
    choices,
    afvsLost,
    ...(reaction === 'flee' && !losesAfvs && { keepsAll: true }),
  });

  for (const unit of stack) {
    if (losesAfvs) unit.afvs = 0;
    if (reaction === 'flee' && losesAfvs) unit.supplies = 0;
  }
  withdrawAlong(context, stack, route);
}

/** Moves a stack along its route of withdrawal. It gives up its marches, and plans again tonight. */
export function withdrawAlong(context: Context, stack: PlacedUnit[], route: Hex[]): void {
  for (const unit of stack) {
    noteSetback(context.campaign, unit);
    for (const hex of route) {
      enterHex(context, unit, hex);
      if (!context.campaign.settings.rulings.passingThrough) takeHostileTown(context, unit, null);
    }
  }
  cancelMarches(context, stack);
}
