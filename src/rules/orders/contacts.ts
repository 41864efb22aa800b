import { hexKey, HexSet, sameHex } from '../../hex';
import { fightAutomatically, isGuarded, wouldWithdraw } from '../battle/automatic';
import type { Attack } from '../battle/automatic';
import { objectionsTo, engagementOf, targetsOf, unitsInContact } from '../battle/engagement';
import type { BattleTerms } from '../battle/engagement';
import { log } from '../context';
import type { Context } from '../context';
import { areFriendly, areHostile } from '../factions';
import { groundOf, townAt } from '../ground';
import { idsOf } from '../../util';
import type { Campaign } from '../model/campaign';
import { journalRefOf } from '../model/journal-parts';
import type { PlacedUnit } from '../model/unit';
import { groupIntoStacks, isPlaced } from '../units';
import { isRegrouping, isShaken, ordersOf, regroup } from './commander';
import { Force, hasOdds } from './force';
import { assumedMorale, judgeUnit } from './sightings';

/** Whether this enemy blocks a march that the GM has ordered. */
function isBlockedBy({ march }: PlacedUnit, [enemy]: PlacedUnit[]): boolean {
  return !!march?.halted && !march.own && sameHex(march.route[0], enemy?.at);
}

function isEager(campaign: Campaign, unit: PlacedUnit): boolean {
  return !!ordersOf(unit)?.odds && !isShaken(campaign, unit);
}

function mayAttack(campaign: Campaign, unit: PlacedUnit): boolean {
  return isEager(campaign, unit) || !!unit.march?.halted;
}

/** A commander does not storm a town that he is only marching past, unless that would free it. */
function isPassingBy(campaign: Campaign, unit: PlacedUnit, [enemy]: PlacedUnit[]): boolean {
  const { march, memory, faction } = unit;
  const town = march?.own && enemy && townAt(campaign, enemy.at);
  if (!town || areFriendly(campaign, faction, town.owner)) return false;
  const isInHisWay = march.halted && sameHex(march.route[0], town.at);
  return !isInHisWay && !sameHex(memory.plan?.target, town.at);
}

/** A unit that has just attacked lets an enemy in the field be, so the beaten are not hunted down. */
function letsGo(campaign: Campaign, unit: PlacedUnit, [enemy]: PlacedUnit[]): boolean {
  return isRegrouping(campaign, unit) && !!enemy && !townAt(campaign, enemy.at);
}

/** A commander judges the enemy by their rough size. He finds hidden ones only by marching into them. */
function seemsToHaveOdds(
  campaign: Campaign,
  unit: PlacedUnit,
  { attackers, defenders }: Attack,
): boolean {
  const isFound =
    campaign.settings.house.allKnowing ||
    (unit.march?.halted && sameHex(unit.march.route[0], defenders[0]?.at));
  const seen = defenders.filter(({ hiddenFrom }) => isFound || !hiddenFrom.includes(unit.faction));
  const force = new Force(campaign, [unit, ...attackers.filter((each) => each !== unit)]);
  const morale = assumedMorale(campaign, unit.faction);
  return (
    seen.length > 0 &&
    hasOdds(
      campaign,
      force,
      seen.map((each) => judgeUnit(campaign, each, morale)),
    )
  );
}

/**
 * The attack that a unit would start, if any. Under standing orders it attacks when the odds are
 * good enough. On a march that the GM ordered it attacks whatever blocks it. Friendly units in
 * contact join in if they are willing too.
 */
function attackBy(campaign: Campaign, unit: PlacedUnit, fought: Set<string>): Attack | null {
  const wantsTo = (each: PlacedUnit, enemy: PlacedUnit[]): boolean =>
    isEager(campaign, each) &&
    !isPassingBy(campaign, each, enemy) &&
    !letsGo(campaign, each, enemy);
  const willing = (each: PlacedUnit, enemy: PlacedUnit[]): boolean =>
    each.state === 'ready' &&
    !fought.has(each.id) &&
    (wantsTo(each, enemy) || isBlockedBy(each, enemy));
  if (!mayAttack(campaign, unit)) return null;

  for (const stack of groupIntoStacks(targetsOf(campaign, unit))) {
    if (!willing(unit, stack) || stack.some(({ id }) => fought.has(id))) continue;
    const defenders = stack.filter(({ faction }) =>
      areFriendly(campaign, faction, stack[0].faction),
    );
    const wouldGoWith = (attackers: PlacedUnit[]): boolean =>
      isBlockedBy(unit, stack) || seemsToHaveOdds(campaign, unit, { attackers, defenders });
    const friends = unitsInContact(campaign, stack[0].at).filter(
      (each) => areFriendly(campaign, each.faction, unit.faction) && willing(each, stack),
    );
    // Stacks face each other for weeks without the odds, so this goes before the costlier checks.
    if (!wouldGoWith(friends)) continue;
    const ready = friends.filter(
      (each) =>
        objectionsTo(campaign, engagementOf(campaign, terms({ attackers: [each], defenders })))
          .length === 0,
    );
    const attackers = ready.filter((each) => !wouldWithdraw(each, ready, defenders));
    if (attackers.includes(unit) && (attackers.length === friends.length || wouldGoWith(attackers)))
      return { attackers, defenders };
  }
  return null;
}

function terms({ attackers, defenders }: Attack): BattleTerms {
  return { attackers: idsOf(attackers), defenders: idsOf(defenders), attack: 1, defence: 1 };
}

/**
 * A quick test for an enemy in or beside a unit's hex, to skip the full search. It is stale once
 * any unit moves.
 */
function facingEnemy(campaign: Campaign): (unit: PlacedUnit) => boolean {
  const { grid } = groundOf(campaign.map);
  const reaches = new Map(campaign.factions.map(({ id }) => [id, new HexSet(grid)]));
  for (const { at, faction } of campaign.units) if (at) reaches.get(faction)?.addRange(at, 1);
  return ({ at, faction }) =>
    campaign.factions.some(
      ({ id }) =>
        id !== faction && reaches.get(id)?.has(hexKey(at)) && areHostile(campaign, faction, id),
    );
}

/** Fights the battles that units start after a shift's marches. No unit fights twice in a shift. */
export function fightContacts(context: Context): void {
  const fought = new Set<string>();
  let isFacing = facingEnemy(context.campaign);
  for (const unit of context.campaign.units.filter(isPlaced)) {
    const attack =
      isFacing(unit) && !fought.has(unit.id) && attackBy(context.campaign, unit, fought);
    if (!attack) continue;
    for (const { id } of [...attack.attackers, ...attack.defenders]) fought.add(id);
    // It is left waiting for the GM.
    if (isGuarded(context.campaign, attack)) continue;
    for (const attacker of attack.attackers) regroup(context.campaign, attacker);
    fightAutomatically(context, attack);
    isFacing = facingEnemy(context.campaign);
  }
}

/** Used when battles are not fought automatically: logs each unit that would attack, once. */
export function reportContacts(context: Context): void {
  const isFacing = facingEnemy(context.campaign);
  for (const unit of context.campaign.units.filter(isPlaced)) {
    const attack = ordersOf(unit) && isFacing(unit) && attackBy(context.campaign, unit, new Set());
    if (attack && !unit.poised && !unit.march?.halted) {
      const enemies = attack.defenders.map(journalRefOf);
      log(context, {
        kind: 'contact',
        at: unit.at,
        unit: journalRefOf(unit),
        enemies,
        halted: false,
      });
    }
    unit.poised = !!attack;
  }
}

/** The attacks that units would start now, each once. */
export function pendingAttacks(campaign: Campaign): Attack[] {
  const [isFacing, engaged] = [facingEnemy(campaign), new Set<string>()];
  return campaign.units.filter(isPlaced).flatMap((unit) => {
    const attack = !engaged.has(unit.id) && isFacing(unit) && attackBy(campaign, unit, engaged);
    if (!attack) return [];
    for (const { id } of [...attack.attackers, ...attack.defenders]) engaged.add(id);
    return [attack];
  });
}
