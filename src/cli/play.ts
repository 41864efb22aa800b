import { readCommands, writeCampaign } from '../files';
import { RULE_NAMES } from '../text';
import { execute } from '../rules';
import { CliError, openCampaign, readInput, requireOneStandardInput } from './input';

export async function play(campaignPath: string, commandsPath: string): Promise<void> {
  requireOneStandardInput(campaignPath, commandsPath);
  const opened = await openCampaign(campaignPath);
  let { campaign } = opened;
  for (const { line, command } of await readInput(commandsPath, readCommands)) {
    const outcome = execute(campaign, command);
    const where = `Line ${line} (${command.do})`;
    if (outcome.status === 'waiting') {
      throw new CliError(
        `${where} asks for another die. ${outcome.request.die}: ${outcome.request.prompt}.`,
      );
    }
    if (outcome.status === 'refused') {
      const { reason, rule } = outcome;
      const remedy = rule ? ` (${RULE_NAMES[rule]} rule; "override": true does it anyway.)` : '';
      throw new CliError(`${where} is refused: ${reason}${remedy}`);
    }
    campaign = outcome.campaign;
  }
  process.stdout.write(writeCampaign(campaign, opened.picture));
}
