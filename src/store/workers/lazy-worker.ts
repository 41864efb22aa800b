import { wrap } from 'comlink';
import type { Remote } from 'comlink';

/** Calls a method of a worker's API, starting the worker if it is not running. */
export type WorkerCaller<Api> = <Result>(
  call: (api: Remote<Api>) => Promise<Result>,
) => Promise<Result>;

/** If the worker fails to load, its calls reject with `failure`, and the next call starts it anew. */
export function lazyWorker<Api>(start: () => Worker, failure: string): WorkerCaller<Api> {
  let running: { worker: Worker; api: Remote<Api> } | undefined;
  return (call) => {
    if (!running) {
      const worker = start();
      running = { worker, api: wrap<Api>(worker) };
    }
    const { worker, api } = running;
    const settled = new AbortController();
    const crashed = new Promise<never>((_, reject) => {
      const giveUp = (): void => {
        running = undefined;
        reject(new Error(failure));
      };
      worker.addEventListener('error', giveUp, { signal: settled.signal });
    });
    return Promise.race([call(api), crashed]).finally(() => settled.abort());
  };
}
