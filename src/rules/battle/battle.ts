import type { Order } from '../commands';
import { forbid, log, Refusal } from '../context';
import type { Context } from '../context';
import { diceOf } from '../dice';
import { meet } from '../fog/blinds';
import { requireOnMap } from '../ground';
import { idsOf } from '../lists';
import { ROLES } from '../model/battle';
import { forceOf } from '../model/events';
import type { ScoutingTerms } from '../model/scouting';
import { checkMutinies } from '../mutiny/mutiny';
import { takeHostileTown } from '../towns/control';
import { inStacks, unitsAt } from '../units';
import { engagementOf, objectionsTo } from './engagement';
import type { Engagement } from './engagement';
import { breakOffBattles, forget, pause } from './paused';
import { applyRound } from './round';
import type { Ending } from './round';
import { mayScout, scout } from './scouting/scouting';
import { situationOf } from './scouting/situation';
import type { BattleSystem } from './system';
import { fightOnTable } from './table/round';
import { withdraw } from './withdrawal';

const SYSTEMS: Record<Order<'battle'>['system'], BattleSystem> = { table: fightOnTable };

/** Null if one side turns out to be nothing but dummies. */
function engage(context: Context, order: Order<'battle'>): Engagement | null {
  const { campaign } = context;
  const planned = engagementOf(campaign, order);
  const units = [...planned.attacker.units, ...planned.defender.units];
  for (const { unit, to } of order.withdraw) {
    if (!units.some(({ id }) => id === unit))
      throw new Refusal(`"${unit}" is to withdraw, but is not in the battle.`);
    requireOnMap(campaign, to);
  }
  for (const objection of objectionsTo(campaign, planned)) forbid(context, 'battle', objection);

  const [attackers, defenders] = meet(context, planned.attacker.units, planned.defender.units);
  if (attackers.length === 0 || defenders.length === 0) return null;
  const engagement = engagementOf(campaign, {
    ...order,
    attackers: idsOf(attackers),
    defenders: idsOf(defenders),
  });
  if (engagement.resumes) forget(campaign, engagement.resumes);
  breakOffBattles(context, units);
  for (const unit of units) unit.quietNights = 0;
  return engagement;
}

function sendScouts(context: Context, engagement: Engagement, terms: ScoutingTerms): void {
  const { campaign } = context;
  const report = scout(
    campaign.settings,
    situationOf(campaign, engagement, terms),
    diceOf(context),
  );
  for (const role of ROLES) engagement[role].edge = report[role].edge;
  log(context, { kind: 'scouted', at: engagement.at, ...report });
}

export function battle(context: Context, order: Order<'battle'>): void {
  const { campaign } = context;
  const engagement = engage(context, order);
  if (!engagement) return;
  if (order.scouting && mayScout(engagement))
    sendScouts(context, engagement, order.scouting === true ? {} : order.scouting);
  const { at, attacker, defender } = engagement;
  const sides = { attackers: attacker.units.map(forceOf), defenders: defender.units.map(forceOf) };

  let ending: Ending | null = null;
  for (let round = 0; !ending && round < (order.rounds ?? Infinity); round++) {
    ending = applyRound(context, engagement, SYSTEMS[order.system](context, engagement, order));
  }
  if (!ending) return pause(campaign, engagement, order.column ?? null);

  for (const role of ROLES) {
    const reaction = ending.reactions[role];
    if (reaction === 'fight on') continue;
    for (const stack of inStacks(engagement[role].units)) {
      withdraw(context, { stack, role, reaction, field: at }, order.withdraw);
    }
  }
  log(context, { kind: 'battle-ended', at, ...sides, result: ending.victor });

  const present = new Set(campaign.units.map(({ id }) => id));
  const survivors = [...attacker.units, ...defender.units].filter(({ id }) => present.has(id));
  for (const unit of [...survivors, ...unitsAt(campaign, at)]) takeHostileTown(context, unit);
  checkMutinies(context, survivors);
}
