import { distance, hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { sortBy } from '../../util';
import { forbid, log, Refusal } from '../context';
import type { Context } from '../context';
import { defineCommand } from '../define-command';
import { factionById, areFriendly, areHostile } from '../factions';
import { townAt } from '../ground';
import type { Campaign } from '../model/campaign';
import { id } from '../model/fields';
import { journalRefOf } from '../model/journal-parts';
import type { Town } from '../model/town';
import type { March, PlacedUnit, Unit } from '../model/unit';
import { indexByHex } from '../hex-index';
import { isDummy, isPlaced, menToFeed, requirePlaced, unitById, unitsAt } from '../units';

/** Whether the town's holder is neither its owner nor a friend of its owner. */
export function isOccupied(campaign: Campaign, { owner, holder }: Town): boolean {
  return holder !== owner && !areFriendly(campaign, holder, owner);
}

/** The men in a town who are friendly to its holder. */
function garrisonOf(campaign: Campaign, town: Town, present: Unit[]): number {
  return menToFeed(present.filter(({ faction }) => areFriendly(campaign, faction, town.holder)));
}

/** How many more men an occupied town needs as its garrison. */
export function garrisonShortfall(campaign: Campaign, town: Town, present: Unit[]): number {
  if (!isOccupied(campaign, town)) return 0;
  return Math.max(0, campaign.settings.garrison[town.size] - garrisonOf(campaign, town, present));
}

/** The occupied towns whose garrisons are too small, and by how many men. */
export function shortGarrisons(campaign: Campaign): { town: Town; short: number }[] {
  return campaign.towns
    .map((town) => ({ town, short: garrisonShortfall(campaign, town, unitsAt(campaign, town.at)) }))
    .filter(({ short }) => short > 0);
}

function unopposed(campaign: Campaign, unit: Unit, present: Unit[]): boolean {
  return !present.some((other) => areHostile(campaign, unit.faction, other.faction));
}

/** Whether a unit on this march, or on none, takes the town without being ordered to. */
function meansToTake(
  { settings: { rulings } }: Campaign,
  march: March | null,
  town: Town,
): boolean {
  const passesThrough = rulings.passingThrough && march?.own && !march.takes.includes(town.id);
  return rulings.takenOnEntry && !passesThrough;
}

function canSeize(campaign: Campaign, unit: Unit, town: Town, present: Unit[]): boolean {
  return (
    !isDummy(unit) &&
    areHostile(campaign, unit.faction, town.holder) &&
    unopposed(campaign, unit, present)
  );
}

function seize(context: Context, unit: Unit, town: Town): void {
  const from = town.holder;
  if (!areFriendly(context.campaign, unit.faction, from)) town.occupiedSince = null;
  town.holder = unit.faction;
  const faction = journalRefOf(factionById(context.campaign, unit.faction));
  log(context, {
    kind: 'town-taken',
    at: town.at,
    town: journalRefOf(town),
    unit: journalRefOf(unit),
    faction,
    from,
  });
}

/** `march` is the march that has brought the unit here, or null if it came in another way. */
export function takeHostileTown(context: Context, unit: PlacedUnit, march: March | null): void {
  const { campaign } = context;
  const town = townAt(campaign, unit.at);
  // This runs at every step of every march, so the cheap test goes before the search for who is there.
  if (
    town &&
    areHostile(campaign, unit.faction, town.holder) &&
    meansToTake(campaign, march, town) &&
    canSeize(campaign, unit, town, unitsAt(campaign, unit.at))
  )
    seize(context, unit, town);
}

export const takeCommand = defineCommand({
  name: 'take',
  fields: { unit: id },
  changesKnowledge: true,
  forPlayers: false,
  run(context, command): void {
    const { campaign } = context;
    const unit = requirePlaced(unitById(campaign, command.unit));
    const town = townAt(campaign, unit.at);
    if (!town) throw new Refusal(`${unit.name} does not stand in a town.`);
    if (isDummy(unit)) forbid(context, 'towns', `${unit.name} is a dummy, and can hold no town.`);
    if (areFriendly(campaign, unit.faction, town.holder)) {
      forbid(context, 'towns', `${town.name} is friendly to ${unit.name} already.`);
    }
    if (!unopposed(campaign, unit, unitsAt(campaign, unit.at))) {
      forbid(
        context,
        'towns',
        `${unit.name} cannot take ${town.name} while a hostile unit is in it.`,
      );
    }
    seize(context, unit, town);
  },
});

interface Handover {
  town: Town;
  /** Null when the town goes back to its owner. */
  taker: Unit | null;
}

function handoversAtNightfall(campaign: Campaign): Handover[] {
  const stacks = indexByHex(campaign.units);
  const handovers: Handover[] = [];
  for (const town of campaign.towns) {
    const present = stacks.get(hexKey(town.at)) ?? [];
    const taker = present.find(
      (unit) => canSeize(campaign, unit, town, present) && meansToTake(campaign, unit.march, town),
    );
    if (taker) handovers.push({ town, taker });
    else if (isOccupied(campaign, town) && garrisonOf(campaign, town, present) === 0)
      handovers.push({ town, taker: null });
  }
  return handovers;
}

/** The largest unit of the town's own side that has been next to it today. */
function liberatorOf(campaign: Campaign, { at, owner }: Town): Unit | undefined {
  const isBeside = (hex: Hex): boolean => distance(campaign.map, hex, at) === 1;
  const beside = campaign.units.filter(
    (unit) =>
      isPlaced(unit) &&
      (isBeside(unit.at) || unit.trail.some(isBeside)) &&
      !isDummy(unit) &&
      areFriendly(campaign, unit.faction, owner),
  );
  return sortBy(beside, ({ men }) => -men)[0];
}

export function updateTownHolders(context: Context): void {
  for (const { town, taker } of handoversAtNightfall(context.campaign)) {
    if (taker) {
      seize(context, taker, town);
      continue;
    }
    const from = town.holder;
    town.holder = town.owner;
    const faction =
      town.owner === null ? null : journalRefOf(factionById(context.campaign, town.owner));
    const liberator = liberatorOf(context.campaign, town);
    const by = liberator && { by: journalRefOf(liberator) };
    log(context, {
      kind: 'town-reverted',
      at: town.at,
      town: journalRefOf(town),
      faction,
      from,
      ...by,
    });
  }
}
