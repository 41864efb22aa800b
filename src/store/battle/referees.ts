import { fileNameOf, writeCampaign } from '../../files';
import {
  campaignForReferee,
  battleName,
  readResult,
  writeResult,
} from '../../files/campaign/referee-files';
import type { ResultFile } from '../../files/campaign/referee-files';
import { takeResultFile } from '../../files/campaign/take-result';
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

/** Pauses the battle where it stands, as waiting for another referee or not. False if refused. */
export function waitForReferee(draft: BattleDraft, withReferee: boolean): boolean {
  const { board } = engagementOf(useAppStore.getState().campaign, draft);
  return orderBattle(draft, { rounds: 0, withReferee, ...(!board && { system: TABLETOP_SYSTEM }) });
}

/** Pauses a battle and downloads it for a second referee. Blinds and scouting are settled first, so that both start alike. */
export function sendBattle(draft: BattleDraft): void {
  if (!waitForReferee(draft, true)) return;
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

function holdResult(title: string, result: ResultFile, override: boolean = false): void {
  try {
    const { campaign } = useAppStore.getState();
    const { command, objections } = takeResultFile(campaign, result, 'sent back');
    if (objections.length > 0 && !override) {
      const action = { label: 'Take it anyway', run: () => holdResult(title, result, true) };
      notify({ tone: 'refusal', title, lines: objections, action });
    } else if (dispatch(command).status === 'done') {
      resumeBattle({ id: command.attackers[0] ?? '' });
    }
  } catch (error) {
    notify(errorNotice(title, error));
  }
}

export async function takeResult(file: File): Promise<void> {
  const title = `${file.name} was not taken`;
  try {
    holdResult(title, readResult(await readBytes(file)));
  } catch (error) {
    notify(errorNotice(title, error));
  }
}
