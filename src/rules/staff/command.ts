import { addDays } from '../calendar';
import { log, Refusal } from '../context';
import type { Context } from '../context';
import { defineCommand } from '../define-command';
import { factionById } from '../factions';
import { requireOnMap } from '../ground';
import type { Faction } from '../model/faction';
import { id } from '../model/fields';
import { journalRefOf } from '../model/journal-parts';
import type { Reason } from '../model/reason';
import type { Aim } from '../model/staff';
import { cancelMarches } from '../movement/step';
import { unitsInOperation } from './led';

const VETO_DAYS = 90;

function endOperation(context: Context, faction: Faction, why: Reason): void {
  if (!faction.operation) return;
  const { kind, target } = faction.operation;
  log(context, {
    kind: 'operation-ended',
    at: target,
    faction: journalRefOf(faction),
    operation: kind,
    why,
  });
  cancelMarches(context, unitsInOperation(context.campaign, faction));
  faction.operation = null;
}

/** Gives a faction a new aim, or none. Its staff starts afresh that night. */
export function setAim(context: Context, faction: Faction, aim: Aim | null): void {
  if (JSON.stringify(aim) === JSON.stringify(faction.aim)) return;
  if (aim?.at) requireOnMap(context.campaign, aim.at);
  const goal = aim?.goal ?? null;
  log(context, { kind: 'aim', at: aim?.at ?? null, faction: journalRefOf(faction), goal });
  endOperation(context, faction, { cause: 'new-aim' });
  faction.aim = aim;
  faction.staff = { meets: null, shelved: [], idle: null };
}

export const vetoCommand = defineCommand({
  name: 'veto',
  fields: { faction: id },
  changesKnowledge: false,
  run(context, command): void {
    const { campaign } = context;
    const faction = factionById(campaign, command.faction);
    if (!faction.operation) throw new Refusal(`${faction.name} has no operation to veto.`);
    const until = addDays(campaign.date, VETO_DAYS);
    faction.staff.shelved.push({ at: faction.operation.target, until });
    endOperation(context, faction, { cause: 'vetoed' });
  },
});
