import { freeze } from 'immer';
import { engagementOf, forecasts, Refusal } from '../rules';
import type { Answer, Asked } from './forecast';

// A thousand battles on the board take seconds, so they are fought beside the page.

let latest = 0;

async function answer({ id, campaign, terms, question }: Asked): Promise<void> {
  const tell = (message: Answer): void => postMessage(message);
  try {
    for (const progress of forecasts(campaign, engagementOf(campaign, terms), question)) {
      tell({ id, progress });
      // A newer question gets its turn here.
      await new Promise((resume) => setTimeout(resume));
      if (latest !== id) return;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell({ id, refusal: error.message });
  }
}

addEventListener('message', ({ data }: MessageEvent<Asked | null>) => {
  latest = data?.id ?? 0;
  if (data) void answer(freeze(data, true));
});
