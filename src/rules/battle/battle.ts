import type { ParsedCommand } from '../commands';
import { forbid, log, Refusal } from '../context';
import type { Context } from '../context';
import { diceOf } from '../dice';
import { meet } from '../fog/blinds';
import { requireOnMap } from '../ground';
import { idsOf } from '../../util';
import { ROLES } from '../model/battle';
import { forceOf } from '../model/journal-parts';
import type { ScoutingTerms } from '../model/scouting';
import { checkMutinies } from '../mutiny/mutiny';
import { takeHostileTown } from '../towns/control';
import { inStacks, unitsAt } from '../units';
import { joinReserves } from './reserves';
import { engagementOf, objectionsTo } from './engagement';
import type { Engagement } from './engagement';
import { breakOffBattles, forget, isUnderWay, pause } from './paused';
import { accept, hold, requireRoomForVerdict, verdictCalled } from './referees';
import { applyRound } from './round';
import type { Ending } from './round';
import { mayScout, scout } from './scouting/scouting';
import { situationOf } from './scouting/situation';
import { SYSTEMS } from './systems';
import { withdraw } from './withdrawal';

/** Null if one side turns out to be nothing but dummies. */
function engage(context: Context, order: ParsedCommand<'battle'>): Engagement | null {
  const { campaign } = context;
  const planned = engagementOf(campaign, order);
  const [lead] = planned.attacker.units;
  if (lead && !order.attackers.includes(lead.id))
    throw new Refusal(`${lead.name} is attacking in this battle, and the sides cannot swap now.`);
  const units = [...planned.attacker.units, ...planned.defender.units];
  for (const { unit, to } of order.withdraw) {
    if (!units.some(({ id }) => id === unit))
      throw new Refusal(`"${unit}" is to withdraw, but is not in the battle.`);
    requireOnMap(campaign, to);
  }
  // A board or two referees take many commands, and only the first is objected to.
  for (const objection of isUnderWay(planned) ? [] : objectionsTo(campaign, planned))
    forbid(context, 'battle', objection);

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

/** Null if the battle is not over, or its result does not count yet. */
function fight(
  context: Context,
  engagement: Engagement,
  order: ParsedCommand<'battle'>,
): Ending | null {
  const { board, verdicts } = engagement;
  if (order.drop === 'board') engagement.board = null;
  else if (order.drop) verdicts.splice(verdicts.indexOf(verdictCalled(engagement, order.drop)), 1);
  if (order.drop) return null;
  if (order.accept)
    return applyRound(
      context,
      engagement,
      accept(engagement, verdictCalled(engagement, order.accept)),
    );
  if (board && board.system !== order.system && !order.result)
    throw new Refusal(
      `This battle is on a board, under "${board.system}". Go on with that system, or "drop" the board.`,
    );

  if (!board && SYSTEMS[order.system]?.board && !order.result) requireRoomForVerdict(engagement);
  for (const outcome of SYSTEMS[order.result ? 'tabletop' : order.system]?.fight(
    context,
    engagement,
    order,
  ) ?? []) {
    const isRound = 'blows' in outcome;
    if (!isRound && order.hold) {
      hold(context, engagement, outcome);
      break;
    }
    const ending = applyRound(context, engagement, isRound ? outcome : accept(engagement, outcome));
    // They spoke of the sides as they were before this round.
    engagement.verdicts = [];
    if (ending) return ending;
  }
  return null;
}

export function battle(context: Context, order: ParsedCommand<'battle'>): void {
  const { campaign } = context;
  const engagement = engage(context, order);
  if (!engagement) return;
  if (order.scouting && mayScout(engagement))
    sendScouts(context, engagement, order.scouting === true ? {} : order.scouting);
  const { at, attacker, defender } = engagement;
  joinReserves(context, engagement, order);
  const sides = { attackers: attacker.units.map(forceOf), defenders: defender.units.map(forceOf) };
  const ending = fight(context, engagement, order);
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
