import { findPlaces, openVolume, realGround } from '../atlas';
import type { Question } from './atlas';

// A large map takes seconds, so the atlas works beside the page.

let folder = '';

const volume = openVolume(async (file) => {
  const response = await fetch(folder + file);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
});

addEventListener(
  'message',
  ({ data, ports: [port] }: MessageEvent<Question & { folder: string }>) => {
    folder = data.folder;
    const answer =
      'query' in data ? findPlaces(volume, data.query) : realGround(volume, data.frame, data.towns);
    answer.then(
      (value) => port?.postMessage({ value }),
      (error: Error) => port?.postMessage({ error: error.message }),
    );
  },
);
