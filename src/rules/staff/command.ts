import { addDays } from '../calendar';
import { log, Refusal } from '../context';
import type { Context } from '../context';
import { defineCommand } from '../define-command';
import { factionById } from '../factions';
import { hexesSeenBy, lookoutsOf } from '../fog/sight';
import { requireOnMap } from '../ground';
import type { Faction } from '../model/faction';
import { id } from '../model/fields';
import { journalRefOf } from '../model/journal-parts';
import type { Cause } from '../model/reason';
import { staffSchema } from '../model/staff';
import type { Aim } from '../model/staff';
import { forgetPlans } from '../orders/commander';
import { pictureOf } from '../orders/picture';
import { seasonOf } from '../orders/season';
import { withPlainCopy } from '../time/plain-copy';
import { endOperation, runStaff } from './staff';

const VETO_DAYS = 90;

/** The staff ends its operation, takes back its orders and forgets what it has learnt. */
export function dropStaffPlans(context: Context, faction: Faction, cause: Cause): void {
  endOperation(context, faction, { cause });
  for (const unit of context.campaign.units)
    if (unit.faction === faction.id && unit.staffOrders) forgetPlans(unit);
  faction.staff = staffSchema.parse({});
}

/** Gives a faction a new aim, or none. Its staff starts afresh that night. */
export function setAim(context: Context, faction: Faction, aim: Aim | null): void {
  const { campaign } = context;
  if (JSON.stringify(aim) === JSON.stringify(faction.aim)) return;
  if (aim?.at) requireOnMap(campaign, aim.at);
  const goal = aim?.goal ?? null;
  log(context, { kind: 'aim', at: aim?.at ?? null, faction: journalRefOf(faction), goal });
  dropStaffPlans(context, faction, 'new-aim');
  Object.assign(faction, { aim, fate: null });
}

/** The staff drops its operation, leaves that target alone for a season, and draws up others. */
export const vetoCommand = defineCommand({
  name: 'veto',
  fields: { faction: id },
  changesKnowledge: false,
  forPlayers: false,
  run(context, command): void {
    withPlainCopy(context.campaign, (campaign) => {
      const faction = factionById(campaign, command.faction);
      const { id, name, operation, staff } = faction;
      if (!operation) throw new Refusal(`${name} has no operation to veto.`);
      const until = addDays(campaign.date, VETO_DAYS);
      staff.shelved.push({ at: operation.target, until, opposition: null });
      staff.meets = null;
      endOperation({ ...context, campaign }, faction, { cause: 'vetoed' });
      const sight = hexesSeenBy(campaign, id, lookoutsOf(campaign));
      const picture = pictureOf(campaign, id, sight, seasonOf(campaign));
      runStaff({ ...context, campaign }, picture, faction);
    });
  },
});
