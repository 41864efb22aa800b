import { createReadStream } from 'node:fs';
import { FileError, readCampaign, requireReadableSize } from '../files';
import type { Opened } from '../files';

/** Ends the program with its message on standard error, and no stack trace. */
export class Failure extends Error {}

/** Writes to standard error. A name must not be able to send control codes to a terminal. */
export function tell(text: string): void {
  console.error(text.replace(/(?!\n)\p{Cc}/gu, ' '));
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read it.',
};

async function bytesOf(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (path === '-'
    ? process.stdin
    : createReadStream(path)) as AsyncIterable<Buffer>) {
    size += chunk.length;
    requireReadableSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a file, or standard input for `-`, and puts its name before whatever is wrong with it. */
export async function readInput<T>(
  path: string,
  read: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T> {
  const name = path === '-' ? 'Standard input' : path;
  try {
    return await read(await bytesOf(path));
  } catch (error) {
    if (error instanceof FileError) {
      throw new Failure(error.problems.map((problem) => `${name}: ${problem}`).join('\n'));
    }
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (code && syscall) throw new Failure(`${name}: ${SYSTEM_CAUSES[code] ?? message}`);
    throw error;
  }
}

export function requireOneStandardInput(...paths: (string | undefined)[]): void {
  if (paths.filter((path) => path === '-').length > 1)
    throw new Failure('Only one of the two files can be standard input.');
}

export async function openCampaign(path: string): Promise<Opened> {
  const opened = await readInput(path, readCampaign);
  opened.notes.forEach(tell);
  return opened;
}

/** The two sides of a `--read NAME=MEANING`. Only the name may hold an equals sign. */
export function partsOf(correction: string): [name: string, meaning: string] {
  const [, name = '', meaning = ''] = /^(.*)=(.*)$/s.exec(correction) ?? [];
  return [name, meaning];
}
