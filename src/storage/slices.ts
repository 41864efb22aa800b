const SLICE_MS = 8;

/** Uses a message, because browsers delay timers, most of all in a hidden tab. */
export function yieldToBrowser(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** `map` for long work. It pauses every few milliseconds, so that the page stays responsive. */
export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let pauseAt = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(await work(item));
    if (performance.now() < pauseAt) continue;
    await yieldToBrowser();
    pauseAt = performance.now() + SLICE_MS;
  }
  return results;
}
