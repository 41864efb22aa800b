import { hashOf } from '../util';
import { fromBase64, toBase64 } from './parsing/base64';
import { FileError } from './parsing/file-error';

/** A map's background picture. It is stored apart from the campaign, which holds only its id. */
export interface PictureFile {
  id: string;
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/**
 * The largest picture, as base64, still leaves room for a long campaign within the file size limit.
 */
export const PICTURE_LIMITS = { megabytes: 40, side: 16_384, megapixels: 120 };

const SIGNATURES = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
};

export function pictureTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

export function requirePictureSize(bytes: number): void {
  if (bytes > PICTURE_LIMITS.megabytes * 1e6)
    throw new FileError([
      `The picture is larger than the limit of ${PICTURE_LIMITS.megabytes} MB. Save it as JPEG or WebP.`,
    ]);
}

export function readPicture(bytes: Uint8Array<ArrayBuffer>): PictureFile {
  requirePictureSize(bytes.length);
  const type = pictureTypeOf(bytes);
  if (!type) throw new FileError(['This is not a PNG, JPEG or WebP picture.']);
  // The id is a hash, so that a picture is stored once however often it is imported.
  return { id: hashOf(bytes), type, bytes };
}

export function toDataUrl({ type, bytes }: PictureFile): string {
  return `data:${type};base64,${toBase64(bytes)}`;
}

export function fromDataUrl(url: unknown): PictureFile {
  const [start] = (typeof url === 'string' && /^data:[\w/+.-]*;base64,/.exec(url)) || [];
  const bytes = start && fromBase64(String(url).slice(start.length));
  if (!bytes) throw new FileError(['It must be a picture written as "data:image/png;base64,…".']);
  return readPicture(bytes);
}
