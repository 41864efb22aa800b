// The state of the browser's storage and offline cache. These APIs exist only on secure pages.

export interface StorageStatus {
  /** The browser will not clear the library when space runs short. */
  persistent: boolean;
  bytesUsed: number | null;
  /**
   * `update` means that a newer version is cached, and starts once every tab of the app is closed.
   */
  offline: 'ready' | 'update' | 'fetching' | 'unavailable';
}

export async function requestPersistence(): Promise<void> {
  await navigator.storage?.persist().catch(() => false);
}

/** The service worker caches the app, the atlas and the samples for use offline. */
export function registerServiceWorker(): void {
  if (import.meta.env.PROD) navigator.serviceWorker?.register('sw.js').catch(() => null);
}

export async function readStorageStatus(): Promise<StorageStatus> {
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
