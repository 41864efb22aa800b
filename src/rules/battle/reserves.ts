import type { ParsedCommand } from '../commands';
import { forbid, Refusal } from '../context';
import type { Context } from '../context';
import { revealOnContact } from '../fog/blinds';
import { bySide, enemyOf, ROLES } from '../model/battle';
import type { Role } from '../model/battle';
import type { Campaign } from '../model/campaign';
import type { PlacedUnit } from '../model/unit';
import { areHostile } from '../factions';
import { placedById } from '../units';
import { phaseOf } from './board/turns';
import { unitsThatCouldJoin } from './engagement';
import type { Engagement } from './engagement';
import { breakOffBattles } from './paused';
import { systemById } from './systems';

function takesReserves({ board }: Engagement): boolean {
  const rules = board && systemById(board.system)?.board;
  return !!rules && !!phaseOf(rules, board).reserves;
}

/** The units in or beside the defenders' hex that may join each side now. */
export function reservesFor(
  campaign: Campaign,
  engagement: Engagement,
): Record<Role, PlacedUnit[]> {
  const [[attacker], [defender]] = [engagement.attacker.units, engagement.defender.units];
  const near =
    attacker && defender && takesReserves(engagement)
      ? unitsThatCouldJoin(campaign, attacker, defender)
      : null;
  const fighting = ROLES.flatMap((role) => engagement[role].units);
  return bySide(
    (role) =>
      near?.[role].filter((unit) => unit.state === 'ready' && !fighting.includes(unit)) ?? [],
  );
}

/** Adds the command's reserves to their sides. `deployNewUnits` later puts them on the board. */
export function joinReserves(
  context: Context,
  engagement: Engagement,
  { reserves = [] }: ParsedCommand<'battle'>,
): void {
  const { campaign } = context;
  if (reserves.length > 0 && !takesReserves(engagement))
    throw new Refusal('Reserves join only in the night of a battle on the board.');
  const allowed = reservesFor(campaign, engagement);
  for (const unit of placedById(campaign, reserves)) {
    const fights = (role: Role): boolean =>
      engagement[enemyOf(role)].units.some(({ faction }) =>
        areHostile(campaign, unit.faction, faction),
      );
    const role = ROLES.find((each) => allowed[each].includes(unit)) ?? ROLES.find(fights);
    if (ROLES.some((each) => engagement[each].units.includes(unit)))
      throw new Refusal(`${unit.name} is in the battle already.`);
    if (!role) throw new Refusal(`${unit.name} is hostile to neither side.`);
    if (!allowed[role].includes(unit))
      forbid(context, 'battle', `${unit.name} is not ready in or beside the defenders’ hex.`);
    breakOffBattles(context, [unit]);
    engagement[role].units.push(
      ...revealOnContact(context, [unit], engagement[enemyOf(role)].units)[0],
    );
  }
}
