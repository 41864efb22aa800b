import { FileError } from './file-error';

const MAX_FILE_MB = 100;

export function requireReadableSize(bytes: number): void {
  if (bytes > MAX_FILE_MB * 1e6) {
    throw new FileError([`The file is larger than the limit of ${MAX_FILE_MB} MB.`]);
  }
}

function encodingOf([first, second]: Uint8Array): string {
  // Without a byte order mark, the zero half of the first character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

export function isUnicode(bytes: Uint8Array): boolean {
  try {
    new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return true;
  } catch {
    return encodingOf(bytes) !== 'utf-8';
  }
}

/** UTF-8 or UTF-16. An older code page cannot be told from its fellows, so it is not guessed. */
export function decodeText(bytes: Uint8Array): string {
  requireReadableSize(bytes.length);
  const encoding = encodingOf(bytes);
  try {
    // Text pasted from a chat or a web page often comes in a Markdown fence.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/^```.*$/gm, '');
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    if (text.includes('\0')) throw new FileError(['This is not a text file.']);
    const line = text.slice(0, text.indexOf('\uFFFD')).split('\n').length;
    throw new FileError([
      `Line ${line}: the text is not in UTF-8, and its accented letters depend on a code page that the file does not name. Save it as UTF-8.`,
    ]);
  }
}

/** Whether text sets out as JSON does, perhaps after a comment. */
export function isJson(text: string): boolean {
  return /^\s*([[{]|\/[/*])/.test(text);
}
