import { freeze } from 'immer';
import type { Density, Found, Frame } from '../atlas';
import { gridAfter, gridOf } from '../rules';
import type { Campaign, Edges } from '../rules';
import { dispatch } from './dispatch';
import { notify, useAppStore } from './table';

export type Question = { query: string } | { frame: Frame; towns: Density };

let worker: Worker | undefined;

function ask<Answer>(question: Question): Promise<Answer> {
  const asked = (worker ??= new Worker(new URL('./atlas.worker.ts', import.meta.url), {
    type: 'module',
  }));
  const { port1, port2 } = new MessageChannel();
  const answered = new AbortController();
  asked.postMessage({ ...question, folder: new URL('atlas/', document.baseURI).href }, [port2]);
  return new Promise<Answer>((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<{ value: Answer } | { error: string }>) =>
      'value' in data ? resolve(freeze(data.value, true)) : reject(new Error(data.error));
    const giveUp = (): void => {
      worker = undefined;
      reject(new Error('The atlas could not be loaded. Is the app’s server still running?'));
    };
    asked.addEventListener('error', giveUp, { signal: answered.signal });
  }).finally(() => {
    answered.abort();
    port1.close();
  });
}

export function lookUpPlaces(query: string): Promise<Found[]> {
  return ask({ query });
}

export function mapFromAtlas(frame: Frame, towns: Density): Promise<Campaign> {
  return ask({ frame, towns });
}

/** Grows or crops the map. On real ground, the atlas fills in the new hexes. */
export async function resizeMap(edges: Edges): Promise<void> {
  const { map } = useAppStore.getState().campaign;
  if (!map.globe || Math.max(...Object.values(edges)) <= 0)
    return void dispatch({ do: 'resize-map', ...edges });
  const [col, row] = map.globe.at;
  const globe: Frame['globe'] = { ...map.globe, at: [col + edges.west, row + edges.north] };
  try {
    const real = await mapFromAtlas(
      { grid: gridAfter(gridOf(map), edges), km: map.km, globe },
      'some',
    );
    if (useAppStore.getState().campaign.map === map)
      dispatch({ do: 'resize-map', ...edges, ground: { map: real.map, towns: real.towns } });
  } catch (error) {
    const run = (): void => void dispatch({ do: 'resize-map', ...edges });
    notify({
      tone: 'refusal',
      title: 'The atlas cannot fill the new hexes',
      lines: [(error as Error).message],
      action: { label: 'Add blank ones', run },
    });
  }
}
