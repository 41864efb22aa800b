import { vi } from 'vitest';

// Node and jsdom have no web workers, so the rules' worker runs in the test's own thread. Its
// messages are still copied, as they would be between threads. Import this before the store.

vi.stubGlobal(
  'Worker',
  class extends EventTarget {
    terminate() {
      this.hasEnded = true;
      workerCalls.push('terminate');
    }
  },
);

vi.mock('comlink', () => ({
  wrap(worker) {
    const api = import('../../src/store/workers/rules-api').then((its) => its.createRulesApi());
    const call = (name, args) =>
      api.then((its) =>
        worker.hasEnded ? new Promise(() => {}) : structuredClone(its[name](...args)),
      );
    return new Proxy(
      {},
      {
        get:
          (_, name) =>
          (...args) => {
            workerCalls.push(name);
            return call(name, structuredClone(args));
          },
      },
    );
  },
}));

/** The names of the methods that have been called. */
export const workerCalls = [];
