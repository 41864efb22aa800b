import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fileHandler } from '../../src/cli/serve';

test('the server follows its folder as files are replaced and removed', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'cantonment-'));
  const file = join(folder, 'app.js');
  writeFileSync(file, 'old');
  const server = createServer(fileHandler(folder)).listen(0, '127.0.0.1');
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  await once(server, 'listening');
  async function ask(headers) {
    const answer = await fetch(`http://127.0.0.1:${server.address().port}/app.js`, { headers });
    return [answer.status, await answer.text()];
  }

  expect(await ask({ range: 'bytes=2-1' })).toEqual([200, 'old']);
  writeFileSync(file, 'a longer one');
  expect(await ask()).toEqual([200, 'a longer one']);
  rmSync(file);
  expect(await ask()).toEqual([404, '']);
});
