import { EXPORTS } from '../formats';
import type { ExportKind } from '../formats';
import { factionCalled, idsOf } from '../rules';
import { Failure, openCampaign } from './input';

export const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t' };

interface ExportOptions {
  as: ExportKind;
  faction?: string;
  separator: keyof typeof SEPARATORS;
  notes?: boolean;
}

export async function exportFile(
  path: string,
  { as, faction, separator, notes }: ExportOptions,
): Promise<void> {
  const { campaign } = await openCampaign(path);
  const { factions } = campaign;
  const chosen = faction === undefined ? undefined : factionCalled(factions, faction);
  if (faction !== undefined && !chosen)
    throw new Failure(
      `"${faction}" is not a faction; there are: ${idsOf(factions).join(', ') || 'none'}.`,
    );
  if (chosen && as === 'ics')
    throw new Failure('The calendar is the GM’s, and is not made for one faction.');
  const units = campaign.units.filter((unit) => !chosen || unit.faction === chosen.id);
  process.stdout.write(
    await EXPORTS[as].write(campaign, { units, separator: SEPARATORS[separator], notes }),
  );
}
