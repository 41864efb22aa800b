// Builds the app, the command line and the rules into dist, unless dist is already up to date.
// With --types it adds the type declarations of the rules.
// This is JavaScript because it must run before anything is compiled.

import { execFileSync, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { build } from 'vite';

const FOLDERS = ['src', 'public'];
const FILES = [
  'index.html',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.ts',
];
const STAMP = 'dist/.inputs';
const TYPES = 'dist/rules/index.d.ts';

function hashOfInputs() {
  const inFolders = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  ).filter((path) => statSync(path).isFile());
  const hash = createHash('sha256');
  for (const path of [...FILES, ...inFolders].sort()) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

const inputs = hashOfInputs();

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== inputs) {
  rmSync('dist', { recursive: true, force: true });
  await build();
  await build({ build: { ssr: 'src/cli/cantonment.ts' } });
  await build({ build: { ssr: 'src/index.ts', outDir: 'dist/rules' } });
  const schema = execFileSync(process.execPath, ['dist/cli/cantonment.js', 'schema']);
  writeFileSync('dist/app/campaign.schema.json', schema);
  writeFileSync(STAMP, inputs);
}

// The types are slow to make, and only the installed package needs them. npm runs `prepare` for
// `npm ci` and `npx` in the checkout too, so those are left out.
const needsTypes =
  process.argv.includes('--types') && !['ci', 'exec'].includes(process.env.npm_command);

if (needsTypes && !existsSync(TYPES))
  execSync(`rollup src/index.ts --plugin dts --file ${TYPES}`, { stdio: 'inherit' });
