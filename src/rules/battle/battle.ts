import type { Order } from '../commands';
import { forbid, log } from '../context';
import type { Context } from '../context';
import { ROLES } from '../model/battle';
import { nameOf } from '../model/events';
import { takeHostileTown } from '../towns/control';
import { inStacks } from '../units';
import { engagementOf, objectionsTo } from './engagement';
import { breakOffBattles, forget, pause } from './paused';
import { applyRound } from './round';
import type { Ending } from './round';
import type { BattleSystem } from './system';
import { fightOnTable } from './table/round';
import { withdraw } from './withdrawal';

const SYSTEMS: Record<Order<'battle'>['system'], BattleSystem> = { table: fightOnTable };

export function battle(context: Context, order: Order<'battle'>): void {
  const { campaign } = context;
  const engagement = engagementOf(campaign, order);
  const { at, attacker, defender, resumes } = engagement;
  for (const objection of objectionsTo(campaign, engagement)) forbid(context, 'battle', objection);
  if (resumes) forget(campaign, resumes);
  breakOffBattles(context, [...attacker.units, ...defender.units]);
  const sides = { attackers: attacker.units.map(nameOf), defenders: defender.units.map(nameOf) };

  let ending: Ending | null = null;
  for (let round = 0; !ending && round < (order.rounds ?? Infinity); round++) {
    ending = applyRound(context, engagement, SYSTEMS[order.system](context, engagement, order));
  }
  if (!ending) return pause(campaign, engagement);

  for (const role of ROLES) {
    const reaction = ending.reactions[role];
    if (reaction === 'fight on') continue;
    for (const stack of inStacks(engagement[role].units)) {
      withdraw(context, { stack, role, reaction, field: at }, order.withdraw);
    }
  }
  log(context, { kind: 'battle-ended', at, ...sides, result: ending.victor });
  if (ending.victor === 'neither') return;
  for (const unit of engagement[ending.victor].units) takeHostileTown(context, unit);
}
