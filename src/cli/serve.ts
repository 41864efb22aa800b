import { once } from 'node:events';
import { createServer } from 'node:http';
import type { RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError } from 'commander';
import sirv from 'sirv';
import { CliError } from './input';

const HOST = '127.0.0.1';

export const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));

// Browser storage belongs to one port, so we never fall back to another: the GM's campaigns would
// seem to be gone.
export const DEFAULT_PORT = 4750;

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

/** Answers with the files of a folder. An update may remove or replace them at any time. */
export function fileHandler(folder: string): RequestListener {
  // With `dev`, sirv looks for a file when it is asked for, instead of listing them all at the start.
  const sendFile = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // The app asks only for whole files, and sirv throws on a range that ends before it starts.
    delete request.headers.range;
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    sendFile(request, response);
  };
}

export async function serve(port: number): Promise<void> {
  const server = createServer(fileHandler(APP_FOLDER)).listen(port, HOST);
  try {
    await once(server, 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use, perhaps by Cantonment itself' : message;
    throw new CliError(`Cannot serve on port ${port}: ${cause}. Choose another with --port.`);
  }
  console.log(`Cantonment is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}
