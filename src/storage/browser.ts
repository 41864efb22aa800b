// What the browser itself promises. It offers none of this to a page that is not secure.

export interface Tenure {
  /** It will not clear the library to make room. */
  persistent: boolean;
  bytesUsed: number | null;
  /** `update` is a newer version, which waits until every tab of this one is closed. */
  offline: 'ready' | 'update' | 'fetching' | 'unavailable';
}

export async function askToPersist(): Promise<void> {
  await navigator.storage?.persist().catch(() => false);
}

/** The worker holds the whole app, its atlas and its samples. */
export function prepareForOffline(): void {
  if (import.meta.env.PROD) navigator.serviceWorker?.register('sw.js').catch(() => null);
}

export async function tenureNow(): Promise<Tenure> {
  const [persistent, estimate, worker] = await Promise.all([
    navigator.storage?.persisted().catch(() => false),
    navigator.storage?.estimate().catch(() => null),
    navigator.serviceWorker?.getRegistration().catch(() => null),
  ]);
  const ready = worker?.waiting ? 'update' : 'ready';
  return {
    persistent: persistent ?? false,
    bytesUsed: estimate?.usage ?? null,
    offline: worker?.active ? ready : worker ? 'fetching' : 'unavailable',
  };
}
