import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { forbid, log, Refusal } from '../context';
import type { Context } from '../context';
import { defineCommand } from '../define-command';
import { ensureFaction, factionById } from '../factions';
import { groundOf } from '../ground';
import type { Campaign } from '../model/campaign';
import { id } from '../model/fields';
import { finalRefOf, journalRefOf } from '../model/journal-parts';
import { marchAlong, numberBlinds } from '../model/unit';
import type { PlacedUnit } from '../model/unit';
import { routeToNearest } from '../movement/routes';
import { rollCommander } from '../new-units';
import { isPlaced, removeUnits, unitById } from '../units';
import { dissolve } from './bands';

/**
 * A test for the unit's destination: its former faction's home hex or, if there is none, any edge
 * of the map.
 */
function isHome(campaign: Campaign, unit: PlacedUnit): (hex: Hex) => boolean {
  const home = campaign.factions.find(({ id }) => id === unit.formerFaction)?.home;
  const { cols, rows } = groundOf(campaign.map).grid;
  if (home) return (hex) => sameHex(hex, home);
  return ([col, row]) => col === 0 || row === 0 || col === cols - 1 || row === rows - 1;
}

function findWayHome(context: Context, unit: PlacedUnit): void {
  const route = routeToNearest(context.campaign, unit, isHome(context.campaign, unit));
  if (!route) dissolve(context, unit);
  else unit.march = route.length > 0 ? marchAlong(route) : null;
}

export function startHomeward(context: Context, unit: PlacedUnit): void {
  const { commander, roll } = rollCommander(
    context,
    { id: unit.id, faction: unit.faction },
    unit.name,
  );
  Object.assign(unit.commander, commander);
  unit.formerFaction = unit.faction;
  unit.faction = ensureFaction(context.campaign, {
    id: 'unaligned',
    name: 'Unaligned',
    colour: '#b9b3a2',
  }).id;
  unit.state = 'homeward';
  log(context, {
    kind: 'homeward',
    at: unit.at,
    unit: journalRefOf(unit),
    commander: commander.name,
    ccr: roll,
  });
  findWayHome(context, unit);
}

/**
 * After a shift's marches, removes the homeward units that have arrived and reroutes those that are
 * blocked.
 */
export function updateHomewardUnits(context: Context): void {
  const { campaign } = context;
  for (const unit of campaign.units.filter(({ state }) => state === 'homeward').filter(isPlaced)) {
    if (isHome(campaign, unit)(unit.at)) {
      log(context, {
        kind: 'left',
        at: unit.at,
        unit: finalRefOf(unit),
        men: unit.men,
        afvs: unit.afvs,
      });
      removeUnits(campaign, [unit]);
    } else if (!unit.march || unit.march.halted) {
      findWayHome(context, unit);
    }
  }
}

export const recallCommand = defineCommand({
  name: 'recall',
  fields: { unit: id },
  changesKnowledge: false,
  forPlayers: false,
  run(context, command): void {
    const unit = unitById(context.campaign, command.unit);
    if (unit.state !== 'homeward') throw new Refusal(`${unit.name} is not going home.`);
    if (unit.mutiny === 0) {
      forbid(
        context,
        'mutiny',
        `${unit.name} can be recalled only once its mutiny factor is above 0.`,
      );
      unit.mutiny = 1;
    }
    const faction = factionById(context.campaign, unit.formerFaction ?? unit.faction).id;
    Object.assign(unit, { state: 'ready', faction, formerFaction: null, march: null });
    if (unit.blind !== null) numberBlinds(context.campaign.units);
    log(context, { kind: 'obeys', at: unit.at, unit: journalRefOf(unit), recalled: true });
  },
});
