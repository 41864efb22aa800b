import type { ParsedCommand } from '../commands';
import { forbid, log, Refusal } from '../context';
import type { Context } from '../context';
import { factionById } from '../factions';
import { groundOf, requireOnMap, townAt, townById } from '../ground';
import { LIMITS } from '../model/campaign';
import { nameOf } from '../model/journal-parts';
import { completeTown } from '../model/town';
import type { Town } from '../model/town';
import { assign, logEdit, requireFreeId, requireRoom } from './changes';

function requireSound(context: Context, { id, at, owner, holder }: Town): void {
  const { campaign } = context;
  requireOnMap(campaign, at);
  const other = townAt(campaign, at);
  if (!other && groundOf(campaign.map).terrain(at) === 'water')
    forbid(context, 'towns', 'Water supports nobody, so no town stands on it.');
  if (other && other.id !== id) {
    throw new Refusal(`${other.name} is in hex ${groundOf(campaign.map).number(at)} already.`);
  }
  for (const faction of [owner, holder]) if (faction !== null) factionById(campaign, faction);
}

export function addTown(context: Context, order: ParsedCommand<'add-town'>): void {
  const { campaign } = context;
  const town = completeTown(order.town);
  requireRoom(campaign.towns, LIMITS.towns, 'towns');
  requireFreeId(campaign.towns, town.id);
  requireSound(context, town);
  campaign.towns.push(town);
  log(context, { kind: 'added', at: town.at, subject: 'town', name: town.name });
}

export function editTown(context: Context, order: ParsedCommand<'edit-town'>): void {
  const town = townById(context.campaign, order.town);
  const { at = town.at, owner = town.owner } = order.set;
  // A town that its owner holds changes hands with its people, as a new one would.
  const { holder = town.holder === town.owner ? owner : town.holder } = order.set;
  requireSound(context, { ...town, at, owner, holder });
  logEdit(context, 'town', town, assign(town, { ...order.set, holder }));
}

/** Sets both whose side the people are on and who holds them, as when a map is set up. */
export function give(context: Context, order: ParsedCommand<'give'>): void {
  const { campaign } = context;
  const faction = order.faction === null ? null : nameOf(factionById(campaign, order.faction));
  const towns = [...new Set(order.towns)]
    .map((id) => townById(campaign, id))
    .filter(({ owner, holder }) => owner !== order.faction || holder !== order.faction);
  if (!towns[0]) return;
  for (const town of towns) town.owner = town.holder = order.faction;
  log(context, { kind: 'given', at: towns[0].at, towns: towns.map(nameOf), faction });
}

export function removeTown(
  context: Context,
  order: Pick<ParsedCommand<'remove-town'>, 'town'>,
): void {
  const { campaign } = context;
  const town = townById(campaign, order.town);
  log(context, { kind: 'removed', at: town.at, subject: 'town', name: town.name });
  campaign.towns = campaign.towns.filter((each) => each !== town);
  for (const unit of campaign.units) if (unit.roseIn === town.id) unit.roseIn = null;
}
