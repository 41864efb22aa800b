const PIECE = 3 * 4096;

export function toBase64(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let start = 0; start < bytes.length; start += PIECE) {
    pieces.push(
      btoa(
        String.fromCharCode.apply(
          null,
          bytes.subarray(start, start + PIECE) as unknown as number[],
        ),
      ),
    );
  }
  return pieces.join('');
}

/** Null if the text is not base64. White space in it does not count. */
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
