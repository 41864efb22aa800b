import type { CodePage } from './code-pages';
import { FileError } from './file-error';

const MAX_FILE_MB = 100;
/** A campaign grows with play, so it may be about as long as the longest text in JavaScript. */
export const MAX_CAMPAIGN_MB = 500;

export function requireReadableSize(bytes: number, limitMb: number = MAX_FILE_MB): void {
  if (bytes > limitMb * 1e6) {
    throw new FileError([`The file is larger than the limit of ${limitMb} MB.`]);
  }
}

/** UTF-16 starts with a byte order mark, or with an ASCII character, one of whose bytes is zero. */
function unicodeFormOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** Whether the bytes are valid UTF-8 or UTF-16. */
export function isUnicode(bytes: Uint8Array): boolean {
  try {
    new TextDecoder(unicodeFormOf(bytes), { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Decodes a file in the given code page. Without one, the file must be UTF-8 or UTF-16. */
export function decodeText(bytes: Uint8Array, codePage?: CodePage, limitMb?: number): string {
  requireReadableSize(bytes.length, limitMb);
  // Node reads Windows-1252 as Latin-1 unless `stream` is set.
  const text = new TextDecoder(codePage ?? unicodeFormOf(bytes)).decode(bytes, {
    stream: codePage !== undefined,
  });
  // A valid file may contain the replacement character too.
  const invalidAt = text.indexOf('\uFFFD');
  const isInvalid = invalidAt >= 0 && !isUnicode(bytes);
  if ((isInvalid || codePage) && text.includes('\0'))
    throw new FileError(['This is not a text file.']);
  if (isInvalid)
    throw new FileError([
      `Line ${text.slice(0, invalidAt).split('\n').length}: the text is not in UTF-8, and its accented letters depend on a code page that the file does not name. Save it as UTF-8.`,
    ]);
  // Text pasted from a chat or a web page often comes in a Markdown fence. The `m` flag would
  // also find one after a Unicode line separator, which may stand inside a string of JSON.
  return codePage ? text : text.replace(/(?<![^\r\n])```[^\r\n]*/g, '');
}

/** Whether the text starts like JSON: with a bracket or a comment. */
export function isJson(text: string): boolean {
  return /^\s*([[{]|\/[/*])/.test(text);
}
