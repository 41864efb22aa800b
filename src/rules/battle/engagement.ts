import { current, isDraft } from 'immer';
import { distance, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { Refusal } from '../context';
import { areFriendly, areHostile } from '../factions';
import { groundOf } from '../ground';
import { itemsNear } from '../hex-index';
import { ROLES } from '../model/battle';
import type { PausedBattle, Role } from '../model/battle';
import type { Campaign } from '../model/campaign';
import type { ScoutingEdge } from '../model/scouting';
import type { PlacedUnit } from '../model/unit';
import { outOfReachReason } from '../movement/medium';
import { disobedienceReason } from '../mutiny/factor';
import { placeText } from '../places';
import { placedById } from '../units';
import { sideMorale } from './morale';
import { isUnderWay } from './paused';

/** One side of a battle that is being fought. */
export interface Side {
  units: PlacedUnit[];
  morale: number;
  /** The percentage that it lost in each round so far. */
  losses: number[];
  multiplier: number;
  /** Null unless there has been a scouting phase. */
  edge: ScoutingEdge | null;
}

/** A battle in progress: its terms, with the units looked up and any paused state restored. */
export interface Engagement
  extends Record<Role, Side>, Pick<PausedBattle, 'ground' | 'board' | 'verdicts' | 'withReferee'> {
  /** The defenders' hex. */
  at: Hex;
  /** The paused battle that this one resumes, if any. */
  resumes: PausedBattle | null;
}

/** Each side's unit codes, and the GM's multiplier for each side's strength. */
export interface BattleTerms {
  attackers: string[];
  defenders: string[];
  attack: number;
  defence: number;
}

/** The side of a paused battle that has exactly these units, whichever role it had. */
function pausedSideOf(
  battle: PausedBattle | null,
  units: PlacedUnit[],
): PausedBattle[Role] | undefined {
  return [battle?.attacker, battle?.defender].find(
    (side) =>
      side?.units.length === units.length && units.every(({ id }) => side.units.includes(id)),
  );
}

export function engagementOf(campaign: Campaign, terms: BattleTerms): Engagement {
  const attackers = placedById(campaign, terms.attackers);
  const defenders = placedById(campaign, terms.defenders);
  const onBoth = attackers.find(({ id }) => terms.defenders.includes(id));
  if (onBoth) throw new Refusal(`${onBoth.name} cannot be on both sides.`);
  if (!attackers[0] || !defenders[0]) throw new Refusal('Each side needs a unit.');

  const resumes =
    campaign.battles.find(
      (battle) => pausedSideOf(battle, attackers) && pausedSideOf(battle, defenders),
    ) ?? null;
  // Boards and waiting results refer to units by role and index, so both must stay as they were.
  const {
    ground = null,
    board = null,
    verdicts = [],
    withReferee = false,
  } = resumes && isDraft(resumes) ? current(resumes) : (resumes ?? {});
  const underWay = isUnderWay({ board, verdicts, withReferee }) ? resumes : null;
  const side = (role: Role, given: PlacedUnit[], multiplier: number): Side => {
    const units = underWay ? placedById(campaign, underWay[role].units) : given;
    const {
      morale = sideMorale(units),
      losses = [],
      edge = null,
    } = pausedSideOf(resumes, units) ?? {};
    return {
      units,
      morale,
      losses: [...losses],
      multiplier: underWay?.[role].multiplier ?? multiplier,
      edge,
    };
  };
  const defender = side('defender', defenders, terms.defence);
  return {
    at: (defender.units[0] ?? defenders[0]).at,
    attacker: side('attacker', attackers, terms.attack),
    defender,
    resumes,
    ground,
    board,
    verdicts: [...verdicts],
    withReferee,
  };
}

export function inContact(campaign: Campaign, a: Hex, b: Hex): boolean {
  return distance(campaign.map, a, b) <= 1;
}

/** The units in or beside a hex. */
export function unitsInContact({ map, units }: Campaign, hex: Hex): PlacedUnit[] {
  return itemsNear(units, groundOf(map).grid, hex, 1);
}

/** The rules that this battle would break, as sentences. The GM may override them. */
export function objectionsTo(
  campaign: Campaign,
  { at, attacker, defender, resumes }: Engagement,
): string[] {
  const unfinished = campaign.battles.filter((battle) => battle !== resumes && isUnderWay(battle));
  const place = (): string => placeText(campaign, at);
  const isEnemy = (unit: PlacedUnit, { units }: Side): boolean =>
    units.some((other) => areHostile(campaign, unit.faction, other.faction)) &&
    !units.some((other) => areFriendly(campaign, unit.faction, other.faction));
  return [
    ...attacker.units
      .filter((unit) => !inContact(campaign, unit.at, at))
      .map(({ name }) => `${name} does not stand in or beside the defenders’ hex, ${place()}.`),
    ...defender.units
      .filter((unit) => !sameHex(unit.at, at))
      .map(({ name }) => `${name} does not stand in the defenders’ hex, ${place()}.`),
    ...attacker.units
      .filter((unit) => !isEnemy(unit, defender))
      .map(({ name }) => `${name} is not hostile to the defenders.`),
    ...defender.units
      .filter(
        (unit) =>
          !isEnemy(unit, attacker) && attacker.units.some((each) => isEnemy(each, defender)),
      )
      .map(({ name }) => `${name} is not hostile to the attackers.`),
    ...attacker.units.flatMap((unit) => {
      const reasons = defender.units.map((other) => outOfReachReason(campaign, unit, other));
      return reasons.includes(null) ? [] : (reasons[0] ?? []);
    }),
    ...attacker.units.flatMap((unit) => disobedienceReason(unit) ?? []),
    ...[...attacker.units, ...defender.units]
      .filter(({ id }) =>
        unfinished.some((battle) => ROLES.some((role) => battle[role].units.includes(id))),
      )
      .map(
        ({ name }) => `${name} is in another battle, whose board or waiting result would be lost.`,
      ),
  ];
}

/** The hostile units that this one could attack from where it stands. */
export function targetsOf(campaign: Campaign, unit: PlacedUnit): PlacedUnit[] {
  return unitsInContact(campaign, unit.at).filter((other) =>
    areHostile(campaign, unit.faction, other.faction),
  );
}

/** The units in or beside the defenders' hex that might join each side. */
export function unitsThatCouldJoin(
  campaign: Campaign,
  attacker: PlacedUnit,
  defender: PlacedUnit,
): Record<Role, PlacedUnit[]> {
  const near = unitsInContact(campaign, defender.at);
  return {
    attacker: near.filter(
      ({ faction }) =>
        areHostile(campaign, faction, defender.faction) &&
        !areHostile(campaign, faction, attacker.faction),
    ),
    defender: near.filter(
      ({ faction }) =>
        areFriendly(campaign, faction, defender.faction) &&
        areHostile(campaign, faction, attacker.faction),
    ),
  };
}
