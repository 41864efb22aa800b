#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import {
  oddsReport,
  oddsText,
  readCampaign,
  readCommands,
  readNumber,
  RULE_NAMES,
  statusOf,
  statusText,
  writeCampaign,
} from '../formats';
import { check, COLUMNS, execute, multiplierSchema } from '../rules';
import type { Campaign, Column, Terms } from '../rules';
import { Failure, readInput } from './input';
import { DEFAULT_PORT, parsePort, serve } from './serve';

async function openCampaign(path: string): Promise<Campaign> {
  const { campaign, notes } = await readInput(path, readCampaign);
  for (const note of notes) console.error(note);
  return campaign;
}

async function play(campaignPath: string, commandsPath: string): Promise<void> {
  if (campaignPath === '-' && commandsPath === '-') {
    throw new Failure('Only one of the two files can be standard input.');
  }
  let campaign = await openCampaign(campaignPath);
  for (const { line, command } of await readInput(commandsPath, readCommands)) {
    const outcome = execute(campaign, command);
    const where = `Line ${line} (${command.do})`;
    if (outcome.status === 'waiting') {
      throw new Failure(
        `${where} asks for another die. ${outcome.request.die}: ${outcome.request.prompt}.`,
      );
    }
    if (outcome.status === 'refused') {
      const { reason, rule } = outcome;
      const remedy = rule ? ` (${RULE_NAMES[rule]} rule; "override": true does it anyway.)` : '';
      throw new Failure(`${where} is refused: ${reason}${remedy}`);
    }
    campaign = outcome.campaign;
  }
  process.stdout.write(writeCampaign(campaign));
}

async function status(path: string, { json }: { json?: boolean }): Promise<void> {
  const campaign = await openCampaign(path);
  process.stdout.write(
    json ? `${JSON.stringify(statusOf(campaign), null, 2)}\n` : statusText(campaign),
  );
}

interface OddsOptions extends Terms {
  column?: Column;
  json?: boolean;
}

async function odds(path: string, options: OddsOptions): Promise<void> {
  const report = oddsReport(await openCampaign(path), options, options.column);
  if ('refused' in report) throw new Failure(report.refused);
  process.stdout.write(options.json ? `${JSON.stringify(report, null, 2)}\n` : oddsText(report));
}

function parseCodes(text: string): string[] {
  return text
    .split(',')
    .map((code) => code.normalize().trim())
    .filter(Boolean);
}

function parseMultiplier(text: string): number {
  const checked = check(multiplierSchema, readNumber(text) ?? text);
  if ('value' in checked) return checked.value;
  throw new InvalidArgumentError(`It ${checked.problems[0]?.cause}.`);
}

const CAMPAIGN = ['<campaign>', 'a campaign file, or - for standard input'] as const;

const program = new Command('cantonment')
  .description('A hex-map campaign tracker. With no command, it serves the app on this machine.')
  .version(version)
  .showHelpAfterError('Run "cantonment --help" for the commands.')
  .option(
    '--port <number>',
    `the port to serve on; 0 takes any free one (default: ${DEFAULT_PORT})`,
    parsePort,
  )
  .allowExcessArguments()
  .action(({ port = DEFAULT_PORT }: { port?: number }, { args }: Command) => {
    if (args[0]) program.error(`error: unknown command '${args[0]}'`);
    return serve(port);
  });

program
  .command('play')
  .description('apply a file of commands, and print the campaign')
  .argument(...CAMPAIGN)
  .argument('<commands>', 'a JSON Lines file of commands, or - for standard input')
  .action(play);

program
  .command('status')
  .description('print a situation report')
  .argument(...CAMPAIGN)
  .option('--json', 'print it as JSON')
  .action(status);

program
  .command('odds')
  .description('print the column, and the chances of a battle fought out')
  .argument(...CAMPAIGN)
  .requiredOption('--attackers <codes>', 'unit codes, with commas between', parseCodes)
  .requiredOption('--defenders <codes>', 'unit codes, with commas between', parseCodes)
  .option('--attack <multiplier>', 'for the attackers’ strength', parseMultiplier, 1)
  .option('--defence <multiplier>', 'for the defenders’ strength', parseMultiplier, 1)
  .addOption(new Option('--column <column>', 'force a column').choices(COLUMNS))
  .addOption(new Option('--system <system>', 'the battle system').choices(['table']))
  .option('--json', 'print it as JSON')
  .action(odds);

for (const command of program.commands) command.allowExcessArguments(false);

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
