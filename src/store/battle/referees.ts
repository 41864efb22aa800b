import { fileNameOf, writeCampaign } from '../../files';
import {
  campaignForReferee,
  battleName,
  readResult,
  commandForResult,
  writeResult,
} from '../../files/campaign/referee-files';
import { currentSetup, engagementOf, TABLETOP_SYSTEM } from '../../rules';
import type { BattleResult, Engagement } from '../../rules';
import { download } from '../../storage';
import { resumeBattle } from './battle-panel';
import { orderBattle } from './board';
import { JSON_TYPE } from '../persistence/exports';
import { errorNotice, notify } from '../notices';
import { readBytes } from '../persistence/imports';
import { dispatch } from '../campaign/dispatch';
import { useAppStore } from '../state';
import type { BattleDraft } from '../interaction/selection';

/** Pauses a battle and downloads it for a second referee. Blinds and scouting are settled first, so that both start alike. */
export function sendBattle(draft: BattleDraft): void {
  const { board } = engagementOf(useAppStore.getState().campaign, draft);
  if (!orderBattle(draft, { rounds: 0, ...(!board && { system: TABLETOP_SYSTEM }) })) return;
  const { campaign } = useAppStore.getState();
  const now = currentSetup(campaign, draft);
  if (now.attackers.length === 0 || now.defenders.length === 0) return;
  const alone = campaignForReferee(campaign, engagementOf(campaign, now));
  download(fileNameOf(alone), writeCampaign(alone), JSON_TYPE);
  notify({
    tone: 'info',
    title: 'The battle is paused, and saved as a file',
    lines: [
      'The other referee imports it, fights it, and sends back the result’s file. Import that before you advance time.',
    ],
  });
}

export function sendResult(engagement: Engagement, verdict: BattleResult): void {
  const { campaign } = useAppStore.getState();
  const name = battleName(campaign, engagement);
  download(
    fileNameOf({ ...campaign, name }, 'result.json'),
    writeResult(campaign, engagement, verdict),
    JSON_TYPE,
  );
}

export async function takeResult(file: File): Promise<void> {
  try {
    const result = readResult(await readBytes(file));
    const command = commandForResult(useAppStore.getState().campaign, {
      ...result,
      referee: result.referee || 'sent back',
    });
    if (dispatch(command).status === 'done') resumeBattle({ id: command.attackers[0] ?? '' });
  } catch (error) {
    notify(errorNotice(`${file.name} was not taken`, error));
  }
}
