/** Reads one of the atlas's files, from a server or from the disk. */
export type AtlasReader = <Contents>(file: string) => Promise<Contents>;

/** An error whose message is meant for the GM. */
export class AtlasError extends Error {}

const CACHE_SIZE = 80;

async function decompress(bytes: Uint8Array<ArrayBuffer>): Promise<unknown> {
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')),
  ).json();
}

/**
 * Wraps `load` with a cache of the most recently used files, since a GM tries many maps of one
 * region.
 */
export function createAtlasReader(
  load: (file: string) => Promise<Uint8Array<ArrayBuffer>>,
): AtlasReader {
  const cache = new Map<string, Promise<unknown>>();
  const read = (file: string): Promise<unknown> =>
    load(file)
      .then(decompress)
      .catch((error: Error) => {
        cache.delete(file);
        throw new AtlasError(`The atlas’s file ${file} could not be read: ${error.message}.`);
      });
  return <Contents>(file: string) => {
    const contents = cache.get(file) ?? read(file);
    cache.delete(file);
    cache.set(file, contents);
    for (const old of [...cache.keys()].slice(0, -CACHE_SIZE)) cache.delete(old);
    return contents as Promise<Contents>;
  };
}
