import { hexKey, HexSet } from '../../hex';
import type { Hex } from '../../hex';
import { groupBy } from '../../util';
import type { Context } from '../context';
import { asKnownToCommander } from '../couriers/commanders-knowledge';
import { inboxOf } from '../couriers/inbox';
import { factionsThatAre } from '../factions';
import { knownTo } from '../fog/known';
import { knowledgeOf } from '../fog/memory';
import { isStillSince, observe } from '../fog/observation';
import type { Observation } from '../fog/observation';
import { groundOf } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Faction } from '../model/faction';
import type { PlacedUnit } from '../model/unit';
import { hasMedium, isShip } from '../movement/medium';
import { reportBeatenFactions } from '../staff/beaten';
import { unitsInOperation } from '../staff/led';
import { enrolUnits } from '../staff/postings';
import { runStaff } from '../staff/staff';
import { staffAim } from '../turns/played';
import { isPlaced } from '../units';
import { Army } from './army';
import { ordersOf } from './commander';
import { decide, isAtRest } from './decide';
import { doDuties } from './duties';
import { putIntoPort, shipsOnStores } from './harbours';
import { pictureOf } from './picture';
import type { Picture } from './picture';
import { seasonOf } from './season';
import type { Season } from './season';

/** Commanders plan no voyages, so ships are left out. */
function commandedUnits({ units, settings }: Campaign): PlacedUnit[] {
  const hasFleets = hasMedium(settings, 'water');
  return units.filter(
    (unit): unit is PlacedUnit =>
      !!ordersOf(unit) &&
      unit.state === 'ready' &&
      isPlaced(unit) &&
      !(hasFleets && isShip(settings, unit)),
  );
}

/** With couriers, a commander must not act on what only a distant unit of his side knows. */
function pictureFor(campaign: Campaign, unit: PlacedUnit, shared: Picture): Picture {
  const inbox = inboxOf(campaign, unit.faction);
  if (!inbox) return shared;
  const known = knownTo(campaign, unit.faction, unit);
  const own = asKnownToCommander(campaign, inbox, known, unit);
  return pictureOf(own, unit.faction, known.hexes, shared.season);
}

function doAllDuties(context: Context, season: Season): void {
  const { campaign } = context;
  const armies = new Map(campaign.factions.map(({ id }) => [id, new Army(campaign, id)]));
  for (const unit of commandedUnits(campaign)) {
    const orders = ordersOf(unit);
    const army = armies.get(unit.faction);
    if (orders && army && (unit.march?.own ?? true))
      doDuties(context, { unit, orders, army, season });
  }
}

/** A picture is costly to draw, and on many nights a faction's commanders have nothing to decide. */
function isAwake(campaign: Campaign, faction: string, units: PlacedUnit[] = []): boolean {
  if (units.length === 0) return false;
  if (units.some((unit) => !isAtRest(campaign, unit))) return true;
  const surroundings = new HexSet(groundOf(campaign.map).grid);
  for (const { at } of units) surroundings.addRange(at, 1);
  const isNear = ({ at }: { at: Hex | null }): boolean => !!at && surroundings.has(hexKey(at));
  const hostile = factionsThatAre(campaign, 'hostile', faction);
  return (
    knowledgeOf(campaign, faction).contacts.some(isNear) ||
    campaign.units.some((unit) => hostile.has(unit.faction) && isNear(unit))
  );
}

function runCommanders(context: Context, shared: Picture, units: PlacedUnit[]): void {
  for (const unit of units) {
    const orders = ordersOf(unit);
    if (orders)
      decide(context, { picture: pictureFor(context.campaign, unit, shared), unit, orders });
  }
}

/** The staff steers the units of its operation, but in an escape each finds its own way. */
function unitsLeftAlone(campaign: Campaign, faction: Faction, units: PlacedUnit[]): PlacedUnit[] {
  if (!faction.operation || faction.operation.kind === 'escape') return units;
  const steered = unitsInOperation(campaign, faction);
  return units.filter((unit) => !steered.includes(unit));
}

/**
 * The last step of the night. For each faction, its staff decides and then its commanders. `seen`
 * is what the factions saw just before.
 */
export function makeNewPlans(
  context: Context,
  seen: Observation = observe(context.campaign),
): void {
  const { campaign } = context;
  const season = seasonOf(campaign);
  reportBeatenFactions(context);
  enrolUnits(campaign);
  doAllDuties(context, season);

  const commanded = groupBy(commandedUnits(campaign), ({ faction }) => faction);
  const ships = groupBy(shipsOnStores(campaign), ({ faction }) => faction);
  const deciding = campaign.factions.filter(
    (faction) =>
      staffAim(faction) ||
      ships.has(faction.id) ||
      isAwake(campaign, faction.id, commanded.get(faction.id)),
  );
  if (deciding.length === 0) return;
  const { outlooks } = isStillSince(campaign, seen) ? seen : observe(campaign);
  // Every picture is drawn first, so that no faction learns what another decides tonight.
  const pictures = new Map<Faction, Picture>();
  for (const faction of deciding) {
    const sight = outlooks.get(faction.id)?.hexes ?? new Set();
    pictures.set(faction, pictureOf(campaign, faction.id, sight, season));
  }
  for (const [faction, picture] of pictures) {
    for (const ship of ships.get(faction.id) ?? [])
      putIntoPort(context, pictureFor(campaign, ship, picture), ship);
    runStaff(context, picture, faction);
    runCommanders(
      context,
      picture,
      unitsLeftAlone(campaign, faction, commanded.get(faction.id) ?? []),
    );
  }
}
