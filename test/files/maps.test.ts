import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { detectFileKind, FileError } from '../../src/files';
import { convertMap, guessLegend, readForeignMap } from '../../src/files/maps';
import { hexesWithinCost, hexKey } from '../../src/hex';
import { junctionsOf, linksOf } from '../../src/rules/ground';
import { bytes, file } from '../support/campaigns';
import { tiledJson, utf16be, worldographer, worldographerXml } from '../support/foreign-maps';
import { bring, fixture } from '../support/import-map';
import { runs } from '../support/random';

describe('Worldographer', () => {
  test.each([
    [false, 'COLUMNS', 'flat'],
    [true, 'COLUMNS', 'flat'],
    [false, 'ROWS', 'pointy'],
    [true, 'ROWS', 'pointy'],
  ])('of 2025: %s, in %s', (of2025, orientation, ours) => {
    const map = bring(worldographer({ of2025, orientation }));
    expect(map).toMatchObject({
      orientation: ours,
      stagger: 'odd',
      rows: ['~..', 'hsm'],
      notes: [],
    });
    expect(map.number([2, 1])).toBe('02.01');
  });

  test('unzipped, in UTF-8 or little-endian, it reads the same', () => {
    const xml = worldographerXml().replaceAll('\n', '\r\n');
    for (const contents of [xml, gzipSync(xml), Buffer.from(xml, 'utf16le'), utf16be(xml)])
      expect(bring(contents).rows).toEqual(['~..', 'hsm']);
  });

  const at = (x, y) => `<location viewLevel="WORLD" x="${x}" y="${y}"/>`;
  const feature = (type, x, y, name = '', rest = '') =>
    `<feature type="${type}" ${rest}>${at(x, y)}<label>${at(0, 0)}${name}</label></feature>`;

  test.each([
    ['COLUMNS', 375, 600],
    ['ROWS', 600, 375],
  ])('in %s, the centre of hex [1, 1] is at %d, %d', (orientation, x, y) => {
    const more = `<features>${feature('Classic/Settlement Capital', x, y, 'Æsir &amp; Sons')}</features>`;
    expect(bring(worldographer({ orientation, more })).towns).toEqual([
      ['Æsir & Sons', [1, 1], 'A'],
    ]);
  });

  test('what is for the GM only stays so', () => {
    const more = `<features><feature type="Settlement Town">${at(150, 450)}<label isGMOnly="true">Secret base</label></feature></features>
    <shapes><shape type="Path" tags="road" isGMOnly="true"><p x="150" y="150"/><p x="150" y="450"/></shape></shapes><notes><note title="Nowhere"/></notes>`;
    expect(bring(worldographer({ more }))).toMatchObject({
      towns: [['Town 00.01', [0, 1], 'C']],
      hexNotes: [{ text: 'Secret base' }, { text: 'road, through 00.00, 00.01' }],
      roads: [],
    });
  });

  test('what is on a hidden layer or in a GM-only hex becomes a note, and no side sees it', () => {
    const { view, hexNotes } = bring(fixture('hidden-layer.wxx'));
    expect(hexNotes).toEqual([
      { at: [2, 1], text: 'Mountains' },
      { at: [0, 0], text: 'Rebel Hideout (Settlement Village)' },
      { at: [2, 0], text: 'Ambush here' },
    ]);
    expect(JSON.stringify(view())).not.toMatch(/Hideout|Ambush|Mountains/);
    expect(view()).toMatchObject({
      towns: [],
      map: { labels: [], rows: ['...', '...'] },
    });
  });

  test('a GM-only hex hides its town and its road, until the GM reveals it', () => {
    const more = `<maplayer name="Plans" isVisible="false"/>
      <features>${feature('Settlement Town', 600, 150, 'Lost')}${feature('Lair', 600, 150, 'Orcs', 'mapLayer="Plans"')}</features>
      <shapes><shape type="Path" tags="road"><p x="150" y="150"/><p x="375" y="300"/><p x="600" y="150"/></shape></shapes>`;
    const xml = worldographerXml({ more }).replace('4\t1000\t0\t0', '4\t1000\t0\t1');
    const [hidden, shown] = [bring(xml), bring(xml, { reveal: true })];
    expect([hidden.towns, hidden.numbered('roads')]).toEqual([[], ['00.00 01.00']]);
    expect(shown.numbered('roads')).toEqual(['00.00 01.00 02.00']);
    expect(shown).toMatchObject({
      towns: [['Lost', [2, 0], 'C']],
      hexNotes: [{ text: 'Orcs (Lair)' }],
    });
  });

  const reach = ({ roads }, from) =>
    hexesWithinCost(
      from,
      Infinity,
      linksOf(() => junctionsOf(roads)),
    ).map(hexKey);

  test('a side road that ends on the curve of the main road joins it', () => {
    const map = bring(fixture('side-road.wxx'));
    const [oxbow, ...others] = map.towns.map(([, hex]) => hex);
    expect(others).toHaveLength(2);
    expect(reach(map, oxbow)).toEqual(expect.arrayContaining(others.map(hexKey)));
  });

  test('so does one that ends where the main road only clips a hex, but not one that stops short', () => {
    const road = (...points) =>
      `<shape type="Path" tags="road">${points.map(([x, y]) => `<p x="${x}" y="${y}"/>`).join('')}</shape>`;
    const reached = (end) => {
      const more = `<shapes>${road([150, 150], [250, 300], [150, 450])}${road([600, 150], end)}</shapes>`;
      return reach(bring(worldographer({ more })), [0, 0]);
    };
    expect(reached([250, 300])).toContain(hexKey([2, 0]));
    expect(reached([400, 300])).not.toContain(hexKey([2, 0]));
  });

  test('settlements, labels, notes and paths come over, and the rest is listed', () => {
    const path = (rest, ...points) =>
      `<shape type="Path" ${rest}>${points.map(([x, y], index) => `<p ${index ? '' : 'type="m"'} x="${x}" y="${y}"/>`).join('')}</shape>`;
    const more = `
      <features>${feature('Settlement Village', 150, 150)}${feature('Settlement Ruins', 600, 450)}${feature('Lair', 150, 450, 'Smaug', 'isGMOnly="true"')}</features>
      <labels><label>${at(600, 150)}The Strand</label></labels>
      <shapes>
        ${path('tags="road"', [150, 150], [375, 300], [600, 150])}${path('strokeColor="0.5,0.7,0.9,1.0"', [600, 450], [600, 150])}
        ${path('strokeColor="1.0,0.0,0.0,1.0"', [150, 450], [375, 600])}<shape type="Polygon"/>
      </shapes>
      <notes><note viewLevel="WORLD" x="375" y="600" title="Ford"><notetext><![CDATA[<html><body><p>Deep &amp; cold</p></body></html>]]></notetext></note></notes>`;
    expect(bring(worldographer({ more }))).toMatchObject({
      rows: ['..r', 'hsm'],
      towns: [['Village 00.00', [0, 0], 'C']],
      labels: [{ text: 'The Strand', at: [2, 0] }],
      hexNotes: [
        { at: [0, 1], text: 'Smaug (Lair)' },
        { at: [1, 1], text: 'Ford\nDeep & cold' },
      ],
      roads: [
        [
          [0, 0],
          [1, 0],
          [2, 0],
        ],
      ],
      rivers: [
        [
          [2, 1],
          [2, 0],
        ],
      ],
      notes: [
        'Features left out: Settlement Ruins (1).',
        'Lines left out: path in #ff0000 (1).',
        'Also left out: 1 filled shape.',
      ],
    });
  });
});

describe('Text Mapper', () => {
  test('hexes, settlements and lines', () => {
    expect(bring(fixture('vale.txt'))).toMatchObject({
      ...{ orientation: 'flat', stagger: 'odd', rows: ['..m.', 'whs.', '~.x.'] },
      towns: [
        ['Ashby', [1, 0], 'C'],
        ['Port Émile', [1, 2], 'B'],
        ['Town 0401', [3, 0], 'C'],
      ],
      labels: [{ text: 'Old Man', at: [2, 0] }, { text: "King's Way" }],
      rivers: [
        [
          [2, 0],
          [2, 1],
          [2, 2],
        ],
      ],
      roads: [
        [
          [0, 0],
          [1, 0],
          [2, expect.any(Number)],
          [3, 0],
        ],
      ],
      notes: [expect.stringContaining('glimmer (1)'), 'Lines left out: border (1).'],
    });
  });

  test.each([
    ['0000 sea\n0101 forest', 'even', '0000'],
    ['-01-01 sea\n0000 forest', 'odd', '-01-01'],
    ['100.100 sea\n101.101 forest', 'even', '100100'],
  ])('%j keeps its numbers, and its even columns lower', (text, stagger, first) => {
    const map = bring(text);
    expect([map.rows, map.stagger, map.number([0, 0])]).toEqual([['~.', '.w'], stagger, first]);
  });

  test('a line may have negative points', () => {
    expect(bring('-0101 plain\n0101 plain\n-0101-0001-0101 road').roads).toEqual([
      [
        [0, 0],
        [1, 0],
        [2, 0],
      ],
    ]);
  });

  test('lines end with the painted hexes, unless the map is to grow', () => {
    const text = '0101 plain\n0102 plain\n0101-0104 road';
    expect(bring(text)).toMatchObject({
      rows: ['.', '.'],
      roads: [
        [
          [0, 0],
          [0, 1],
        ],
      ],
      notes: [expect.stringContaining('beyond the map’s edge')],
    });
    expect(bring(text, { grow: true })).toMatchObject({ rows: ['.', '.', '.', '.'], notes: [] });
  });

  test('a comment or a setting is neither a label nor terrain', () => {
    expect(bring('0101 forest # was "town"\n0102 hill name="No. #1" size=20')).toMatchObject({
      rows: ['w', 'h'],
      labels: [{ text: 'No. #1' }],
    });
  });

  test('a cliff marks a side of its hex, and is not its terrain', () => {
    expect(bring(fixture('cliff-edges.txt')).rows).toEqual(['.whm']);
  });

  test('the coast is water', () => {
    expect(bring(fixture('coast.txt')).rows).toEqual(['~~.']);
  });

  test('only name= names a hex, other tags are the GM’s, and a transformation is no terrain', () => {
    const map = bring(fixture('tags.txt'));
    expect(map).toMatchObject({
      rows: ['wsh', '~ww'],
      towns: [['Elmford', [0, 0], 'C']],
      labels: [{ text: 'Mire' }, { text: 'Real' }, { text: 'Big' }],
      hexNotes: [{ at: [0, 0], text: 'haunted' }],
    });
    expect([...map.legend.terrain.keys()].sort()).toEqual(['forest', 'hill', 'swamp', 'water']);
  });

  test('what is called secret or hidden becomes a note', () => {
    const text = '0101 forest secret-village "Den"\n0102 hill\n0101-0102 hidden-trail';
    expect(bring(text)).toMatchObject({
      ...{ rows: ['w', 'h'], towns: [], labels: [], roads: [] },
      hexNotes: [{ text: 'Den (secret-village)\n\nhidden-trail, through 0101, 0102' }],
    });
  });

  test('other levels and mistyped lines are named', () => {
    expect(bring('010100 forest\n010101 sea\n101 hills').notes).toEqual([
      'Also left out: 1 statement on another level, line 3 (neither a hex nor a line of hexes).',
    ]);
  });
});

describe('Tiled', () => {
  test('a .tmx with a tileset beside it, groups, objects and a hidden layer', () => {
    expect(bring(fixture('isle.tmx'), { companions: fixture })).toMatchObject({
      ...{ orientation: 'flat', stagger: 'even', rows: ['~..~', '~wh~', '~...'] },
      towns: [
        ['Village 0303', [2, 2], 'C'],
        ['Wick', [1, 0], 'B'],
      ],
      labels: [{ text: 'Gull Rock', at: [3, 1] }],
      roads: [
        [
          [1, 0],
          [1, 1],
          [1, 2],
        ],
      ],
      notes: ['Also left out: 1 object without a name, 1 hidden layer.'],
    });
  });

  test('without its tileset it says so, and the GM can name the tiles', () => {
    const foreign = readForeignMap(fixture('isle.tmx'));
    const legend = guessLegend(foreign);
    legend.terrain.get('Tile 1').means = 'water';
    const { campaign, notes } = convertMap(foreign, legend, '');
    expect([campaign.map.rows, notes[0]]).toEqual([
      ['~..~', '~..~', '~...'],
      expect.stringContaining('isle.xml was not found'),
    ]);
  });

  // The second and the last tile are flipped and turned.
  const gids = Buffer.from(new Uint32Array([1, 0x80000002, 3, 3, 2, 0x30000001]).buffer);
  // A zstd frame with one raw block: its magic number, a header with its size, and the block's own.
  const zstd = Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 24, 24 * 8 + 1, 0, 0]),
    gids,
  ]);

  test.each([
    ['', gids],
    ['gzip', gzipSync(gids)],
    ['zlib', deflateSync(gids)],
    ['zstd', zstd],
  ])('a .tmj in base64, compressed by "%s"', (compression, data) => {
    const map = bring(
      tiledJson({ encoding: 'base64', compression, data: data.toString('base64') }),
    );
    expect(map).toMatchObject({ orientation: 'pointy', stagger: 'odd', rows: ['.w~', '~w.'] });
  });

  test('an object is a town by its layer or by a whole word', () => {
    const layer = (name, ...objects) => ({ type: 'objectgroup', name, objects });
    const layers = [
      layer('Cities', { name: 'Paris', x: 17, y: 20, polygon: [] }),
      layer('Things', { name: 'Townsend Forest', x: 51, y: 20 }),
    ];
    expect(bring(tiledJson(undefined, { layers }))).toMatchObject({
      towns: [['Paris', [0, 0], 'B']],
      labels: [{ text: 'Townsend Forest' }],
    });
  });

  test('each of several tilesets counts from its own first number', () => {
    const tilesets = [
      { firstgid: 1, tiles: [{ id: 0, class: 'marsh' }] },
      { firstgid: 9, tiles: [{ id: 0, class: 'peak' }] },
    ];
    expect(bring(tiledJson({ data: [1, 9, 1, 9, 0, 0] }, { tilesets })).rows).toEqual([
      'sms',
      'm..',
    ]);
  });

  test.each([
    [-2, 'odd'],
    [-3, 'even'],
  ])('an endless map whose first row is %d has %s stagger', (y, stagger) => {
    const chunks = [{ x: -5, y, width: 3, height: 2, data: [0, 2, 3, 0, 0, 2] }];
    expect(bring(tiledJson({ chunks }, { infinite: true }))).toMatchObject({
      stagger,
      rows: ['w~', '.w'],
    });
  });
});

test.each([
  ['bridge', 'road'],
  ['chilly plains', 'open'],
  ['Coastal Plain', 'open'],
  ['Deep Snow', 'open'],
  ['Water Kelp Forest', 'water'],
  ['Underwater Mountains', 'water'],
  ['Flat Forest Wetlands', 'swamp'],
  ['foothills', 'hills'],
  ['moutain', 'mountains'],
  ['DeepOcean_02', 'water'],
])('"%s" is guessed to be %s', (name, terrain) => {
  const foreign = { terrain: [[name]], places: [], lines: [] };
  expect(guessLegend(foreign).terrain.get(name).means).toBe(terrain);
});

describe('what is refused', () => {
  const half = (contents) => contents.slice(0, contents.length >> 1);
  const bomb = gzipSync(Buffer.alloc(101e6));

  test.each([
    ['half a .wxx', half(worldographer()), /gzip data is damaged, or has been cut short/],
    [
      'half a .tmx',
      half(fixture('isle.tmx')),
      /Line \d+, column \d+: the text ends before <\/map>/,
    ],
    ['half a .tmj', half(tiledJson()), /may have been cut short/],
    [
      'a short layer',
      tiledJson({ data: [1, 2] }),
      /“Ground”: It holds 2 tiles, where 3 × 2 belong/,
    ],
    ['a short column', worldographerXml().replace('2\t1000\t0\t0\t0\tZ\n', ''), /column 1 holds 1/],
    ['a square Tiled map', tiledJson(undefined, { orientation: 'orthogonal' }), /on a square grid/],
    ['a square Worldographer map', worldographer({ orientation: 'SQUARE' }), /on a square grid/],
    ['a square Text Mapper map', 'include gridmapper.txt\n0101 stair', /on a square grid/],
    ['an archive that unpacks too far', bomb, /more than the limit of 100 MB/],
    [
      'a layer that does',
      tiledJson({ encoding: 'base64', compression: 'gzip', data: bomb.toString('base64') }),
      /more than the limit of 100 MB/,
    ],
    [
      'a map too large',
      tiledJson(undefined, { width: 5000 }),
      /5000 × 2 hexes, and the limit is 1,000/,
    ],
    [
      'a line without end',
      '0101 plain\n1.1-999999999.1 road',
      /lines run through more than the limit/,
    ],
    ['hex numbers past all reason', '10000.10000 forest', /past the limit of 9999/],
    ['endless nesting', `<map>${'<group>'.repeat(1500)}`, /nested over 100 deep/],
    ['a heap of elements', `<map>${'<a/>'.repeat(600_000)}`, /limit of 500,000 elements/],
    ['a tileset', fixture('isle.xml'), /a Tiled tileset, not a map/],
    ['a file of styles', 'sea attributes fill="blue"', /has no hexes/],
    ['a letter', 'Dear Sir,', /no map that Cantonment reads/],
    ['nothing', '', /empty/],
  ])('%s', (_, contents, message) => {
    expect(() => bring(contents)).toThrow(message);
  });

  test('a .wxx that is cut short anywhere says so', () => {
    const whole = worldographer();
    for (let length = 2; length < whole.length; length++)
      expect(() => bring(whole.subarray(0, length))).toThrow(/cut short/);
  });

  test('a damaged map gives a campaign or a message, never a crash', () => {
    const texts = [
      String(fixture('vale.txt')),
      ...['isle.tmx', 'terrain-set.tmx', 'side-road.wxx'].map((name) => String(fixture(name))),
      tiledJson(),
      worldographerXml(),
    ];
    const damage = fc.tuple(
      fc.nat(2000),
      fc.nat(12),
      fc.constantFrom('', '-1', '9', '"', '<', 'x', '\n', '1e9', 'null'),
    );
    fc.assert(
      fc.property(
        fc.constantFrom(...texts),
        fc.array(damage, { minLength: 1, maxLength: 3 }),
        (text, damages) => {
          const damaged = damages.reduce(
            (each, [at, length, put]) =>
              each.slice(0, at % each.length) + put + each.slice((at % each.length) + length),
            text,
          );
          try {
            bring(damaged, { companions: () => fixture('isle.xml') });
          } catch (error) {
            expect(error).toBeInstanceOf(FileError);
          }
        },
      ),
      runs(1500),
    );
  });
});

test('a file is told by what it holds', () => {
  const campaign = JSON.stringify(file());
  const kinds = (...files) =>
    files.map((each) => detectFileKind(typeof each === 'string' ? bytes(each) : each));
  expect(kinds(campaign, utf16be(campaign), campaign.slice(0, 9))).toEqual(
    Array(3).fill('campaign'),
  );
  expect(kinds(tiledJson(), worldographer(), fixture('vale.txt'), '0101 forest')).toEqual(
    Array(4).fill('map'),
  );
  expect(
    kinds(
      'Code,Men\nA,5',
      '1939 campaign\nName;Men\nA;5',
      '[Draft]\nName\tMen',
      '{"type": "ORBAT-mapper"}',
    ),
  ).toEqual(Array(4).fill('roster'));
});
