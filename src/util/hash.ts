/** A quick 64-bit hash, in hexadecimal. Stored ids and checksums depend on it, so it must not change. */
export function hashOf(bytes: Uint8Array): string {
  let [a, b] = [0x811c9dc5, bytes.length];
  for (let index = 0; index < bytes.length; index++) {
    a = Math.imul(a ^ (bytes[index] ?? 0), 0x01000193);
    b = Math.imul(b ^ (a >>> 11), 0x85ebca6b);
  }
  return [a, b].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
