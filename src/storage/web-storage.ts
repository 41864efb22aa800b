/**
 * Runs `work`, or returns null if it throws, as `localStorage` and `sessionStorage` do when they
 * are blocked or full. They hold only conveniences, so a failure is not worth reporting.
 */
export function tryWebStorage<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}
