import { wrap } from 'comlink';
import type { Remote } from 'comlink';

/**
 * Calls a method of a worker's API, starting the worker if it is not running. A busy worker reads no
 * messages, so aborting `signal` ends the worker itself.
 */
export type WorkerCaller<Api> = <Result>(
  call: (api: Remote<Api>) => Promise<Result>,
  signal?: AbortSignal,
) => Promise<Result>;

/**
 * If the worker fails to load, its calls reject with `failure`. After that or an abort, the next call
 * starts it anew.
 */
export function lazyWorker<Api>(start: () => Worker, failure: string): WorkerCaller<Api> {
  let running: { worker: Worker; api: Remote<Api> } | undefined;
  return async (call, signal) => {
    signal?.throwIfAborted();
    if (!running) {
      const worker = start();
      running = { worker, api: wrap<Api>(worker) };
    }
    const { worker, api } = running;
    const settled = new AbortController();
    const ended = new Promise<never>((_, reject) => {
      const end = (reason: Error): void => {
        worker.terminate();
        running = undefined;
        reject(reason);
      };
      const untilSettled = { signal: settled.signal };
      worker.addEventListener('error', () => end(new Error(failure)), untilSettled);
      signal?.addEventListener('abort', () => end(signal.reason as Error), untilSettled);
    });
    return Promise.race([call(api), ended]).finally(() => settled.abort());
  };
}
