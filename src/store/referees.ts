import { fileNameOf, writeCampaign } from '../files';
import {
  battleAlone,
  battleName,
  readResult,
  takingBack,
  writeResult,
} from '../files/campaign/referee-files';
import { engagementOf, TABLETOP_SYSTEM } from '../rules';
import type { Engagement, Verdict } from '../rules';
import { download } from '../storage';
import { draftNow, resumeBattle } from './battle';
import { orderBattle } from './board';
import { JSON_TYPE } from './exports';
import { failure } from './failures';
import { bytesOf } from './files';
import { dispatch } from './dispatch';
import { notify, useAppStore } from './table';
import type { BattleDraft } from './table';

/** Blinds are revealed and scouts come back first, so that both referees start from the same place. */
export function sendBattle(draft: BattleDraft): void {
  if (
    !orderBattle(draft, {
      rounds: 0,
      ...(!engagementOf(useAppStore.getState().campaign, draft).board && {
        system: TABLETOP_SYSTEM,
      }),
    })
  )
    return;
  const { campaign } = useAppStore.getState();
  const now = draftNow(campaign, draft);
  if (now.attackers.length === 0 || now.defenders.length === 0) return;
  const alone = battleAlone(campaign, engagementOf(campaign, now));
  download(fileNameOf(alone), writeCampaign(alone), JSON_TYPE);
  notify({
    tone: 'info',
    title: 'The battle is paused, and saved as a file',
    lines: [
      'The other referee imports it, fights it, and sends back the result’s file. Import that before you advance time.',
    ],
  });
}

export function sendResult(engagement: Engagement, verdict: Verdict): void {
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
    const result = readResult(await bytesOf(file));
    const order = takingBack(useAppStore.getState().campaign, {
      ...result,
      referee: result.referee || 'sent back',
    });
    if (dispatch(order).status === 'done') resumeBattle({ id: order.attackers[0] ?? '' });
  } catch (error) {
    notify(failure(`${file.name} was not taken`, error));
  }
}
