import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { FileError } from './file-error';

export const MAX_UNPACKED_MB = 100;

/** Small enough that no one piece can unpack to much, whatever it holds. */
const PIECE = { gzip: 8192, zlib: 8192, zstd: 256 };
export type Packing = keyof typeof PIECE;

/** Its header and its end, with nothing between. */
const LEAST_GZIP = 20;
/** No data shrinks by more. */
const BEST_DEFLATE = 1032;

export function isGzip([first, second]: Uint8Array): boolean {
  return first === 0x1f && second === 0x8b;
}

function littleEndian(bytes: Uint8Array): number {
  return bytes.reduceRight((number, byte) => number * 256 + byte, 0);
}

/** A zstd frame names the memory that it wants, which is taken before anything is unpacked. */
function zstdWindow(bytes: Uint8Array): number {
  const [descriptor = 0, window = 0] = bytes.subarray(4);
  if ((descriptor & 0x20) === 0) return 2 ** (10 + (window >> 3));
  const start = 5 + ([0, 1, 2, 4][descriptor & 3] ?? 0);
  return littleEndian(bytes.subarray(start, start + 2 ** (descriptor >> 6)));
}

/** Unpacks a piece at a time, and stops as soon as the limit is passed. */
export function unpack(bytes: Uint8Array, packing: Packing): Uint8Array {
  const tooLarge = new FileError([`It unpacks to more than the limit of ${MAX_UNPACKED_MB} MB.`]);
  const damaged = new FileError([`Its ${packing} data is damaged, or has been cut short.`]);
  // A gzip file ends with its size, which spares unpacking it. One that is cut short ends with any number.
  const stated = packing === 'gzip' ? littleEndian(bytes.subarray(-4)) : 0;
  if (stated > MAX_UNPACKED_MB * 1e6 && stated < BEST_DEFLATE * bytes.length)
    throw new FileError([
      `It unpacks to more than the limit of ${MAX_UNPACKED_MB} MB, or has been cut short.`,
    ]);
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new { gzip: Gunzip, zlib: Unzlib, zstd: Decompress }[packing](
    (part: Uint8Array) => {
      size += part.length;
      if (size > MAX_UNPACKED_MB * 1e6) throw tooLarge;
      parts.push(part);
    },
  );
  try {
    if (packing === 'zstd' && zstdWindow(bytes) > MAX_UNPACKED_MB * 1e6) throw tooLarge;
    for (let start = 0; start < bytes.length; start += PIECE[packing]) {
      stream.push(
        bytes.subarray(start, start + PIECE[packing]),
        start + PIECE[packing] >= bytes.length,
      );
    }
  } catch (error) {
    throw error === tooLarge ? tooLarge : damaged;
  }
  // The stream itself may not notice a missing end.
  if (packing === 'gzip' && (bytes.length < LEAST_GZIP || stated !== size)) throw damaged;
  const whole = new Uint8Array(size);
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}
