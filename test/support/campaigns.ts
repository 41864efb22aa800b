import { readFileSync } from 'node:fs';
import { readCampaign } from '../../src/files';
import { execute, supplyTonight } from '../../src/rules';

export const bytes = (text) => new TextEncoder().encode(text);
export const open = (file) => readCampaign(bytes(JSON.stringify(file))).campaign;
export const sample = () => readCampaign(readFileSync('public/upper-silesia.json')).campaign;

/** Blue and Red are at war. Green is Blue's ally, and Grey is neutral. */
export const FACTIONS = [
  { id: 'blue', name: 'Blue', enemies: ['red'], allies: ['green'] },
  { id: 'red', name: 'Red' },
  { id: 'green', name: 'Green' },
  { id: 'grey', name: 'Grey' },
];

export const plain = (cols = 14, rows = 9) => Array(rows).fill('.'.repeat(cols));

/** A chain along one row. */
export const along = (row, from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => [from + index, row]);

/** A company on foot: strength 100 × 4 + 3 × 2 = 406, mutiny factor 12. */
export function unit(id, faction, at, { ccr = 3, ...rest } = {}) {
  return {
    id,
    faction,
    at,
    men: 100,
    morale: 4,
    commander: { name: `Captain ${id}`, ccr },
    ...rest,
  };
}

export const town = (id, owner, at, rest = {}) => ({ id, owner, at, size: 'C', ...rest });

export function file({ rows = plain(), roads = [], rails = [], map = {}, ...rest } = {}) {
  return {
    format: 'cantonment',
    version: 1,
    factions: FACTIONS,
    map: { rows, roads, rails, ...map },
    ...rest,
  };
}

export const campaign = (parts) => open(file(parts));

export function play(start, ...commands) {
  return commands.reduce((before, command) => {
    const outcome = execute(before, command);
    if (outcome.status !== 'done')
      throw new Error(`${command.do}: ${outcome.reason ?? outcome.status}`);
    return outcome.campaign;
  }, start);
}

export const days = (count, rest) => ({ do: 'advance', days: count, ...rest });
export const shifts = (count, rest) => ({ do: 'advance', shifts: count, ...rest });

export const get = (state, id) => state.units.find((each) => each.id === id);
export const getTown = (state, id) => state.towns.find((each) => each.id === id);

export function entries(state, kind) {
  const all = state.journal.flatMap((day) => day.entries);
  return kind ? all.filter((entry) => entry.kind === kind) : all;
}

/** The id of the town that feeds a unit tonight, `camp`, or null. */
export function sourceOf(state, id) {
  const supply = supplyTonight(state).units.get(id);
  return supply.by === 'stores' ? null : (supply.source?.id ?? 'camp');
}
