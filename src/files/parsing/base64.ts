/** A multiple of 3, so that chunks encode without padding and can be joined. */
const CHUNK_BYTES = 3 * 4096;

export function toBase64(bytes: Uint8Array): string {
  const chunks: string[] = [];
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    chunks.push(
      btoa(
        String.fromCharCode.apply(
          null,
          bytes.subarray(start, start + CHUNK_BYTES) as unknown as number[],
        ),
      ),
    );
  }
  return chunks.join('');
}

/** Returns null if the text is not base64. White space is ignored. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> | null {
  try {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  } catch {
    return null;
  }
}
