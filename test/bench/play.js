// node play.js BUILD FILE MONTHS [OUT]
// Plays a campaign file with a build's rules, and prints what that took. Each war gets a process of
// its own, so that none profits from code that an earlier one has warmed up.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';

const [build, file, months, out] = process.argv.slice(2);
const rules = await import(pathToFileURL(join(build, 'dist/rules/index.js')));

let { campaign } = rules.readCampaign(readFileSync(file));
const [year, month, day] = campaign.date.split('-').map(Number);
const to = new Date(Date.UTC(year, month - 1 + Number(months), day)).toISOString().slice(0, 10);
const [before, began] = [process.cpuUsage(), Date.now()];
const outcome = rules.execute(campaign, { do: 'advance', to, fight: true });
if (outcome.status !== 'done') throw new Error(outcome.reason);
campaign = outcome.campaign;
const { user, system } = process.cpuUsage(before);
const ms = Date.now() - began;

if (out) writeFileSync(out, rules.writeCampaign(campaign));
const entries = campaign.journal.flatMap((each) => each.entries);
process.stdout.write(
  JSON.stringify({
    'clock, s': Number((ms / 1000).toFixed(2)),
    'CPU, s': Number(((user + system) / 1e6).toFixed(2)),
    units: campaign.units.length,
    battles: entries.filter(({ kind }) => kind === 'battle-ended').length,
    'history, MB': Number(
      (JSON.stringify([campaign.journal, campaign.chronicle]).length / 1e6).toFixed(1),
    ),
  }),
);
