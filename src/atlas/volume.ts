/** Reads one of the atlas's files, from a server or from the disk. */
export type Volume = <Contents>(file: string) => Promise<Contents>;

/** Something that the atlas cannot do, in words for the GM. */
export class AtlasError extends Error {}

const FILES_KEPT = 80;

async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<unknown> {
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')),
  ).json();
}

/** Keeps the files used last, since a GM tries many maps of one region. */
export function openVolume(load: (file: string) => Promise<Uint8Array<ArrayBuffer>>): Volume {
  const kept = new Map<string, Promise<unknown>>();
  const read = (file: string): Promise<unknown> =>
    load(file)
      .then(unpack)
      .catch((error: Error) => {
        kept.delete(file);
        throw new AtlasError(`The atlas’s file ${file} could not be read: ${error.message}.`);
      });
  return <Contents>(file: string) => {
    const contents = kept.get(file) ?? read(file);
    kept.delete(file);
    kept.set(file, contents);
    for (const old of [...kept.keys()].slice(0, -FILES_KEPT)) kept.delete(old);
    return contents as Promise<Contents>;
  };
}
