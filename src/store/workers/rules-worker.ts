import type { Remote } from 'comlink';
import { lazyWorker } from './lazy-worker';
import { Mirror } from './mirror';
import type { RulesApi } from './rules-api';

export type RulesCaller = <Result>(
  call: (rules: Remote<RulesApi>, mirror: Mirror) => Promise<Result>,
  signal?: AbortSignal,
) => Promise<Result>;

/** A worker that runs the rules. Its calls are made one at a time, as its mirror needs. */
function rulesWorker(failure: string): RulesCaller {
  const callWorker = lazyWorker<RulesApi>(
    () => new Worker(new URL('./rules.worker.ts', import.meta.url), { type: 'module' }),
    failure,
  );
  let mirror = new Mirror();
  let lastCall: Promise<unknown> = Promise.resolve();
  return (call, signal) => {
    const result = lastCall.then(() => callWorker((rules) => call(rules, mirror), signal));
    // After a failure or an abort, the worker's copy is unknown, so the whole campaign is sent again.
    lastCall = result.catch(() => (mirror = new Mirror()));
    return result;
  };
}

// There are two, so that what the GM has asked for never waits behind a look-ahead.
export const callRunner = rulesWorker(
  'The rules could not be loaded. Is the app’s server still running?',
);
export const callForecaster = rulesWorker('The forecast could not be made.');
