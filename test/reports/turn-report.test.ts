import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { EXPORTS } from '../../src/files';
import { unpackData } from '../../src/reports/turn';
import { battleSentences } from '../../src/reports/turn/tell-battle';
import { dispatchFor, execute, PARTY, viewFor } from '../../src/rules';
import { mapRound } from '../support/atlas';
import { along, campaign, open, plain, play, town, unit } from '../support/campaigns';
import { anyCampaign, anyHex, runs } from '../support/random';
import { couriers, played, runTurn } from '../support/turns';

const reportOf = (state, viewer, options = {}) =>
  EXPORTS.turn.write(state, { units: state.units, viewer, ...options });
const pageOf = (html) => new JSDOM(html).window.document;
const wordsOf = async (...args) =>
  pageOf(await reportOf(...args)).getElementById('dispatch').textContent;

const letter = (faction, text) => ({ do: 'edit-player', faction, set: { letter: text } });
const AUTOMATIC = { do: 'edit-turn', set: { fight: true } };

/** The Guard attacks a corps at Jena. The losses are the umpire's, in percent. */
function afterJena({ men = 32_000, losses = { a: 10, 'R-1': 100 }, defender = 'fight on' } = {}) {
  const start = campaign({
    roads: [along(3, 0, 9)],
    towns: [town('Erfurt', 'blue', [3, 3]), town('Jena', 'red', [4, 3])],
    units: [
      unit('a', 'blue', [3, 3], { name: 'Guard', men: 40_000 }),
      unit('R-1', 'red', [4, 3], { name: 'III Corps', men }),
    ],
  });
  const battle = {
    do: 'battle',
    attackers: ['a'],
    defenders: ['R-1'],
    result: { losses, defender },
  };
  return play(start, played('blue'), played('red'), battle);
}
const FROM_THE_START = { since: '2000-07-01' };

describe('the dispatch', () => {
  test('tells both sides of a corps of 32,000 that was destroyed', async () => {
    const won = await wordsOf(afterJena(), 'blue', FROM_THE_START);
    expect(won).toContain('The fighting cost us 4,000 men, and the enemy about 32,000.');
    expect(won).toContain('Victory at Jena, 1 July');
    expect(won).toContain('attacked III Corps (Red), about 32,000 men');
    expect(won).toContain('The whole of the enemy’s force was destroyed. We lost 4,000 men.');
    expect(won).toContain('Guard, at Erfurt. 36,000 men');
    const lost = await wordsOf(afterJena(), 'red', FROM_THE_START);
    expect(lost).toContain('Defeat at Jena, 1 July');
    expect(lost).toContain('We lost 32,000 men. III Corps was destroyed.');
  });

  test.each([
    ['Davout', 'III Corps', 'Davout of III Corps'],
    ['Hohenlohe', 'Hohenlohe', 'Hohenlohe'],
    ['General Rüchel', 'Rüchel’s Corps', 'General Rüchel'],
    ['Ney', 'Orkney Rifles', 'Ney of Orkney Rifles'],
    ['', 'Guard', 'The commander of Guard'],
  ])('names %j of %s, who is killed, as %s', (commander, name, called) => {
    const [state, killed] = [afterJena(), [{ commander, successor: 'Gudin' }]];
    const [battle] = dispatchFor(state, 'blue', { date: state.date, entry: 0 });
    const own = [{ ...battle.own[0], name, killed }];
    expect(battleSentences(viewFor(state, 'blue'), { ...battle, own }).at(-1)).toBe(
      `${called} was killed, and Gudin took over.`,
    );
  });

  test('tells of the last turn only, and dates what is out of sight', async () => {
    const start = campaign({
      towns: [town('Jena', 'red', [5, 3])],
      units: [
        unit('a', 'blue', [4, 3], { name: 'Guard' }),
        unit('R-1', 'red', [3, 3], { name: 'Hussars' }),
      ],
    });
    const marches = [
      { do: 'march', unit: 'a', via: [[5, 3]] },
      { do: 'march', unit: 'R-1', via: [[0, 3]] },
    ];
    const first = runTurn(play(start, played('blue'), played('red'), ...marches));
    expect(await wordsOf(first, 'blue')).toContain('Guard took Jena from Red troops.');
    expect(await wordsOf(first, 'red')).toContain('We lost Jena to Blue troops.');
    const second = await wordsOf(runTurn(first), 'blue');
    expect(second).not.toContain('took Jena');
    expect(second).toMatch(/Hussars \(Red\).*Last seen 1 July, 4 days ago\./);
  });
});

test('with couriers, a distant battle is told only once its news has come in', async () => {
  const start = campaign({
    rows: plain(40),
    settings: { house: { couriers: true } },
    turn: { days: 1, fight: true },
    units: [
      unit('a', 'blue', [0, 3], { name: 'Guard', men: 9000, supplies: 30 }),
      unit('b', 'blue', [38, 3], { name: 'Outpost', men: 2000, supplies: 30 }),
      unit('R-1', 'red', [39, 3], { name: 'Hussars', supplies: 30 }),
    ],
  });
  const battle = {
    do: 'battle',
    attackers: ['b'],
    defenders: ['R-1'],
    result: { losses: { 'R-1': 100 } },
  };
  let state = play(runTurn(play(start, played('blue'))), battle);
  const told = [];
  for (let turn = 0; turn < 12; turn++) {
    state = runTurn(state);
    told.push(await wordsOf(state, 'blue'));
  }
  expect(told[0]).toMatch(/No word of any battle.*Hussars.*Its last report is .* old/s);
  expect(told.filter((words) => words.includes('Victory'))).toHaveLength(1);
});

test('the party’s report shows where it is, and no ground that it has not seen', async () => {
  const start = campaign({ towns: [town('Jena', 'red', [2, 2]), town('Halle', 'red', [12, 7])] });
  const state = play(start, { do: 'party', to: [2, 2], hideUnseen: true });
  const html = await reportOf(state, PARTY);
  expect(pageOf(html).querySelector('.summary').textContent).toBe('We are at Jena.');
  expect(pageOf(html).querySelectorAll('.wide .party')).toHaveLength(1);
  expect(html).not.toMatch(/Halle|<h2>Your orders/);
});

test('the legend has the faction marks that are on the counters', async () => {
  const page = pageOf(await reportOf(afterJena({ losses: { a: 10 } }), 'blue'));
  const marksIn = (paths) =>
    new Set([...page.querySelectorAll(paths)].map((path) => path.getAttribute('d')));
  const onCounters = marksIn('.map .counter > path');
  expect(onCounters.size).toBeGreaterThan(0);
  expect(marksIn('.legend path[stroke=currentColor]')).toEqual(onCounters);
});

test('names and letters stay text', async () => {
  const nasty = (tag) => `</script><${tag} id="x" onload='a()'><!--&amp;"`;
  const start = campaign({
    name: nasty('img'),
    factions: [
      { id: 'blue', name: nasty('iframe'), enemies: ['red'] },
      { id: 'red', name: nasty('object') },
    ],
    map: { labels: [{ text: nasty('u'), at: [2, 2] }], credit: nasty('s') },
    towns: [town('t', 'blue', [3, 3], { name: nasty('script') })],
    units: [
      unit('a"><i>', 'blue', [3, 3], {
        name: nasty('em'),
        commander: { name: nasty('q'), ccr: 3 },
      }),
      unit('R-1', 'red', [4, 3], { name: nasty('style') }),
    ],
  });
  const text = `Sir,\n\n${nasty('a')}</style></title>`;
  const battle = { do: 'battle', attackers: ['a"><i>'], defenders: ['R-1'], result: {} };
  const state = play(start, played('blue'), letter('blue', text), battle);
  const page = pageOf(await reportOf(state, 'blue', FROM_THE_START));
  expect(
    page.querySelectorAll('#x, [onload], img, iframe, object, u, s, i, em, q, a'),
  ).toHaveLength(0);
  expect(page.querySelectorAll('script')).toHaveLength(2);
  expect(page.querySelector('.letter').textContent).toBe(text);
  for (const tag of ['em', 'q', 'style', 'object', 'script', 's'])
    expect(page.getElementById('dispatch').textContent).toContain(nasty(tag));
  expect(unpackData(page.scripts[0].textContent).view.units[0].name).toBe(nasty('em'));
});

test('the policy allows the page’s own script, and nothing from the network', async () => {
  const page = pageOf(await reportOf(afterJena(), 'blue'));
  const hash = createHash('sha256').update(page.scripts[1].textContent).digest('base64');
  const policy = page.querySelector('[http-equiv="Content-Security-Policy"]').content;
  expect(policy).toMatch(/^default-src 'none'; img-src data:; style-src 'unsafe-inline'; /);
  expect(policy).toContain(`script-src 'sha256-${hash}';`);
});

describe('the report’s bytes give nothing away', () => {
  const SHORE = 12;

  /** The data is compared first, since it says more when it differs. */
  function expectSameBytes(one, other) {
    const dataOf = (html) => unpackData(html.match(/id="table-data">([^<]*)/)[1]);
    expect(dataOf(one)).toEqual(dataOf(other));
    expect(one.split('<')).toEqual(other.split('<'));
  }

  /** A war beyond the water, which no western unit can see or reach. */
  const anyEast = fc.record({
    units: fc.array(
      fc.tuple(
        fc.constantFrom('north', 'south'),
        anyHex,
        anyHex,
        fc.integer({ min: 50, max: 900 }),
      ),
      { minLength: 2, maxLength: 6 },
    ),
    holder: fc.constantFrom('north', 'south', null),
    secret: fc.constantFrom('Alpha', 'Bravo', 'Charlie'),
  });

  /** The western war, with the eastern one and with secrets of its own. */
  function twinOf(west, { units, holder, secret }) {
    const east = ([col, row]) => [SHORE + col, row];
    const file = structuredClone(west);
    for (const each of file.units) {
      each.notes = secret;
      if (each.faction !== 'blue') each.commander.name = secret;
    }
    file.map.rows = file.map.rows.map((row) => `${row}~~~~~.......`);
    // These have no units in the west, whose commanders would judge by them and be seen to.
    file.factions.push(
      { id: 'north', enemies: ['blue', 'south'] },
      { id: 'south', enemies: ['blue'] },
    );
    file.map.hexNotes = [{ at: [1, 1], text: secret }];
    file.towns.push(town('far', 'north', east([3, 3]), { holder }));
    file.units.push(
      ...units.map(([faction, at, , men], index) =>
        unit(`E-${index}`, faction, east(at), { name: `${secret} ${index}`, men }),
      ),
    );
    const commands = [
      played('blue'),
      played('red'),
      AUTOMATIC,
      ...(west.seed % 2 ? [couriers(40)] : []),
      letter('red', secret),
      { do: 'schedule', event: { id: 'plot', date: west.date, title: secret } },
      ...units.map(([, , to], index) => ({ do: 'march', unit: `E-${index}`, via: [east(to)] })),
    ];
    return tryAll(open(file), commands);
  }

  const tryAll = (start, commands) =>
    commands.reduce((state, command) => execute(state, command).campaign ?? state, start);

  test('in twin campaigns that differ from before two turns are played', async () => {
    const seen = { battles: 0, towns: 0, differing: 0 };
    const anyMarches = fc.array(anyHex, { minLength: 7, maxLength: 7 });
    await fc.assert(
      fc.asyncProperty(anyCampaign, anyMarches, anyEast, anyEast, async (west, goals, ...easts) => {
        const orders = west.units.map(({ id, faction }, index) => ({
          do: 'player-orders',
          faction,
          commands: [
            { do: 'orders', unit: id, orders: { task: 'attack', range: 3, odds: '1:3' } },
            { do: 'march', unit: id, via: [goals[index]] },
          ],
        }));
        let twins = easts.map((east) => tryAll(twinOf(west, east), orders));
        for (let turn = 0; turn < 2; turn++) {
          twins = twins.map(runTurn);
          const [one, other] = await Promise.all(twins.map((twin) => reportOf(twin, 'blue')));
          expectSameBytes(one, other);
          seen.battles += Number(one.includes('<h2>Battles'));
          seen.towns += Number(one.includes('<h2>Towns'));
        }
        const [one, other] = await Promise.all(twins.map((twin) => reportOf(twin, 'north')));
        seen.differing += Number(one !== other);
      }),
      { ...runs(20), endOnFailure: true },
    );
    expect(seen.differing).toBeGreaterThan(15);
    expect(Math.min(seen.battles, seen.towns)).toBeGreaterThan(3);
  });

  test('of an unseen enemy that lies ahead of a march', async () => {
    const [one, other] = await Promise.all(
      [
        [12, 3],
        [12, 8],
      ].map((at) => {
        const start = campaign({
          rows: plain(20),
          units: [unit('a', 'blue', [0, 3]), unit('R-1', 'red', at)],
        });
        const commands = [{ do: 'march', unit: 'a', via: [[19, 3]] }];
        return reportOf(
          runTurn(play(start, played('blue'), { do: 'player-orders', faction: 'blue', commands })),
          'blue',
        );
      }),
    );
    expect(one).toContain('It is marching to');
    expectSameBytes(one, other);
  });

  test('of an enemy’s exact strength, though they do tell its rough one', async () => {
    const [one, close, far] = await Promise.all(
      [32_000, 32_400, 35_000].map((men) => reportOf(afterJena({ men }), 'blue', FROM_THE_START)),
    );
    expect([one === close, one === far]).toEqual([true, false]);
  });
});

test('a report on the largest atlas map is under 2 MB', async () => {
  const ground = await mapRound(50, 12, { cols: 250, rows: 250, km: 8, towns: 'many' });
  const factions = [{ id: 'a' }, { id: 'b' }];
  const war = play(open({ ...ground, factions }), { do: 'start-war', factions: 2 });
  const html = await reportOf(war, war.factions[0].id);
  expect(Buffer.byteLength(html)).toBeLessThan(2_000_000);
});
