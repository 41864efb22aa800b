import { readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import stringify from 'json-stringify-pretty-compact';
import { openVolume, realGround } from '../atlas';
import { readCampaign } from '../formats';
import { execute, gridOf, rankBy } from '../rules';
import type { Command } from '../rules';

// Rebuilds the sample's ground from the atlas, round the towns of its story. All else in the file stays.

const FILE = 'public/upper-silesia.json';

/** What the story needs, and the atlas cannot know. */
const EDITS: Command[] = [
  // Natural Earth has the Opole road a hex north of Dobrodzień, which it runs through.
  {
    do: 'cut',
    lines: ['road'],
    along: [
      [23, 11],
      [25, 10],
      [27, 11],
    ],
  },
  {
    do: 'draw',
    line: 'road',
    along: [
      [23, 11],
      [24, 12],
      [25, 11],
      [26, 12],
      [27, 11],
    ],
  },
  {
    do: 'paint',
    terrain: 'rubble',
    hexes: [
      [29, 15],
      [29, 16],
      [30, 16],
    ],
  },
  { do: 'annotate', at: [30, 16], set: { label: 'Ruins of Katowice' } },
];

const bytes = readFileSync(FILE);
const { map, towns } = readCampaign(bytes).campaign;
if (!map.globe) throw new Error('The sample does not say where on Earth it lies.');

const volume = openVolume((file) => readFile(`public/atlas/${file}`));
const largestFirst = rankBy(towns, ({ size }) => size.charCodeAt(0));
let campaign = await realGround(
  volume,
  { grid: gridOf(map), km: map.km, globe: map.globe },
  largestFirst,
);
for (const edit of EDITS) {
  const outcome = execute(campaign, edit);
  if (outcome.status !== 'done') throw new Error(`Refused: ${JSON.stringify(edit)}`);
  campaign = outcome.campaign;
}

const { km, globe, rows, roads, rails, rivers, labels, credit } = campaign.map;
const sample = {
  ...(JSON.parse(String(bytes)) as object),
  map: { km, globe, rows, roads, rails, rivers, labels, credit },
};
writeFileSync(FILE, `${stringify(sample, { maxLength: 120 })}\n`);
