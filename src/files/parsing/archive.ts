import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { FileError } from './file-error';

export const MAX_UNPACKED_MB = 100;

/** Bytes to decompress at a time: few enough that one chunk cannot expand far past the limit. */
const CHUNK_BYTES = { gzip: 8192, zlib: 8192, zstd: 256 };
export type Compression = keyof typeof CHUNK_BYTES;

/** The size of an empty gzip file. */
const MIN_GZIP_BYTES = 20;
/** The highest compression ratio that deflate can reach. */
const MAX_DEFLATE_RATIO = 1032;

export function isGzip([first, second]: Uint8Array): boolean {
  return first === 0x1f && second === 0x8b;
}

function littleEndian(bytes: Uint8Array): number {
  return bytes.reduceRight((number, byte) => number * 256 + byte, 0);
}

/** The window size in a zstd header. The decoder allocates that much before it reads any data. */
function zstdWindow(bytes: Uint8Array): number {
  const [descriptor = 0, window = 0] = bytes.subarray(4);
  if ((descriptor & 0x20) === 0) return 2 ** (10 + (window >> 3));
  const start = 5 + ([0, 1, 2, 4][descriptor & 3] ?? 0);
  return littleEndian(bytes.subarray(start, start + 2 ** (descriptor >> 6)));
}

/** Decompresses chunk by chunk, and stops as soon as the output passes the size limit. */
export function decompress(bytes: Uint8Array, compression: Compression): Uint8Array {
  const tooLarge = new FileError([`It unpacks to more than the limit of ${MAX_UNPACKED_MB} MB.`]);
  const damaged = new FileError([`Its ${compression} data is damaged, or has been cut short.`]);
  // A gzip file ends with its original size, so a huge one can be refused at once. In a truncated
  // file, those last bytes are arbitrary.
  const statedSize = compression === 'gzip' ? littleEndian(bytes.subarray(-4)) : 0;
  if (statedSize > MAX_UNPACKED_MB * 1e6 && statedSize < MAX_DEFLATE_RATIO * bytes.length)
    throw new FileError([
      `It unpacks to more than the limit of ${MAX_UNPACKED_MB} MB, or has been cut short.`,
    ]);
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new { gzip: Gunzip, zlib: Unzlib, zstd: Decompress }[compression](
    (part: Uint8Array) => {
      size += part.length;
      if (size > MAX_UNPACKED_MB * 1e6) throw tooLarge;
      parts.push(part);
    },
  );
  try {
    if (compression === 'zstd' && zstdWindow(bytes) > MAX_UNPACKED_MB * 1e6) throw tooLarge;
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES[compression]) {
      stream.push(
        bytes.subarray(start, start + CHUNK_BYTES[compression]),
        start + CHUNK_BYTES[compression] >= bytes.length,
      );
    }
  } catch (error) {
    throw error === tooLarge ? tooLarge : damaged;
  }
  // The decoder does not always notice that a file is truncated.
  if (compression === 'gzip' && (bytes.length < MIN_GZIP_BYTES || statedSize !== size))
    throw damaged;
  const output = new Uint8Array(size);
  parts.reduce((offset, part) => (output.set(part, offset), offset + part.length), 0);
  return output;
}
