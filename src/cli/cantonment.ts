#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import {
  readCampaign,
  readCommands,
  RULE_NAMES,
  statusOf,
  statusText,
  writeCampaign,
} from '../formats';
import { execute } from '../rules';
import type { Campaign } from '../rules';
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
