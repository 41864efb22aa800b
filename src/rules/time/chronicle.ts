import { freeze } from 'immer';
import { contains, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { idsOf } from '../../util';
import type { Day } from '../calendar';
import { groundOf } from '../ground';
import type { Campaign } from '../model/campaign';
import type { Chronicle, UnitSnapshot } from '../model/chronicle';
import { completeFaction, factionSchema } from '../model/faction';
import { completeUnit, unitSchema } from '../model/unit';
import type { PlacedUnit } from '../model/unit';
import { footMode, isPlaced, moraleOf } from '../units';
import { typeOf } from '../unit-types';

// The chronicle records the map each night, so that the GM can look back. No rule reads it.

type UnitChange = NonNullable<Chronicle[number]['units']>[number];

interface MapState {
  units: Map<string, Partial<UnitSnapshot>>;
  holders: Map<string, string | null>;
}

function snapshotAfter(before: Partial<UnitSnapshot>, change: UnitChange): Partial<UnitSnapshot> {
  return {
    id: change.id,
    name: change.name ?? before.name,
    faction: change.faction ?? before.faction,
    type: change.type ?? before.type,
    at: change.at ?? before.at,
    men: change.men ?? before.men,
    afvs: change.afvs ?? before.afvs,
    morale: change.morale ?? before.morale,
    ccr: change.ccr ?? before.ccr,
  };
}

function applyNight({ units, holders }: MapState, night: Chronicle[number]): void {
  for (const id of night.gone ?? []) units.delete(id);
  for (const change of night.units ?? [])
    units.set(change.id, snapshotAfter(units.get(change.id) ?? change, change));
  for (const { id, holder } of night.towns ?? []) holders.set(id, holder);
}

/**
 * The state after the latest night, cached so that the next advance need not replay the whole
 * chronicle.
 */
let latest: { night: Chronicle[number]; state: MapState } | null = null;

function stateAfter(nights: Chronicle): MapState {
  const known = latest && nights.at(-1) === latest.night ? latest.state : null;
  const state: MapState = { units: new Map(known?.units), holders: new Map(known?.holders) };
  if (!known) for (const night of nights) applyNight(state, night);
  return state;
}

/** A chronicle of at most one night, after which the map is as it is after all of these. */
export function foldNights(nights: Chronicle): Chronicle {
  const [{ units, holders }, last] = [stateAfter(nights), nights.at(-1)];
  const towns = [...holders].map(([id, holder]) => ({ id, holder }));
  const snapshots = [...units].map(([id, unit]) => ({ ...unit, id }));
  return last ? [{ date: last.date, units: snapshots, towns }] : [];
}

/** What differs from the unit's last snapshot, or null if nothing does. */
function changeIn(
  { settings }: Campaign,
  unit: PlacedUnit,
  before: Partial<UnitSnapshot> = {},
): UnitChange | null {
  const { id, name, faction, at, men, afvs, trail, commander } = unit;
  const type = typeOf(settings, unit).id;
  const morale = moraleOf(unit);
  const isSame =
    trail.length === 0 &&
    men === before.men &&
    sameHex(at, before.at) &&
    name === before.name &&
    faction === before.faction &&
    type === before.type &&
    afvs === before.afvs &&
    morale === before.morale &&
    commander.ccr === before.ccr;
  if (isSame) return null;
  const change: UnitChange = { id };
  if (name !== before.name) change.name = name;
  if (faction !== before.faction) change.faction = faction;
  if (type !== before.type) change.type = type;
  if (!sameHex(at, before.at)) change.at = at;
  if (men !== before.men) change.men = men;
  if (afvs !== before.afvs) change.afvs = afvs;
  if (morale !== before.morale) change.morale = morale;
  if (commander.ccr !== before.ccr) change.ccr = commander.ccr;
  if (trail.length > 0) change.trail = trail;
  return change;
}

/** Each function appends the current night to the chronicle. Use them for one advance only. */
export function chronicleRecorder(campaign: Campaign): {
  recordNight: () => void;
  /** For a night that is known to have changed nothing. */
  recordQuietNight: () => void;
} {
  const state = stateAfter(campaign.chronicle);
  function append(night: Chronicle[number]): void {
    applyNight(state, night);
    campaign.chronicle.push(night);
    latest = { night, state };
  }
  function recordNight(): void {
    const night: Chronicle[number] = { date: campaign.date };
    let stillThere = 0;
    for (const unit of campaign.units) {
      if (!isPlaced(unit)) continue;
      const before = state.units.get(unit.id);
      if (before) stillThere++;
      const change = changeIn(campaign, unit, before);
      if (change) (night.units ??= []).push(change);
    }
    if (stillThere < state.units.size) {
      const placed = new Set(idsOf(campaign.units.filter(isPlaced)));
      night.gone = [...state.units.keys()].filter((id) => !placed.has(id));
    }
    for (const { id, holder } of campaign.towns)
      if (state.holders.get(id) !== holder) (night.towns ??= []).push({ id, holder });
    append(night);
  }
  return { recordNight, recordQuietNight: () => append({ date: campaign.date }) };
}

/** The campaign as its map was after this many nights. It is incomplete, and only for display. */
export function pastCampaign(campaign: Campaign, nights: number): Campaign {
  const past = campaign.chronicle.slice(0, nights);
  const { units, holders } = stateAfter(past);
  const { grid } = groundOf(campaign.map);
  const travel = footMode(campaign.settings).id;
  const today = new Map(campaign.units.map((unit) => [unit.id, unit]));
  const seen = [...units.values()].flatMap(
    ({ id, name, faction, type, at, men, afvs, morale, ccr }) => {
      const card = unitSchema.safeParse({
        id,
        name,
        faction,
        type,
        at,
        men,
        afvs,
        morale,
        commander: { ccr },
        travel,
        // The chronicle does not keep these, which seldom change.
        echelon: today.get(id ?? '')?.echelon,
        sidc: today.get(id ?? '')?.sidc,
        picture: today.get(id ?? '')?.picture,
      });
      return card.success && at && contains(grid, at)
        ? [completeUnit(card.data, campaign.settings)]
        : [];
    },
  );

  // A faction that has since been removed is still needed to colour its counters.
  const factions = [...campaign.factions];
  for (const id of [...seen.map(({ faction }) => faction), ...holders.values()]) {
    if (id !== null && !factions.some((faction) => faction.id === id)) {
      factions.push(completeFaction(factionSchema.parse({ id }), factions));
    }
  }
  const date = past.at(-1)?.date ?? campaign.date;
  return freeze(
    {
      ...campaign,
      date,
      factions,
      units: seen,
      towns: campaign.towns.flatMap((town) =>
        holders.has(town.id) ? [{ ...town, holder: holders.get(town.id) ?? null }] : [],
      ),
      stragglers: campaign.stragglers.filter((each) => each.date <= date),
      journal: campaign.journal.filter((day) => day.date <= date),
      spent: [],
      battles: [],
      party: null,
      knowledge: [],
    },
    true,
  );
}

/** Every hex that a unit was in during the first `nights` nights, by day. */
export function trailOf(
  { chronicle }: Campaign,
  id: string,
  nights: number,
): { date: Day; hexes: Hex[] }[] {
  // An old campaign or a script may have reused a code, so only its latest user is followed.
  const past = chronicle.slice(0, nights);
  const lastSeen = past.findLastIndex(({ units }) => units?.some((each) => each.id === id));
  const firstNight =
    past.findLastIndex(({ gone }, night) => night < lastSeen && gone?.includes(id)) + 1;
  return past.slice(firstNight).flatMap(({ date, units }) => {
    const change = units?.find((each) => each.id === id);
    const hexes = change?.trail ?? (change?.at ? [change.at] : []);
    return hexes.length > 0 ? [{ date, hexes }] : [];
  });
}
