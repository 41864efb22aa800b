import fc from 'fast-check';
import { neighbours } from '../../src/hex';
import { execute, LINES, PARTY, TASKS } from '../../src/rules';
import { campaign, FACTIONS, town, unit } from './campaigns';

const [COLS, ROWS] = [7, 6];
const IDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];

export const runs = (numRuns) => ({ seed: 2000, numRuns });

export const anyLayout = fc.record({
  orientation: fc.constantFrom('flat', 'pointy'),
  stagger: fc.constantFrom('odd', 'even'),
});

export const anyHex = fc.tuple(fc.nat(COLS - 1), fc.nat(ROWS - 1));
const anyFaction = fc.constantFrom('blue', 'blue', 'red', 'red', 'green', 'grey');
const anyViewer = fc.oneof(anyFaction, fc.constant(PARTY));
const anyId = fc.constantFrom(...IDS);
const rating = fc.integer({ min: 1, max: 6 });
const anyWalk = fc.tuple(anyHex, fc.array(fc.nat(5), { minLength: 3, maxLength: 12 }));

function walk(grid, [start, turns]) {
  const chain = [start];
  for (const turn of turns) {
    const options = neighbours(grid, chain.at(-1));
    chain.push(options[turn % options.length]);
  }
  return chain;
}

/** Small and crowded, so that units meet, block and starve each other. */
export const anyCampaign = fc
  .record({
    seed: fc.nat(),
    date: fc.constantFrom('2000-07-01', '2000-11-29', '2004-02-27'),
    layout: anyLayout,
    letters: fc.array(fc.constantFrom(...'.....wrshmx~'), {
      minLength: COLS * ROWS,
      maxLength: COLS * ROWS,
    }),
    roads: fc.array(anyWalk, { minLength: 1, maxLength: 4 }),
    rails: fc.array(anyWalk, { maxLength: 2 }),
    towns: fc.uniqueArray(fc.tuple(fc.option(anyFaction), anyHex, fc.constantFrom('B', 'C', 'C')), {
      minLength: 2,
      maxLength: 6,
      selector: ([, at]) => String(at),
    }),
    units: fc.array(
      fc.tuple(
        anyFaction,
        anyHex,
        fc.record({
          men: fc.integer({ min: 1, max: 600 }),
          afvs: fc.nat(12),
          morale: rating,
          ccr: rating,
          travel: fc.constantFrom('foot', 'motorized'),
        }),
      ),
      { minLength: IDS.length, maxLength: IDS.length },
    ),
  })
  .map(({ seed, date, layout, letters, roads, rails, towns, units }) => {
    const grid = { ...layout, cols: COLS, rows: ROWS };
    return campaign({
      seed,
      date,
      factions: FACTIONS,
      map: layout,
      rows: letters.join('').match(new RegExp(`.{${COLS}}`, 'g')),
      roads: roads.map((each) => walk(grid, each)),
      rails: rails.map((each) => walk(grid, each)),
      towns: towns.map(([owner, at, size], index) => town(`t${index}`, owner, at, { size })),
      units: units.map(([faction, at, rest], index) => unit(IDS[index], faction, at, rest)),
    });
  });

const order = (name, fields) =>
  fc.record({ do: fc.constant(name), ...fields }, { noNullPrototype: true });
const someIds = fc.uniqueArray(anyId, { minLength: 1, maxLength: 2 });

export const anyOrders = fc.record({
  task: fc.constantFrom(...TASKS),
  post: fc.option(anyHex),
  odds: fc.constantFrom(null, '1:3', '1:1', '2:1'),
  recruitTo: fc.constantFrom(null, 400),
  forage: fc.boolean(),
  winter: fc.boolean(),
});
const SWITCHES =
  'anyLoad zonesOfControl hungerAtOnce fuel terrainCosts noOverruns roundDown oneRound quietMonths noCeiling nastyBlinds openBlinds randomBenefit';
const anyHouseRules = fc.record({
  ...Object.fromEntries(SWITCHES.split(' ').map((rule) => [rule, fc.boolean()])),
  longestLine: fc.constantFrom(null, 2),
});

export const anyCommand = fc.oneof(
  order('move', { unit: anyId, to: anyHex, override: fc.boolean() }),
  order('march', {
    unit: someIds,
    via: fc.array(anyHex, { minLength: 1, maxLength: 3 }),
    roads: fc.boolean(),
  }),
  {
    weight: 4,
    arbitrary: order('advance', { shifts: fc.integer({ min: 1, max: 9 }), fight: fc.boolean() }),
  },
  { weight: 3, arbitrary: order('orders', { unit: someIds, orders: anyOrders }) },
  order('plan', {
    unit: anyId,
    hidden: fc.boolean(),
    plans: fc.array(
      anyHex.map((hex) => ({ name: 'Plan', via: [hex] })),
      { minLength: 3, maxLength: 3 },
    ),
  }),
  order('recruit', {
    unit: anyId,
    men: fc.integer({ min: 1, max: 300 }),
    pressed: fc.boolean(),
    override: fc.boolean(),
  }),
  order('mistreat', { town: fc.constantFrom('t0', 't1') }),
  order('merge', { unit: anyId, into: anyId, override: fc.constant(true) }),
  order('split', { unit: anyId, men: fc.integer({ min: 1, max: 99 }), afvs: fc.nat(1) }),
  order('schedule', {
    event: anyHex.map((at) => ({
      id: 'e',
      date: '2000-07-02',
      title: 'Relief',
      at,
      units: [{ id: 'a', faction: 'red', men: 50, morale: 2, commander: { ccr: 3 } }],
    })),
  }),
  order('edit-settings', { set: fc.record({ house: anyHouseRules }) }),
  order('edit-unit', { unit: anyId, set: fc.constant({ mutiny: 0 }) }),
  order('battle', {
    attackers: someIds,
    defenders: someIds,
    rounds: fc.constantFrom(0, 1, 1, 50),
    scouting: fc.boolean(),
    system: fc.constantFrom('table', 'table', 'table', 'corps', 'survivability', 'cohesion'),
    hold: fc.constantFrom(false, false, true),
    override: fc.constant(true),
  }),
  order('place', { unit: anyId, to: fc.option(anyHex) }),
  fc.oneof(
    order('party', { to: fc.option(anyHex) }),
    order('tell', {
      viewer: anyViewer,
      unit: anyId,
      how: fc.constantFrom('shown', 'hidden', 'by-sight', 'reported'),
    }),
    order('plant', { viewer: anyViewer, contact: fc.record({ faction: anyFaction, at: anyHex }) }),
  ),
  fc.oneof(
    {
      weight: 2,
      arbitrary: order('blind', {
        unit: anyId,
        table: fc.constantFrom('dummy', 'polish-infantry-1939', null),
      }),
    },
    order('reconnoitre', { unit: anyId, blind: anyId, override: fc.constant(true) }),
  ),
  ...['halt', 'encamp', 'decamp', 'forage', 'take', 'recall'].map((name) =>
    order(name, { unit: anyId }),
  ),
  order('relate', {
    faction: anyFaction,
    to: anyFaction,
    relation: fc.constantFrom('friendly', 'neutral', 'hostile'),
  }),
  order('edit-unit', {
    unit: anyId,
    set: fc.record({ id: fc.constantFrom('a', 'z'), faction: anyFaction }, { requiredKeys: [] }),
  }),
);

const anyStroke = fc.array(anyHex, { minLength: 1, maxLength: 4 });
const anyTerrain = fc.constantFrom('water', 'water', 'woods', 'open', 'river');
const anyEdge = fc.integer({ min: -2, max: 2 });

export const anyMapEdit = fc.oneof(
  order('paint', { terrain: anyTerrain, hexes: anyStroke, override: fc.boolean() }),
  order('fill', { terrain: anyTerrain, at: anyHex }),
  order('draw', { line: fc.constantFrom(...LINES), along: anyStroke }),
  order('cut', { lines: fc.subarray([...LINES]), along: anyStroke }),
  order('give', { towns: fc.constant(['t0']), faction: fc.option(anyFaction) }),
  order('annotate', {
    at: anyHex,
    set: fc.constantFrom({ label: 'Ford' }, { notes: 'Mined' }, { label: '' }),
  }),
  {
    weight: 2,
    arbitrary: order('resize-map', {
      north: anyEdge,
      south: anyEdge,
      east: anyEdge,
      west: anyEdge,
      override: fc.constant(true),
    }),
  },
);

export const anyRosterEdit = fc.oneof(
  { weight: 3, arbitrary: order('edit-unit', { unit: anyId, set: fc.record({ parent: anyId }) }) },
  order('duplicate', { unit: someIds }),
  order('form', { unit: someIds }),
  order('roll-ratings', { unit: someIds }),
  order('remove-unit', { unit: anyId }),
  order('march', { unit: someIds, via: fc.tuple(anyHex), formation: fc.constant(true) }),
  order('place', { unit: someIds, to: anyHex, formation: fc.constant(true) }),
  order('muster', {
    units: fc.array(
      fc.record(
        {
          id: anyId,
          at: fc.option(anyHex),
          faction: anyFaction,
          mutiny: fc.nat(30),
          parent: anyId,
        },
        { requiredKeys: ['id'] },
      ),
      { maxLength: 3 },
    ),
  }),
);

export const anyCommands = fc.array(anyCommand, { minLength: 10, maxLength: 40 });

/** Plays the commands that are not refused, and shows each step to `watch`. */
export function playAny(start, commands, watch = () => {}) {
  return commands.reduce((before, command) => {
    const outcome = execute(before, command);
    if (outcome.status !== 'done') return before;
    watch(before, outcome.campaign, outcome.events);
    return outcome.campaign;
  }, start);
}
