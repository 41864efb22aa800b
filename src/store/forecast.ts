import { useEffect, useState } from 'react';
import type { Campaign, Progress, Question, Terms } from '../rules';
import type { BattleDraft } from './table';

export interface Asked {
  id: number;
  campaign: Campaign;
  terms: Terms;
  question: Question;
}

export interface Answer {
  id: number;
  progress?: Progress;
  refusal?: string;
}

let worker: Worker | undefined;
let asked = 0;

/** The chances so far, as the trials come in. Until the first do, it is the last question's answer, and `stale`. */
export function useForecast(
  campaign: Campaign,
  draft: BattleDraft,
  paused: boolean,
): Omit<Answer, 'id'> & { stale: boolean } {
  const { attackers, defenders, attack, defence, system, column, scouting } = draft;
  const text = JSON.stringify({
    terms: { attackers, defenders, attack, defence },
    question: { system, column: column ?? undefined, scouting: scouting ?? undefined },
  });
  const [last, setLast] = useState<Omit<Answer, 'id'> & { campaign?: Campaign; text?: string }>({});

  useEffect(() => {
    if (paused) return undefined;
    const [id, stop] = [++asked, new AbortController()];
    const busy = (worker ??= new Worker(new URL('./forecast.worker.ts', import.meta.url), {
      type: 'module',
    }));
    busy.addEventListener(
      'message',
      ({ data }: MessageEvent<Answer>) => data.id === id && setLast({ ...data, campaign, text }),
      stop,
    );
    busy.addEventListener(
      'error',
      () => {
        worker = undefined;
        setLast({ refusal: 'The forecast could not be made.', campaign, text });
      },
      stop,
    );
    const present = { ...campaign, journal: [], chronicle: [], knowledge: [] };
    busy.postMessage({
      id,
      campaign: present,
      ...(JSON.parse(text) as Pick<Asked, 'terms' | 'question'>),
    } satisfies Asked);
    return () => {
      stop.abort();
      busy.postMessage(null);
    };
  }, [campaign, text, paused]);

  return { ...last, stale: last.campaign !== campaign || last.text !== text };
}
